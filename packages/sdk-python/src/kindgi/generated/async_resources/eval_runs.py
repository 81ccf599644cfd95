# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncEvalRunsResource(AsyncResource):
    async def list(
        self,
        *,
        suite_id: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.EvalRunPage:
        """List comparisons.

        `GET /v1/eval-runs`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/eval-runs",
            options,
            query={"suiteId": suite_id, "limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.EvalRunPage)

    async def get(self, run_id: str, **options: Unpack[CallOptions]) -> models.EvalRun:
        """Get a comparison.

        `GET /v1/eval-runs/{runId}`.
        """
        call = Call("GET", "/v1/eval-runs/{runId}", options, path={"runId": run_id})
        return await self._transport.fetch(call, models.EvalRun)

    async def record(
        self,
        run_id: str,
        body: models.RecordEvalResultsBody | Mapping[str, Any] | None = None,
        *,
        results: Sequence[models.EvalResultInput | Mapping[str, Any]] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.RecordEvalResultsResult:
        """Post results of a comparison.

        A result replaces the case's earlier one. The result of an erased case is dropped,
        and counted in `erased`.

        `POST /v1/eval-runs/{runId}/results`. Not on a Kindgi runtime.

        Args:
            results: Required.
        """
        call = Call(
            "POST",
            "/v1/eval-runs/{runId}/results",
            options,
            path={"runId": run_id},
            body=json_body(models.RecordEvalResultsBody, body, {"results": results}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.RecordEvalResultsResult)

    async def results(
        self,
        run_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.EvalResultPage:
        """List a comparison's results.

        `GET /v1/eval-runs/{runId}/results`. Not on a Kindgi runtime.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/eval-runs/{runId}/results",
            options,
            path={"runId": run_id},
            query={"limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.EvalResultPage)

    async def end(
        self,
        run_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.EvalRun:
        """End a comparison.

        `POST /v1/eval-runs/{runId}/end`. Not on a Kindgi runtime.
        """
        call = Call(
            "POST",
            "/v1/eval-runs/{runId}/end",
            options,
            path={"runId": run_id},
            keyed=True,
        )
        return await self._transport.fetch(call, models.EvalRun)
