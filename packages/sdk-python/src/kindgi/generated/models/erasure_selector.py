# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .erasure_subject import ErasureSubject


class ErasureSelector(Model):
    """Whom or what to erase. Give exactly one field."""

    subject: ErasureSubject | None = None
    conversation_id: str | None = None
    """One conversation, with its runs and the facts whose `scope.threadId` it is."""
    fact_id: str | None = None
    """One fact, in every revision."""
