# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class CreateProposalBody(Model):
    draft: str
    """The proposed prompt."""
    hypothesis: str
    """Why it should do better."""
