# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class AsyncProvenanceResource(AsyncResource):
    async def get(
        self,
        run_id: str,
        **options: Unpack[CallOptions],
    ) -> models.Provenance:
        """Get a run's provenance.

        `GET /v1/provenance/{runId}`.
        """
        call = Call("GET", "/v1/provenance/{runId}", options, path={"runId": run_id})
        return await self._transport.fetch(call, models.Provenance)
