# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class RegistryVersionBody(Model):
    version: str | None = None
    """Needed when the id has several versions to choose from."""
