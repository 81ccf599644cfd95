# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import Model


class ErrorDetail(Model):
    code: str
    message: str
    details: dict[str, Any] | None = None
    request_id: str
