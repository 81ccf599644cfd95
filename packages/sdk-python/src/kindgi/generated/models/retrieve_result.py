# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .retrieved_fact import RetrievedFact


class RetrieveResult(Model):
    results: list[RetrievedFact]
