# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class AsyncWebhookEndpointsResource(AsyncResource):
    async def deliveries(
        self,
        endpoint_id: str,
        *,
        status: models.DeliveryStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.OutboundDeliveryPage:
        """List what was sent to an endpoint.

        Your app sends the deliveries, and records them with their run.

        `GET /v1/webhook-endpoints/{endpointId}/deliveries`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/webhook-endpoints/{endpointId}/deliveries",
            options,
            path={"endpointId": endpoint_id},
            query={"status": status, "limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.OutboundDeliveryPage)
