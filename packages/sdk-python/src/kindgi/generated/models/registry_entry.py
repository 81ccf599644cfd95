# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import Model
from .registry_domain import RegistryDomain


class RegistryEntry(Model):
    domain: RegistryDomain
    id: str
    record_id: str
    """Its id in the retention list and the audit trail."""
    version: str | None = None
    org_id: str | None = None
    spec: dict[str, Any]
    created_at: datetime
    unregistered_at: datetime | None = None
