# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class TokensResource(Resource):
    def mint(
        self,
        body: models.MintTokenBody | Mapping[str, Any] | None = None,
        *,
        role: models.TokenRole | None = None,
        for_: models.Principal | Mapping[str, Any] | None = None,
        label: str | None = None,
        expires_at: datetime | str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.MintedToken:
        """Make an API key.

        The secret is shown once, and only its hash is stored.

        `POST /v1/tokens`. Takes an admin key.

        Args:
            role: `member` unless given.
            for_: Whom the key acts as. The caller unless given.
        """
        call = Call(
            "POST",
            "/v1/tokens",
            options,
            body=json_body(
                models.MintTokenBody,
                body,
                {"role": role, "for": for_, "label": label, "expiresAt": expires_at},
            ),
            keyed=True,
        )
        return self._transport.fetch(call, models.MintedToken)

    def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ApiTokenPage:
        """List API keys.

        `GET /v1/tokens`. Takes an admin key.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call("GET", "/v1/tokens", options, query={"limit": limit, "cursor": cursor})
        return self._transport.fetch(call, models.ApiTokenPage)

    def get(
        self,
        token_id: str,
        **options: Unpack[CallOptions],
    ) -> models.ApiToken:
        """Get an API key.

        `GET /v1/tokens/{tokenId}`. Takes an admin key.
        """
        call = Call("GET", "/v1/tokens/{tokenId}", options, path={"tokenId": token_id})
        return self._transport.fetch(call, models.ApiToken)

    def revoke(
        self,
        token_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.RevokeTokenResult:
        """Revoke an API key.

        It stops working at once, on every replica. The first admin token and a tenant's last
        working admin key are refused with 403.

        `POST /v1/tokens/{tokenId}/revoke`. Takes an admin key.
        """
        call = Call(
            "POST",
            "/v1/tokens/{tokenId}/revoke",
            options,
            path={"tokenId": token_id},
            keyed=True,
        )
        return self._transport.fetch(call, models.RevokeTokenResult)
