# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


SigningAlgorithm: TypeAlias = Literal["ed25519", "ecdsa-p256-sha256"] | str
