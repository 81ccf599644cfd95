# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import Model


class UploadArtifactBody(Model):
    file: Any
    name: str | None = None
    """The file's own name unless given."""
    content_type: str | None = None
    """The file's own type unless given."""
    tags: dict[str, str] | None = None
    owner_run_id: str | None = None
    """An erasure that reaches this run deletes the artifact."""
    project_id: str | None = None
    expected_hash: str | None = None
    """Nothing is stored unless the bytes have this hash."""
