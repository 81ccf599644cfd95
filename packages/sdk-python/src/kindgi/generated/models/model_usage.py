# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class ModelUsage(Model):
    prompt_tokens: int
    completion_tokens: int
