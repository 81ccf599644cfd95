# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


ObservationStatus: TypeAlias = Literal["succeeded", "guardrail-violation", "guardrail-warning", "tool-error", "model-error", "budget-exceeded", "aborted", "other"] | str
