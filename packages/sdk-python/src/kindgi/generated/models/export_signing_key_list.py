# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .export_signing_key import ExportSigningKey


class ExportSigningKeyList(Model):
    data: list[ExportSigningKey]
