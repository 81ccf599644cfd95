# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


ApprovalStatus: TypeAlias = Literal["pending", "assigned", "in_review", "approved", "rejected", "escalated", "expired", "withdrawn"] | str
