# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .signing_algorithm import SigningAlgorithm


class ExportSigningKey(Model):
    key_id: str
    algorithm: SigningAlgorithm
    public_key_pem: str
    fingerprint: str
    """`sha256:` and the hex digest of the key's SPKI bytes."""
    active: bool
    """It signs now. A retired key only verifies."""
