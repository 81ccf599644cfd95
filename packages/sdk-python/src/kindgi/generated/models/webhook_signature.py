# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class WebhookSignature(Model):
    """Where and how the sender writes its HMAC-SHA256."""

    header: str | None = None
    """`X-Kindgi-Signature` unless given."""
    encoding: Literal["hex", "base64"] | str | None = None
    """`hex` unless given."""
    prefix: str | None = None
    """What comes before it in the header, such as `sha256=`."""
