# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Any, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class ComplianceResource(Resource):
    @cached_property
    def evidence(self) -> ComplianceEvidenceResource:
        return ComplianceEvidenceResource(self._transport)


class ComplianceEvidenceResource(Resource):
    def list(
        self,
        *,
        kind: str | None = None,
        run_id: str | None = None,
        agent_id: str | None = None,
        flow_id: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ComplianceEvidencePage:
        """List audit events as evidence.

        Only kinds that the classifier makes exportable are shown. Without a classifier the
        answer is 404.

        `GET /v1/compliance/evidence`. Takes an admin key.

        Args:
            from_: Inclusive.
            to: Inclusive.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/compliance/evidence",
            options,
            query={
                "kind": kind,
                "runId": run_id,
                "agentId": agent_id,
                "flowId": flow_id,
                "from": from_,
                "to": to,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return self._transport.fetch(call, models.ComplianceEvidencePage)

    def export(
        self,
        body: models.ExportEvidenceBody | Mapping[str, Any] | None = None,
        *,
        signing_key_id: str | None = None,
        filter: models.EvidenceFilter | Mapping[str, Any] | None = None,
        **options: Unpack[CallOptions],
    ) -> models.SignedBundle:
        """Export evidence as a signed bundle.

        A bundle holds 50,000 records and 32 MiB of payloads at most. A filter that matches
        more is refused, never cut short. Each export is audited.

        `POST /v1/compliance/evidence/export`. Takes an admin key.

        Args:
            signing_key_id: Refuse unless this is the key that signs.
        """
        call = Call(
            "POST",
            "/v1/compliance/evidence/export",
            options,
            body=json_body(
                models.ExportEvidenceBody,
                body,
                {"signingKeyId": signing_key_id, "filter": filter},
            ),
        )
        return self._transport.fetch(call, models.SignedBundle)

    def get(
        self,
        evidence_id: str,
        **options: Unpack[CallOptions],
    ) -> models.ComplianceEvidence:
        """Get one piece of evidence.

        `GET /v1/compliance/evidence/{evidenceId}`. Takes an admin key.
        """
        call = Call(
            "GET",
            "/v1/compliance/evidence/{evidenceId}",
            options,
            path={"evidenceId": evidence_id},
        )
        return self._transport.fetch(call, models.ComplianceEvidence)
