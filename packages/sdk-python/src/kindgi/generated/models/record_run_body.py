# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .run_record import RunRecord


class RecordRunBody(Model):
    records: list[RunRecord]
