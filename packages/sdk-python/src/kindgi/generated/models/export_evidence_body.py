# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .evidence_filter import EvidenceFilter


class ExportEvidenceBody(Model):
    signing_key_id: str | None = None
    """Refuse unless this is the key that signs."""
    filter: EvidenceFilter | None = None
