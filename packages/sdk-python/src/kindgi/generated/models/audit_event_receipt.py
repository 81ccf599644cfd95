# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model


class AuditEventReceipt(Model):
    id: str
    kind: str
    timestamp: datetime
