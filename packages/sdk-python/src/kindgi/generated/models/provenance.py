# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .flow_ref import FlowRef
from .provenance_dag import ProvenanceDag


class Provenance(Model):
    id: str
    run_id: str
    tenant_id: str
    version: str
    flow_ref: FlowRef | None = None
    dag: ProvenanceDag
    created_at: datetime
