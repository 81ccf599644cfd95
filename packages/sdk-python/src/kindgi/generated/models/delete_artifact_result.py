# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class DeleteArtifactResult(Model):
    blob_id: str
    deleted: bool
    """False if it had been deleted before."""
