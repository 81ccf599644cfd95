# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class JudgeClassesResource(Resource):
    def create(
        self,
        body: models.CreateJudgeClassBody | Mapping[str, Any] | None = None,
        *,
        scope: models.JudgeClassScope | Mapping[str, Any] | None = None,
        name: str | None = None,
        weight: float | None = None,
        description: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.JudgeClass:
        """Create a judge class.

        `POST /v1/judge-classes`. Takes an admin key.

        Args:
            scope: Required.
            name: Required.
            weight: Required. What one of its judgments counts for in a test set.
        """
        call = Call(
            "POST",
            "/v1/judge-classes",
            options,
            body=json_body(
                models.CreateJudgeClassBody,
                body,
                {"scope": scope, "name": name, "weight": weight, "description": description},
            ),
            keyed=True,
        )
        return self._transport.fetch(call, models.JudgeClass)

    def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.JudgeClassPage:
        """List judge classes.

        `GET /v1/judge-classes`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/judge-classes",
            options,
            query={"limit": limit, "cursor": cursor},
        )
        return self._transport.fetch(call, models.JudgeClassPage)

    def get(
        self,
        judge_class_id: str,
        **options: Unpack[CallOptions],
    ) -> models.JudgeClass:
        """Get a judge class.

        `GET /v1/judge-classes/{judgeClassId}`.
        """
        call = Call(
            "GET",
            "/v1/judge-classes/{judgeClassId}",
            options,
            path={"judgeClassId": judge_class_id},
        )
        return self._transport.fetch(call, models.JudgeClass)

    def update(
        self,
        judge_class_id: str,
        body: models.UpdateJudgeClassBody | Mapping[str, Any] | None = None,
        *,
        weight: float | None = None,
        description: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.JudgeClass:
        """Change a judge class.

        `PATCH /v1/judge-classes/{judgeClassId}`. Takes an admin key.
        """
        call = Call(
            "PATCH",
            "/v1/judge-classes/{judgeClassId}",
            options,
            path={"judgeClassId": judge_class_id},
            body=json_body(
                models.UpdateJudgeClassBody,
                body,
                {"weight": weight, "description": description},
            ),
        )
        return self._transport.fetch(call, models.JudgeClass)

    def unregister(
        self,
        judge_class_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.UnregisterJudgeClassResult:
        """Retire a judge class.

        A `judge_class` policy purges it later.

        `POST /v1/judge-classes/{judgeClassId}/unregister`. Takes an admin key.
        """
        call = Call(
            "POST",
            "/v1/judge-classes/{judgeClassId}/unregister",
            options,
            path={"judgeClassId": judge_class_id},
            keyed=True,
        )
        return self._transport.fetch(call, models.UnregisterJudgeClassResult)
