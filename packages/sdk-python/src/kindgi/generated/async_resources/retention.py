# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class AsyncRetentionResource(AsyncResource):
    async def scheduled(
        self,
        *,
        domain: models.RetentionDomain | None = None,
        past_grace_only: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.RetentionScheduledPage:
        """List the deleted records that will be purged.

        `limit` counts per domain. Records that are kept for good or on legal hold are not
        listed.

        `GET /v1/retention/scheduled`. Takes an admin key.

        Args:
            past_grace_only: Only what a sweep would purge now.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/retention/scheduled",
            options,
            query={
                "domain": domain,
                "pastGraceOnly": past_grace_only,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return await self._transport.fetch(call, models.RetentionScheduledPage)

    async def sweep(
        self,
        body: models.RetentionSweepBody | Mapping[str, Any] | None = None,
        *,
        domain: models.RetentionDomain | None = None,
        max_per_domain: int | None = None,
        **options: Unpack[CallOptions],
    ) -> models.RetentionSweepResult:
        """Purge the records that are past their grace.

        It stops at `maxPerDomain`, or after 20 seconds. Call it again while `remaining` is
        above zero and it still purges something.

        `POST /v1/retention/sweep`. Takes an admin key.

        Args:
            domain: Every domain unless given.
            max_per_domain: 500 unless given.
        """
        call = Call(
            "POST",
            "/v1/retention/sweep",
            options,
            body=json_body(
                models.RetentionSweepBody,
                body,
                {"domain": domain, "maxPerDomain": max_per_domain},
            ),
        )
        return await self._transport.fetch(call, models.RetentionSweepResult)

    async def sweep_domain(
        self,
        domain: models.RetentionDomain,
        body: models.RetentionSweepDomainBody | Mapping[str, Any] | None = None,
        *,
        max_per_domain: int | None = None,
        **options: Unpack[CallOptions],
    ) -> models.RetentionSweepResult:
        """Purge one domain's records that are past their grace.

        `POST /v1/retention/sweep/{domain}`. Takes an admin key.

        Args:
            max_per_domain: 500 unless given.
        """
        call = Call(
            "POST",
            "/v1/retention/sweep/{domain}",
            options,
            path={"domain": domain},
            body=json_body(models.RetentionSweepDomainBody, body, {"maxPerDomain": max_per_domain}),
        )
        return await self._transport.fetch(call, models.RetentionSweepResult)
