# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class ExportSigningKeysResource(Resource):
    def list(self, **options: Unpack[CallOptions]) -> models.ExportSigningKeyList:
        """List the keys that verify exports and receipts.

        `GET /v1/export-signing-keys`.
        """
        call = Call("GET", "/v1/export-signing-keys", options)
        return self._transport.fetch(call, models.ExportSigningKeyList)
