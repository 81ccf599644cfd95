# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, KeyedCallOptions
from kindgi.generated import models


class TenantsResource(Resource):
    def create(
        self,
        body: models.CreateTenantBody | Mapping[str, Any] | None = None,
        *,
        name: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.CreatedTenant:
        """Create a tenant.

        Only the server's first admin token may.

        `POST /v1/tenants`. Not on a Kindgi runtime.

        Args:
            name: Required.
        """
        call = Call(
            "POST",
            "/v1/tenants",
            options,
            body=json_body(models.CreateTenantBody, body, {"name": name}),
            keyed=True,
        )
        return self._transport.fetch(call, models.CreatedTenant)
