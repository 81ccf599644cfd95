# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class IdentityResource(Resource):
    def whoami(self, **options: Unpack[CallOptions]) -> models.Identity:
        """Describe the calling key.

        `GET /v1/identity/whoami`.
        """
        call = Call("GET", "/v1/identity/whoami", options)
        return self._transport.fetch(call, models.Identity)
