# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import Model
from .audit_outcome import AuditOutcome
from .evidence_actor import EvidenceActor
from .evidence_provenance_ref import EvidenceProvenanceRef


class ComplianceEvidence(Model):
    id: str
    tenant_id: str
    kind: str
    timestamp: datetime
    payload: dict[str, Any]
    """What the event says. After an erasure, its ids and codes alone."""
    outcome: AuditOutcome | None = None
    actor: EvidenceActor | None = None
    actor_subject: str | None = None
    """The actor as `<type>:<id>`. Unlike `actor`, it also shows a service account."""
    provenance_ref: EvidenceProvenanceRef | None = None
    agent_id: str | None = None
    flow_id: str | None = None
    reported_by_app: bool | None = None
    """It came through `POST /v1/audit/events`, so the server did not see it happen."""
