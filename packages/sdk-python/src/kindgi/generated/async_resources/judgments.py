# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncJudgmentsResource(AsyncResource):
    async def create(
        self,
        body: models.CreateJudgmentBody | Mapping[str, Any] | None = None,
        *,
        run_id: str | None = None,
        item: models.JudgedItem | Mapping[str, Any] | None = None,
        verdict: models.Verdict | None = None,
        reason: str | None = None,
        judge_class_id: str | None = None,
        participant_id: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Judgment:
        """Rate an item of a run's output.

        The run must have completed with an output. Its input and output are copied, so that
        the judgment outlives it. The same judge's earlier judgment of the item is removed.

        `POST /v1/judgments`.

        Args:
            run_id: Required.
            item: Required.
            verdict: Required.
            participant_id: The end user who judged.
        """
        call = Call(
            "POST",
            "/v1/judgments",
            options,
            body=json_body(
                models.CreateJudgmentBody,
                body,
                {
                    "runId": run_id,
                    "item": item,
                    "verdict": verdict,
                    "reason": reason,
                    "judgeClassId": judge_class_id,
                    "participantId": participant_id,
                },
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.Judgment)

    async def list(
        self,
        *,
        run_id: str | None = None,
        agent_id: str | None = None,
        agent_version: str | None = None,
        flow_id: str | None = None,
        verdict: models.Verdict | None = None,
        judge_class_id: str | None = None,
        participant_id: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.JudgmentPage:
        """List judgments.

        `GET /v1/judgments`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/judgments",
            options,
            query={
                "runId": run_id,
                "agentId": agent_id,
                "agentVersion": agent_version,
                "flowId": flow_id,
                "verdict": verdict,
                "judgeClassId": judge_class_id,
                "participantId": participant_id,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return await self._transport.fetch(call, models.JudgmentPage)

    async def get(
        self,
        judgment_id: str,
        **options: Unpack[CallOptions],
    ) -> models.JudgmentDetail:
        """Get a judgment.

        `GET /v1/judgments/{judgmentId}`.
        """
        call = Call(
            "GET",
            "/v1/judgments/{judgmentId}",
            options,
            path={"judgmentId": judgment_id},
        )
        return await self._transport.fetch(call, models.JudgmentDetail)

    async def unregister(
        self,
        judgment_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.UnregisterJudgmentResult:
        """Remove a judgment.

        A `judgment` policy purges it later.

        `POST /v1/judgments/{judgmentId}/unregister`.
        """
        call = Call(
            "POST",
            "/v1/judgments/{judgmentId}/unregister",
            options,
            path={"judgmentId": judgment_id},
            keyed=True,
        )
        return await self._transport.fetch(call, models.UnregisterJudgmentResult)
