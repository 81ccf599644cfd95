# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any, TypeAlias


WebhookEvent: TypeAlias = dict[str, Any]
"""Any JSON object. It becomes the run's input."""
