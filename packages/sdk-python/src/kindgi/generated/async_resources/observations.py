# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class AsyncObservationsResource(AsyncResource):
    async def list(
        self,
        *,
        agent_id: str | None = None,
        conversation_id: str | None = None,
        run_id: str | None = None,
        status: models.ObservationStatus | None = None,
        since: datetime | str | None = None,
        until: datetime | str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ObservationPage:
        """List observations.

        `GET /v1/observations`.

        Args:
            since: Observed at this time or later.
            until: Observed before this time.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/observations",
            options,
            query={
                "agentId": agent_id,
                "conversationId": conversation_id,
                "runId": run_id,
                "status": status,
                "since": since,
                "until": until,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return await self._transport.fetch(call, models.ObservationPage)
