# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncRegistryResource(AsyncResource):
    async def register(
        self,
        domain: models.RegistryDomain,
        body: models.RegisterEntryBody | Mapping[str, Any] | None = None,
        *,
        id: str | None = None,
        version: str | None = None,
        org_id: str | None = None,
        spec: Mapping[str, Any] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.RegistryEntry:
        """Register a definition.

        An id that was unregistered can be registered again, as a new record. No erasure
        reaches the registry, so keep people's words out of it.

        `POST /v1/registry/{domain}`. Takes an admin key. Not on a Kindgi runtime.

        Args:
            id: Required.
            version: For `agent`, `flow`, `tool` and `eval_suite`. `1.0.0` unless given.
            org_id: For `env`, `secret` and `mcp_endpoint`, the registered org that it belongs
                to.
            spec: Required. The definition. A secret's says where its value is kept, and is
                refused if it has a `value`.
        """
        call = Call(
            "POST",
            "/v1/registry/{domain}",
            options,
            path={"domain": domain},
            body=json_body(
                models.RegisterEntryBody,
                body,
                {"id": id, "version": version, "orgId": org_id, "spec": spec},
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.RegistryEntry)

    async def list(
        self,
        domain: models.RegistryDomain,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.RegistryEntryPage:
        """List a domain's entries.

        `GET /v1/registry/{domain}`. Not on a Kindgi runtime.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/registry/{domain}",
            options,
            path={"domain": domain},
            query={"limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.RegistryEntryPage)

    async def get(
        self,
        domain: models.RegistryDomain,
        id: str,
        *,
        version: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.RegistryEntry:
        """Get an entry.

        `GET /v1/registry/{domain}/{id}`. Not on a Kindgi runtime.

        Args:
            version: The one registered last unless given.
        """
        call = Call(
            "GET",
            "/v1/registry/{domain}/{id}",
            options,
            path={"domain": domain, "id": id},
            query={"version": version},
        )
        return await self._transport.fetch(call, models.RegistryEntry)

    async def unregister(
        self,
        domain: models.RegistryDomain,
        id: str,
        body: models.RegistryVersionBody | Mapping[str, Any] | None = None,
        *,
        version: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.RegistryEntry:
        """Delete an entry.

        It leaves lists and reads at once, and is kept until a sweep purges it. A service
        account's keys are revoked.

        `POST /v1/registry/{domain}/{id}/unregister`. Takes an admin key. Not on a Kindgi
        runtime.

        Args:
            version: Needed when the id has several versions to choose from.
        """
        call = Call(
            "POST",
            "/v1/registry/{domain}/{id}/unregister",
            options,
            path={"domain": domain, "id": id},
            body=json_body(models.RegistryVersionBody, body, {"version": version}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.RegistryEntry)

    async def reinstate(
        self,
        domain: models.RegistryDomain,
        id: str,
        body: models.RegistryVersionBody | Mapping[str, Any] | None = None,
        *,
        version: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.RegistryEntry:
        """Bring back a deleted entry.

        The one deleted last comes back, if it is not yet purged. A service account's keys
        stay revoked.

        `POST /v1/registry/{domain}/{id}/reinstate`. Takes an admin key. Not on a Kindgi
        runtime.

        Args:
            version: Needed when the id has several versions to choose from.
        """
        call = Call(
            "POST",
            "/v1/registry/{domain}/{id}/reinstate",
            options,
            path={"domain": domain, "id": id},
            body=json_body(models.RegistryVersionBody, body, {"version": version}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.RegistryEntry)
