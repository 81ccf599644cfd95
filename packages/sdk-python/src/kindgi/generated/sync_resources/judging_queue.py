# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class JudgingQueueResource(Resource):
    def list(
        self,
        project_id: str,
        *,
        state: models.JudgingState | None = None,
        agent_id: str | None = None,
        rule_id: str | None = None,
        judge_class_id: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.JudgingItemPage:
        """List the judging queue.

        `GET /v1/projects/{projectId}/judging-queue`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/projects/{projectId}/judging-queue",
            options,
            path={"projectId": project_id},
            query={
                "state": state,
                "agentId": agent_id,
                "ruleId": rule_id,
                "judgeClassId": judge_class_id,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return self._transport.fetch(call, models.JudgingItemPage)

    def dismiss(
        self,
        project_id: str,
        run_id: str,
        body: models.DismissJudgingItemBody | Mapping[str, Any] | None = None,
        *,
        reason: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.JudgingItem:
        """Close an item without judging it.

        `POST /v1/projects/{projectId}/judging-queue/{runId}/dismiss`.
        """
        call = Call(
            "POST",
            "/v1/projects/{projectId}/judging-queue/{runId}/dismiss",
            options,
            path={"projectId": project_id, "runId": run_id},
            body=json_body(models.DismissJudgingItemBody, body, {"reason": reason}),
            keyed=True,
        )
        return self._transport.fetch(call, models.JudgingItem)

    def reopen(
        self,
        project_id: str,
        run_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.JudgingItem:
        """Reopen a dismissed item.

        `POST /v1/projects/{projectId}/judging-queue/{runId}/reopen`.
        """
        call = Call(
            "POST",
            "/v1/projects/{projectId}/judging-queue/{runId}/reopen",
            options,
            path={"projectId": project_id, "runId": run_id},
            keyed=True,
        )
        return self._transport.fetch(call, models.JudgingItem)
