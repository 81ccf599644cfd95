# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import OMITTED, json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncApprovalsResource(AsyncResource):
    async def list(
        self,
        *,
        status: models.ApprovalStatus | None = None,
        subject_kind: str | None = None,
        wait_token_id: str | None = None,
        created_after: datetime | str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ApprovalPage:
        """List approvals.

        `GET /v1/approvals`. Takes an admin key.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/approvals",
            options,
            query={
                "status": status,
                "subjectKind": subject_kind,
                "waitTokenId": wait_token_id,
                "createdAfter": created_after,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return await self._transport.fetch(call, models.ApprovalPage)

    async def get(
        self,
        approval_id: str,
        **options: Unpack[CallOptions],
    ) -> models.Approval:
        """Get an approval.

        `GET /v1/approvals/{approvalId}`. Takes an admin key.
        """
        call = Call(
            "GET",
            "/v1/approvals/{approvalId}",
            options,
            path={"approvalId": approval_id},
        )
        return await self._transport.fetch(call, models.Approval)

    async def fact(
        self,
        approval_id: str,
        **options: Unpack[CallOptions],
    ) -> models.Fact:
        """Read the fact under review.

        Every other read hides it until the review is approved.

        `GET /v1/approvals/{approvalId}/fact`. Takes an admin key. Not on a Kindgi runtime.
        """
        call = Call(
            "GET",
            "/v1/approvals/{approvalId}/fact",
            options,
            path={"approvalId": approval_id},
        )
        return await self._transport.fetch(call, models.Fact)

    async def complete(
        self,
        approval_id: str,
        body: models.CompleteApprovalBody | Mapping[str, Any] | None = None,
        *,
        decision: models.ApprovalVerdict | None = None,
        rationale: str | None = None,
        value: Any = OMITTED,
        **options: Unpack[KeyedCallOptions],
    ) -> models.CompleteApprovalResult:
        """Decide an approval.

        A run that waited for it can then resume. Approving a fact's review shows the fact
        again; rejecting starts an erasure of it.

        `POST /v1/approvals/{approvalId}/complete`. Takes an admin key.

        Args:
            decision: Required.
            value: Given to the run when it resumes.
        """
        call = Call(
            "POST",
            "/v1/approvals/{approvalId}/complete",
            options,
            path={"approvalId": approval_id},
            body=json_body(
                models.CompleteApprovalBody,
                body,
                {"decision": decision, "rationale": rationale, "value": value},
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.CompleteApprovalResult)
