# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


Verdict: TypeAlias = Literal["yes", "no"] | str
