# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncProposalsResource(AsyncResource):
    async def create(
        self,
        suite_id: str,
        version: str,
        body: models.CreateProposalBody | Mapping[str, Any] | None = None,
        *,
        draft: str | None = None,
        hypothesis: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Proposal:
        """Propose an improvement.

        No erasure reaches a proposal. So a draft that quotes eight words in a row of a case
        is refused with `draft-quotes-case`, and such quotes are cut from the hypothesis.

        `POST /v1/eval-suites/{suiteId}/versions/{version}/proposals`. Takes an admin key.
        Not on a Kindgi runtime.

        Args:
            draft: Required. The proposed prompt.
            hypothesis: Required. Why it should do better.
        """
        call = Call(
            "POST",
            "/v1/eval-suites/{suiteId}/versions/{version}/proposals",
            options,
            path={"suiteId": suite_id, "version": version},
            body=json_body(
                models.CreateProposalBody,
                body,
                {"draft": draft, "hypothesis": hypothesis},
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.Proposal)

    async def list(
        self,
        suite_id: str,
        version: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ProposalPage:
        """List a test set's proposals.

        `GET /v1/eval-suites/{suiteId}/versions/{version}/proposals`. Not on a Kindgi
        runtime.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/eval-suites/{suiteId}/versions/{version}/proposals",
            options,
            path={"suiteId": suite_id, "version": version},
            query={"limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.ProposalPage)
