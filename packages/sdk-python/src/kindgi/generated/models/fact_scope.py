# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class FactScope(Model):
    """Where a fact applies. Other keys are stored as given, and an erasure does not search
    by them.
    """

    tenant_id: str | None = None
    project_id: str | None = None
    participant_id: str | None = None
    """The end user whose fact it is."""
    thread_id: str | None = None
    """The id of the conversation that it came from."""
    user_id: str | None = None
    org_id: str | None = None
    session_id: str | None = None
