# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import TypeAlias


HeaderName: TypeAlias = str
