# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


TokenRole: TypeAlias = Literal["admin", "member"] | str
"""A member records and reads turns and facts. All else takes an admin."""
