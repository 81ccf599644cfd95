# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Unpack
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import OMITTED, json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncRunsResource(AsyncResource):
    async def list(
        self,
        *,
        status: models.RunStatus | None = None,
        agent_id: str | None = None,
        parent_run_id: str | None = None,
        top_level: bool | None = None,
        trigger_id: str | None = None,
        eval_run_id: str | None = None,
        replays: Literal["exclude", "include", "only"] | str | None = None,
        include: Literal["output"] | str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.RunPage:
        """List runs.

        `GET /v1/runs`.

        Args:
            top_level: Only runs with no parent.
            replays: Replays are left out unless you say.
            include: Add each run's output.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/runs",
            options,
            query={
                "status": status,
                "agentId": agent_id,
                "parentRunId": parent_run_id,
                "topLevel": top_level,
                "triggerId": trigger_id,
                "evalRunId": eval_run_id,
                "replays": replays,
                "include": include,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return await self._transport.fetch(call, models.RunPage)

    async def begin(
        self,
        body: models.BeginRunBody | Mapping[str, Any] | None = None,
        *,
        agent: str | None = None,
        agent_version: str | None = None,
        flow: str | None = None,
        flow_version: str | None = None,
        input: Any = OMITTED,
        conversation_id: str | None = None,
        participant_id: str | None = None,
        subjects: Sequence[models.Subject | Mapping[str, Any]] | None = None,
        parent_run_id: str | None = None,
        replay_of: str | None = None,
        eval_run_id: str | None = None,
        project_id: str | None = None,
        dry_run: bool | None = None,
        lease_seconds: int | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Run:
        """Begin recording a run.

        Your app runs the agent or flow, and records it here. An agent's run with no
        `conversationId` opens a conversation. The run fails if its lease lapses; every write
        renews the lease.

        `POST /v1/runs/begin`. Not on a Kindgi runtime.

        Args:
            input: Required. Any JSON.
            participant_id: The end user whom it serves. In a conversation, it must be that
                conversation's.
            subjects: Other people whom it is about.
            lease_seconds: 300 unless given.
        """
        call = Call(
            "POST",
            "/v1/runs/begin",
            options,
            body=json_body(
                models.BeginRunBody,
                body,
                {
                    "agent": agent,
                    "agentVersion": agent_version,
                    "flow": flow,
                    "flowVersion": flow_version,
                    "input": input,
                    "conversationId": conversation_id,
                    "participantId": participant_id,
                    "subjects": subjects,
                    "parentRunId": parent_run_id,
                    "replayOf": replay_of,
                    "evalRunId": eval_run_id,
                    "projectId": project_id,
                    "dryRun": dry_run,
                    "leaseSeconds": lease_seconds,
                },
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.Run)

    async def get(self, run_id: str, **options: Unpack[CallOptions]) -> models.Run:
        """Get a run.

        `GET /v1/runs/{runId}`.
        """
        call = Call("GET", "/v1/runs/{runId}", options, path={"runId": run_id})
        return await self._transport.fetch(call, models.Run)

    async def record(
        self,
        run_id: str,
        body: models.RecordRunBody | Mapping[str, Any] | None = None,
        *,
        records: Sequence[models.RunRecord | Mapping[str, Any]] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.RecordRunResult:
        """Add records to a running run.

        All are stored, or none. An empty list only renews the lease.

        `POST /v1/runs/{runId}/records`. Not on a Kindgi runtime.

        Args:
            records: Required.
        """
        call = Call(
            "POST",
            "/v1/runs/{runId}/records",
            options,
            path={"runId": run_id},
            body=json_body(models.RecordRunBody, body, {"records": records}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.RecordRunResult)

    async def suspend(
        self,
        run_id: str,
        body: models.SuspendRunBody | Mapping[str, Any] | None = None,
        *,
        node_id: str | None = None,
        state: Any = OMITTED,
        approval: models.ApprovalRequest | Mapping[str, Any] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.SuspendRunResult:
        """Pause a run.

        A suspended run holds no lease. With `approval`, it can't resume until an admin
        decides.

        `POST /v1/runs/{runId}/suspend`. Not on a Kindgi runtime.

        Args:
            state: Given back on resume.
        """
        call = Call(
            "POST",
            "/v1/runs/{runId}/suspend",
            options,
            path={"runId": run_id},
            body=json_body(
                models.SuspendRunBody,
                body,
                {"nodeId": node_id, "state": state, "approval": approval},
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.SuspendRunResult)

    async def resume(
        self,
        run_id: str,
        body: models.ResumeRunBody | Mapping[str, Any] | None = None,
        *,
        waitpoint_id: str | None = None,
        value: Any = OMITTED,
        **options: Unpack[KeyedCallOptions],
    ) -> models.ResumedRun:
        """Take up a waiting run.

        One caller wins; the others get 409, as does a call while the run's approval is open.

        `POST /v1/runs/{runId}/resume`. Not on a Kindgi runtime.

        Args:
            waitpoint_id: Resume only if the run still waits here.
        """
        call = Call(
            "POST",
            "/v1/runs/{runId}/resume",
            options,
            path={"runId": run_id},
            body=json_body(models.ResumeRunBody, body, {"waitpointId": waitpoint_id, "value": value}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.ResumedRun)

    async def end(
        self,
        run_id: str,
        body: models.EndRunBody | Mapping[str, Any] | None = None,
        *,
        status: Literal["completed", "failed"] | str | None = None,
        output: Any = OMITTED,
        failure_message: str | None = None,
        records: Sequence[models.RunRecord | Mapping[str, Any]] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Run:
        """End a run.

        `POST /v1/runs/{runId}/end`. Not on a Kindgi runtime.

        Args:
            status: Required.
        """
        call = Call(
            "POST",
            "/v1/runs/{runId}/end",
            options,
            path={"runId": run_id},
            body=json_body(
                models.EndRunBody,
                body,
                {
                    "status": status,
                    "output": output,
                    "failureMessage": failure_message,
                    "records": records,
                },
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.Run)

    async def cancel(
        self,
        run_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Run:
        """Cancel a run.

        Its open approvals are withdrawn.

        `POST /v1/runs/{runId}/cancel`.
        """
        call = Call(
            "POST",
            "/v1/runs/{runId}/cancel",
            options,
            path={"runId": run_id},
            keyed=True,
        )
        return await self._transport.fetch(call, models.Run)

    async def journal(
        self,
        run_id: str,
        *,
        since: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.JournalEntryPage:
        """Read a run's journal.

        An erased run's entries have no payloads.

        `GET /v1/runs/{runId}/journal`.

        Args:
            since: Only entries above this sequence.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/runs/{runId}/journal",
            options,
            path={"runId": run_id},
            query={"since": since, "limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.JournalEntryPage)
