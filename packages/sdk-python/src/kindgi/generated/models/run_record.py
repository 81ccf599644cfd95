# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Annotated, TypeAlias
from pydantic import Tag
from kindgi._core.model import UnknownVariant, by_tag
from .journal_record import JournalRecord
from .message_record import MessageRecord
from .provenance_record import ProvenanceRecord
from .snapshot_record import SnapshotRecord


RunRecord: TypeAlias = Annotated[
    Annotated[MessageRecord, Tag("MessageRecord")]
    | Annotated[JournalRecord, Tag("JournalRecord")]
    | Annotated[SnapshotRecord, Tag("SnapshotRecord")]
    | Annotated[ProvenanceRecord, Tag("ProvenanceRecord")]
    | Annotated[UnknownVariant, Tag("UnknownVariant")],
    by_tag("type", {
        "message": "MessageRecord",
        "journal": "JournalRecord",
        "snapshot": "SnapshotRecord",
        "provenance": "ProvenanceRecord",
    }),
]
