# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


ErasureStatus: TypeAlias = Literal["pending", "running", "waiting-on-run", "completed", "failed"] | str
