# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import Model


class ApprovalRequest(Model):
    """`subjectKind` and `title` outlive an erasure, so keep people's words in `subjectRef`."""

    subject_kind: str
    title: str
    subject_ref: dict[str, Any]
