# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from .erasure_warning import ErasureWarning
from .memory_erasure import MemoryErasure


class MemoryErasureCreated(MemoryErasure):
    warnings: list[ErasureWarning] | None = None
