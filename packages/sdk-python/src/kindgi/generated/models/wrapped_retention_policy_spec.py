# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .retention_policy_spec import RetentionPolicySpec


class WrappedRetentionPolicySpec(Model):
    v: int | None = None
    doc: RetentionPolicySpec
