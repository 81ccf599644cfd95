# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Any, Literal, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AuditResource(Resource):
    @cached_property
    def events(self) -> AuditEventsResource:
        return AuditEventsResource(self._transport)

    @cached_property
    def authz(self) -> AuditAuthzResource:
        return AuditAuthzResource(self._transport)


class AuditEventsResource(Resource):
    def create(
        self,
        body: models.CreateAuditEventBody | Mapping[str, Any] | None = None,
        *,
        kind: str | None = None,
        outcome: models.AuditOutcome | None = None,
        run_id: str | None = None,
        participant_id: str | None = None,
        evidence: Mapping[str, Any] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.AuditEventReceipt:
        """Add an event to the audit trail.

        For what happens in your app, such as a sign-in. Name the run or the person that
        `evidence` speaks of, so that their erasure finds it. The kinds that state what this
        server did, such as `run-outcome`, are refused.

        `POST /v1/audit/events`. Takes an admin key. Not on a Kindgi runtime.

        Args:
            kind: Required.
            participant_id: Lets this person's erasure find the event. No answer shows it.
            evidence: 64 KiB at most. An erasure of the run or the participant clears it.
        """
        call = Call(
            "POST",
            "/v1/audit/events",
            options,
            body=json_body(
                models.CreateAuditEventBody,
                body,
                {
                    "kind": kind,
                    "outcome": outcome,
                    "runId": run_id,
                    "participantId": participant_id,
                    "evidence": evidence,
                },
            ),
            keyed=True,
        )
        return self._transport.fetch(call, models.AuditEventReceipt)


class AuditAuthzResource(Resource):
    def list(
        self,
        *,
        actor_subject: str | None = None,
        on_behalf_of: str | None = None,
        action: str | None = None,
        resource: str | None = None,
        outcome: models.AuthzOutcome | None = None,
        run_id: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        order: Literal["asc", "desc"] | str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.AuthzDecisionPage:
        """List access decisions.

        One for each request that came with a valid key. It works with or without a
        classifier.

        `GET /v1/audit/authz`. Takes an admin key.

        Args:
            actor_subject: As in `user:<id>`.
            action: An operation's id, as in `tokens.mint`.
            from_: Inclusive.
            to: Inclusive.
            order: Oldest first unless given.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/audit/authz",
            options,
            query={
                "actorSubject": actor_subject,
                "onBehalfOf": on_behalf_of,
                "action": action,
                "resource": resource,
                "outcome": outcome,
                "runId": run_id,
                "from": from_,
                "to": to,
                "order": order,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return self._transport.fetch(call, models.AuthzDecisionPage)
