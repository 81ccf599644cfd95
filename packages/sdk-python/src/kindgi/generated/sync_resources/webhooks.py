# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class WebhooksResource(Resource):
    def create(
        self,
        body: models.CreateWebhookTriggerBody | Mapping[str, Any] | None = None,
        *,
        flow_id: str | None = None,
        flow_version: str | None = None,
        signature: models.WebhookSignature | Mapping[str, Any] | None = None,
        delivery_id_header: str | None = None,
        subject: models.WebhookSubject | Mapping[str, Any] | None = None,
        project_id: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.WebhookTrigger:
        """Create a webhook trigger.

        The server makes its secret and shows it once.

        `POST /v1/webhooks`. Takes an admin key.

        Args:
            flow_id: Required.
            flow_version: Required.
            delivery_id_header: The header that tells one delivery from another. Without it, the
                body's bytes do.
        """
        call = Call(
            "POST",
            "/v1/webhooks",
            options,
            body=json_body(
                models.CreateWebhookTriggerBody,
                body,
                {
                    "flowId": flow_id,
                    "flowVersion": flow_version,
                    "signature": signature,
                    "deliveryIdHeader": delivery_id_header,
                    "subject": subject,
                    "projectId": project_id,
                },
            ),
            keyed=True,
        )
        return self._transport.fetch(call, models.WebhookTrigger)

    def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.WebhookTriggerPage:
        """List webhook triggers.

        `GET /v1/webhooks`. Takes an admin key.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/webhooks",
            options,
            query={"limit": limit, "cursor": cursor},
        )
        return self._transport.fetch(call, models.WebhookTriggerPage)

    def get(
        self,
        trigger_id: str,
        **options: Unpack[CallOptions],
    ) -> models.WebhookTrigger:
        """Get a webhook trigger.

        `GET /v1/webhooks/{triggerId}`. Takes an admin key.
        """
        call = Call(
            "GET",
            "/v1/webhooks/{triggerId}",
            options,
            path={"triggerId": trigger_id},
        )
        return self._transport.fetch(call, models.WebhookTrigger)

    def update(
        self,
        trigger_id: str,
        body: models.UpdateWebhookTriggerBody | Mapping[str, Any] | None = None,
        *,
        paused: bool | None = None,
        **options: Unpack[CallOptions],
    ) -> models.WebhookTrigger:
        """Pause or resume a webhook trigger.

        `PATCH /v1/webhooks/{triggerId}`. Takes an admin key. Not on a Kindgi runtime.

        Args:
            paused: Required.
        """
        call = Call(
            "PATCH",
            "/v1/webhooks/{triggerId}",
            options,
            path={"triggerId": trigger_id},
            body=json_body(models.UpdateWebhookTriggerBody, body, {"paused": paused}),
        )
        return self._transport.fetch(call, models.WebhookTrigger)

    def rotate_secret(
        self,
        trigger_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.WebhookTrigger:
        """Replace a trigger's secret.

        The old secret stops working at once.

        `POST /v1/webhooks/{triggerId}/rotate-secret`. Takes an admin key. Not on a Kindgi
        runtime.
        """
        call = Call(
            "POST",
            "/v1/webhooks/{triggerId}/rotate-secret",
            options,
            path={"triggerId": trigger_id},
            keyed=True,
        )
        return self._transport.fetch(call, models.WebhookTrigger)

    def unregister(
        self,
        trigger_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.WebhookTrigger:
        """Unregister a webhook trigger.

        Later deliveries get 410.

        `POST /v1/webhooks/{triggerId}/unregister`. Takes an admin key.
        """
        call = Call(
            "POST",
            "/v1/webhooks/{triggerId}/unregister",
            options,
            path={"triggerId": trigger_id},
            keyed=True,
        )
        return self._transport.fetch(call, models.WebhookTrigger)

    def fires(
        self,
        trigger_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.WebhookFirePage:
        """List a trigger's deliveries.

        `GET /v1/webhooks/{triggerId}/fires`. Takes an admin key.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/webhooks/{triggerId}/fires",
            options,
            path={"triggerId": trigger_id},
            query={"limit": limit, "cursor": cursor},
        )
        return self._transport.fetch(call, models.WebhookFirePage)

    def deliver(
        self,
        tenant_id: str,
        webhook_id: str,
        body: bytes | Mapping[str, Any],
        **options: Unpack[CallOptions],
    ) -> models.WebhookReceipt:
        """Deliver an event.

        It takes no API key. The trigger's signature header holds the HMAC-SHA256 of the
        body's bytes. The body is at most 1 MiB. While the event's person is being erased the
        answer is 503, so that the sender tries again.

        `POST /v1/hooks/{tenantId}/{webhookId}`.
        """
        call = Call(
            "POST",
            "/v1/hooks/{tenantId}/{webhookId}",
            options,
            path={"tenantId": tenant_id, "webhookId": webhook_id},
            body=json_body(models.WebhookEvent, body, {}),
        )
        return self._transport.fetch(call, models.WebhookReceipt)
