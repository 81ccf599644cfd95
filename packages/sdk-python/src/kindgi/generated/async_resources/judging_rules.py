# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncJudgingRulesResource(AsyncResource):
    async def create(
        self,
        project_id: str,
        body: models.CreateJudgingRuleBody | Mapping[str, Any] | None = None,
        *,
        name: str | None = None,
        when: models.JudgingMatch | Mapping[str, Any] | None = None,
        sample: float | None = None,
        max_open: int | None = None,
        judge_class_id: str | None = None,
        enabled: bool | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.JudgingRule:
        """Queue completed runs for judging.

        `POST /v1/projects/{projectId}/judging-rules`. Takes an admin key.

        Args:
            name: Required.
            sample: The share of matching runs to take. 1 unless given.
            max_open: With this many of its items open, it skips runs.
            judge_class_id: The class whose judgment closes its items. Any judgment unless given.
        """
        call = Call(
            "POST",
            "/v1/projects/{projectId}/judging-rules",
            options,
            path={"projectId": project_id},
            body=json_body(
                models.CreateJudgingRuleBody,
                body,
                {
                    "name": name,
                    "when": when,
                    "sample": sample,
                    "maxOpen": max_open,
                    "judgeClassId": judge_class_id,
                    "enabled": enabled,
                },
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.JudgingRule)

    async def list(
        self,
        project_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.JudgingRulePage:
        """List judging rules.

        `GET /v1/projects/{projectId}/judging-rules`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/projects/{projectId}/judging-rules",
            options,
            path={"projectId": project_id},
            query={"limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.JudgingRulePage)

    async def update(
        self,
        project_id: str,
        rule_id: str,
        body: models.UpdateJudgingRuleBody | Mapping[str, Any] | None = None,
        *,
        sample: float | None = None,
        max_open: int | None = None,
        enabled: bool | None = None,
        **options: Unpack[CallOptions],
    ) -> models.JudgingRule:
        """Change a judging rule.

        Its `version` goes up by one.

        `PATCH /v1/projects/{projectId}/judging-rules/{ruleId}`. Takes an admin key.
        """
        call = Call(
            "PATCH",
            "/v1/projects/{projectId}/judging-rules/{ruleId}",
            options,
            path={"projectId": project_id, "ruleId": rule_id},
            body=json_body(
                models.UpdateJudgingRuleBody,
                body,
                {"sample": sample, "maxOpen": max_open, "enabled": enabled},
            ),
        )
        return await self._transport.fetch(call, models.JudgingRule)

    async def results(
        self,
        project_id: str,
        rule_id: str,
        **options: Unpack[CallOptions],
    ) -> models.JudgingRuleResults:
        """Count what a rule queued and skipped.

        `GET /v1/projects/{projectId}/judging-rules/{ruleId}/results`.
        """
        call = Call(
            "GET",
            "/v1/projects/{projectId}/judging-rules/{ruleId}/results",
            options,
            path={"projectId": project_id, "ruleId": rule_id},
        )
        return await self._transport.fetch(call, models.JudgingRuleResults)
