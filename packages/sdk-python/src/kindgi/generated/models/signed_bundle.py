# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Literal
from kindgi._core.model import Model
from .signing_algorithm import SigningAlgorithm


class SignedBundle(Model):
    """A document and its signature. The signature covers `bundle` alone, so read the facts
    from there.
    """

    tenant_id: str
    kind: Literal["compliance", "erasure-receipt"] | str
    bundle: str
    """The signed bytes in base64. They are compact JSON with sorted keys, in UTF-8."""
    bundle_schema_version: str
    algorithm: SigningAlgorithm
    signing_key_id: str
    signature: str
    """64 bytes in base64. For ECDSA they are r, then s."""
    public_key: str
    """SPKI in PEM. Trust it only if you already know it as the server's."""
    canonicalization: Literal["sorted-key-json"] | str
    exported_at: datetime
