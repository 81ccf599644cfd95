# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncEvalSuitesResource(AsyncResource):
    async def from_judgments(
        self,
        suite_id: str,
        body: models.BuildTestSetBody | Mapping[str, Any] | None = None,
        *,
        version: str | None = None,
        agent_id: str | None = None,
        flow_id: str | None = None,
        project_id: str | None = None,
        max_cases: int | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.TestSet:
        """Build a test set from judgments.

        Each judged run of the agent or flow becomes a case, newest first. Erased runs are
        left out, and purged ones are not.

        `POST /v1/eval-suites/{suiteId}/versions/from-judgments`. Takes an admin key.

        Args:
            version: Required.
            max_cases: 1000 unless given.
        """
        call = Call(
            "POST",
            "/v1/eval-suites/{suiteId}/versions/from-judgments",
            options,
            path={"suiteId": suite_id},
            body=json_body(
                models.BuildTestSetBody,
                body,
                {
                    "version": version,
                    "agentId": agent_id,
                    "flowId": flow_id,
                    "projectId": project_id,
                    "maxCases": max_cases,
                },
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.TestSet)

    async def versions(
        self,
        suite_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.TestSetPage:
        """List a test set's versions.

        `GET /v1/eval-suites/{suiteId}/versions`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/eval-suites/{suiteId}/versions",
            options,
            path={"suiteId": suite_id},
            query={"limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.TestSetPage)

    async def cases(
        self,
        suite_id: str,
        version: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.EvalCasePage:
        """List a test set's cases.

        `GET /v1/eval-suites/{suiteId}/versions/{version}/cases`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/eval-suites/{suiteId}/versions/{version}/cases",
            options,
            path={"suiteId": suite_id, "version": version},
            query={"limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.EvalCasePage)

    async def unregister(
        self,
        suite_id: str,
        version: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.UnregisterTestSetResult:
        """Unregister a test set's version.

        An `eval_suite` policy purges it later, with its comparisons and proposals.

        `POST /v1/eval-suites/{suiteId}/versions/{version}/unregister`. Takes an admin key.
        """
        call = Call(
            "POST",
            "/v1/eval-suites/{suiteId}/versions/{version}/unregister",
            options,
            path={"suiteId": suite_id, "version": version},
            keyed=True,
        )
        return await self._transport.fetch(call, models.UnregisterTestSetResult)

    async def reinstate(
        self,
        suite_id: str,
        version: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.ReinstateTestSetResult:
        """Reinstate a test set's version.

        `POST /v1/eval-suites/{suiteId}/versions/{version}/reinstate`. Takes an admin key.
        """
        call = Call(
            "POST",
            "/v1/eval-suites/{suiteId}/versions/{version}/reinstate",
            options,
            path={"suiteId": suite_id, "version": version},
            keyed=True,
        )
        return await self._transport.fetch(call, models.ReinstateTestSetResult)

    async def run(
        self,
        suite_id: str,
        body: models.StartEvalRunBody | Mapping[str, Any] | None = None,
        *,
        agent_ref: models.EvalAgentRef | Mapping[str, Any] | None = None,
        flow_ref: models.EvalFlowRef | Mapping[str, Any] | None = None,
        suite_version: str | None = None,
        project_id: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.StartEvalRunResult:
        """Start a comparison.

        Your app runs the candidate on each case, and posts the results.

        `POST /v1/eval-suites/{suiteId}/runs`.

        Args:
            suite_version: The newest registered version unless given.
        """
        call = Call(
            "POST",
            "/v1/eval-suites/{suiteId}/runs",
            options,
            path={"suiteId": suite_id},
            body=json_body(
                models.StartEvalRunBody,
                body,
                {
                    "agentRef": agent_ref,
                    "flowRef": flow_ref,
                    "suiteVersion": suite_version,
                    "projectId": project_id,
                },
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.StartEvalRunResult)
