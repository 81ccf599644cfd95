# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.call import Call, CallOptions
from kindgi.generated import models


class AsyncDoctorResource(AsyncResource):
    async def report(self, **options: Unpack[CallOptions]) -> models.DoctorReport:
        """Check how erasures and purges stand.

        `GET /v1/doctor`. Takes an admin key. Not on a Kindgi runtime.
        """
        call = Call("GET", "/v1/doctor", options)
        return await self._transport.fetch(call, models.DoctorReport)
