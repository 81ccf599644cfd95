# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class ProbesResource(Resource):
    def health(self, **options: Unpack[CallOptions]) -> models.Health:
        """Check that the process is up.

        `GET /health`.
        """
        call = Call("GET", "/health", options)
        return self._transport.fetch(call, models.Health)

    def ready(self, **options: Unpack[CallOptions]) -> models.Readiness:
        """Check that the server can serve.

        `GET /ready`.
        """
        call = Call("GET", "/ready", options)
        return self._transport.fetch(call, models.Readiness)
