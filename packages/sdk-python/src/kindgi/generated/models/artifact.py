# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model


class Artifact(Model):
    blob_id: str
    tenant_id: str
    name: str
    content_type: str
    size: int
    """In bytes."""
    hash: str
    tags: dict[str, str]
    created_at: datetime
    owner_run_id: str | None = None
    project_id: str | None = None
    created_by: str | None = None
