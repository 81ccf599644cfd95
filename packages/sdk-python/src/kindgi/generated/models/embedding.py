# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import TypeAlias


Embedding: TypeAlias = list[float]
"""A vector from your embedding model. All of a tenant's vectors have one length."""
