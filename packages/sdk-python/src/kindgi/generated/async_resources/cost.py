# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from functools import cached_property
from typing import Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class AsyncCostResource(AsyncResource):
    @cached_property
    def records(self) -> AsyncCostRecordsResource:
        return AsyncCostRecordsResource(self._transport)


class AsyncCostRecordsResource(AsyncResource):
    async def list(
        self,
        *,
        run_id: str | None = None,
        conversation_id: str | None = None,
        agent_id: str | None = None,
        category: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.CostRecordPage:
        """List model calls' costs.

        `GET /v1/cost/records`.

        Args:
            from_: Recorded at this time or later.
            to: Recorded before this time.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/cost/records",
            options,
            query={
                "runId": run_id,
                "conversationId": conversation_id,
                "agentId": agent_id,
                "category": category,
                "from": from_,
                "to": to,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return await self._transport.fetch(call, models.CostRecordPage)

    async def get(
        self,
        record_id: str,
        **options: Unpack[CallOptions],
    ) -> models.CostRecord:
        """Get a cost record.

        `GET /v1/cost/records/{recordId}`.
        """
        call = Call(
            "GET",
            "/v1/cost/records/{recordId}",
            options,
            path={"recordId": record_id},
        )
        return await self._transport.fetch(call, models.CostRecord)
