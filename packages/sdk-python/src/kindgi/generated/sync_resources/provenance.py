# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class ProvenanceResource(Resource):
    def get(
        self,
        run_id: str,
        **options: Unpack[CallOptions],
    ) -> models.Provenance:
        """Get a run's provenance.

        `GET /v1/provenance/{runId}`.
        """
        call = Call("GET", "/v1/provenance/{runId}", options, path={"runId": run_id})
        return self._transport.fetch(call, models.Provenance)
