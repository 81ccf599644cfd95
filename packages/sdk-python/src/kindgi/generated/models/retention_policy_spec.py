# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model
from .retention_domain import RetentionDomain


class RetentionPolicySpec(Model):
    """The `spec` of a retention policy."""

    domain: RetentionDomain
    grace_seconds: int
    """How long a record is kept after its delete, up to 1,000 years. `-1` keeps it for
    good.
    """
    mode: Literal["purge"] | str
