# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model
from .provenance_dag import ProvenanceDag


class ProvenanceRecord(Model):
    type: Literal["provenance"] | str = "provenance"
    dag: ProvenanceDag
