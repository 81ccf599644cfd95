# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Annotated, TypeAlias
from pydantic import Tag
from kindgi._core.model import UnknownVariant, by_tag
from .delivery_record import DeliveryRecord
from .guardrail_violation_record import GuardrailViolationRecord
from .journal_record import JournalRecord
from .message_record import MessageRecord
from .model_call_record import ModelCallRecord
from .observation_record import ObservationRecord
from .provenance_record import ProvenanceRecord
from .snapshot_record import SnapshotRecord


RunRecord: TypeAlias = Annotated[
    Annotated[MessageRecord, Tag("MessageRecord")]
    | Annotated[JournalRecord, Tag("JournalRecord")]
    | Annotated[SnapshotRecord, Tag("SnapshotRecord")]
    | Annotated[ProvenanceRecord, Tag("ProvenanceRecord")]
    | Annotated[ObservationRecord, Tag("ObservationRecord")]
    | Annotated[ModelCallRecord, Tag("ModelCallRecord")]
    | Annotated[DeliveryRecord, Tag("DeliveryRecord")]
    | Annotated[GuardrailViolationRecord, Tag("GuardrailViolationRecord")]
    | Annotated[UnknownVariant, Tag("UnknownVariant")],
    by_tag("type", {
        "message": "MessageRecord",
        "journal": "JournalRecord",
        "snapshot": "SnapshotRecord",
        "provenance": "ProvenanceRecord",
        "observation": "ObservationRecord",
        "model-call": "ModelCallRecord",
        "delivery": "DeliveryRecord",
        "guardrail-violation": "GuardrailViolationRecord",
    }),
]
