# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .provenance_edge import ProvenanceEdge
from .provenance_node import ProvenanceNode


class ProvenanceDag(Model):
    nodes: list[ProvenanceNode]
    edges: list[ProvenanceEdge]
