# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, Unpack
from kindgi._async.streams import AsyncLineStream
from kindgi._async.transport import AsyncResource
from kindgi._core.bodies import OMITTED, json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class AsyncMemoryResource(AsyncResource):
    async def create_erasure(
        self,
        body: models.ErasureSelector | Mapping[str, Any] | None = None,
        *,
        subject: models.ErasureSubject | Mapping[str, Any] | None = None,
        conversation_id: str | None = None,
        fact_id: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.MemoryErasureCreated:
        """Start an erasure.

        From this answer on, no read returns the facts or messages that the selector names,
        and new turns, conversations and facts for it get 409 `erasure-in-progress`. A
        selector that reaches a fact on hold gets 409 `legal-hold`, with `details.factIds`,
        and nothing changes.

        `POST /v1/memory/erasures`. Takes an admin key.

        Args:
            conversation_id: One conversation, with its runs and the facts whose `scope.threadId`
                it is.
            fact_id: One fact, in every revision.
        """
        call = Call(
            "POST",
            "/v1/memory/erasures",
            options,
            body=json_body(
                models.ErasureSelector,
                body,
                {"subject": subject, "conversationId": conversation_id, "factId": fact_id},
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.MemoryErasureCreated)

    async def list_erasures(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.MemoryErasurePage:
        """List erasures.

        `GET /v1/memory/erasures`. Takes an admin key.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/memory/erasures",
            options,
            query={"limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.MemoryErasurePage)

    async def export_erasures(
        self,
        **options: Unpack[CallOptions],
    ) -> models.ErasureLedger:
        """Export the erasure ledger.

        An entry names nobody: it holds a keyed hash of the selector. Keep the export away
        from the database, and replay it after a restore.

        `GET /v1/memory/erasures/export`. Takes an admin key.
        """
        call = Call("GET", "/v1/memory/erasures/export", options)
        return await self._transport.fetch(call, models.ErasureLedger)

    async def replay_erasures(
        self,
        body: models.ReplayErasuresBody | Mapping[str, Any] | None = None,
        *,
        erasures: Sequence[models.LedgerEntry | Mapping[str, Any]] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.ReplayErasuresResult:
        """Replay ledger entries after a restore.

        Erases again whatever an entry's hash matches, in the background. Records begun after
        the entry completed are spared, so a person who came back keeps their new data.

        `POST /v1/memory/erasures/replay`. Takes an admin key.

        Args:
            erasures: Required.
        """
        call = Call(
            "POST",
            "/v1/memory/erasures/replay",
            options,
            body=json_body(models.ReplayErasuresBody, body, {"erasures": erasures}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.ReplayErasuresResult)

    async def get_erasure(
        self,
        erasure_id: str,
        *,
        wait_seconds: float | None = None,
        **options: Unpack[CallOptions],
    ) -> models.MemoryErasure:
        """Get an erasure.

        `GET /v1/memory/erasures/{erasureId}`. Takes an admin key.

        Args:
            wait_seconds: Hold the answer this long at most, until the erasure ends or waits on a
                shared flow.
        """
        call = Call(
            "GET",
            "/v1/memory/erasures/{erasureId}",
            options,
            path={"erasureId": erasure_id},
            query={"waitSeconds": wait_seconds},
        )
        return await self._transport.fetch(call, models.MemoryErasure)

    async def resume_erasure(
        self,
        erasure_id: str,
        body: models.ResumeErasureBody | Mapping[str, Any] | None = None,
        *,
        force: bool | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.MemoryErasure:
        """Try an erasure again now.

        Starts a failed erasure again, or makes a waiting one look again. A completed one is
        returned unchanged.

        `POST /v1/memory/erasures/{erasureId}/resume`. Takes an admin key.

        Args:
            force: Stop waiting: cancel the runs in the way and go on.
        """
        call = Call(
            "POST",
            "/v1/memory/erasures/{erasureId}/resume",
            options,
            path={"erasureId": erasure_id},
            body=json_body(models.ResumeErasureBody, body, {"force": force}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.MemoryErasure)

    async def write_fact(
        self,
        body: models.WriteFactBody | Mapping[str, Any] | None = None,
        *,
        content: Any = OMITTED,
        subjects: Sequence[models.Subject | Mapping[str, Any]] | None = None,
        retention: models.FactRetention | Mapping[str, Any] | None = None,
        content_hash: str | None = None,
        valid_from: datetime | str | None = None,
        valid_until: datetime | str | None = None,
        observed_at: datetime | str | None = None,
        embedding: Sequence[float] | None = None,
        type: str | None = None,
        scope: models.FactScope | Mapping[str, Any] | None = None,
        derived_from: Sequence[str] | None = None,
        generated_by: models.FactOrigin | Mapping[str, Any] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Fact:
        """Write a fact.

        Name the people that the fact is about in `scope.participantId` or `subjects`: that
        is how an erasure finds it. Writing one on hold takes an admin key.

        `POST /v1/memory/facts`.

        Args:
            content: Required. Any JSON.
            type: Required.
            scope: Required.
            derived_from: The facts that it was written from. It goes to review if one is erased.
            generated_by: The run that wrote it. It goes to review if that run is erased.
        """
        call = Call(
            "POST",
            "/v1/memory/facts",
            options,
            body=json_body(
                models.WriteFactBody,
                body,
                {
                    "content": content,
                    "subjects": subjects,
                    "retention": retention,
                    "contentHash": content_hash,
                    "validFrom": valid_from,
                    "validUntil": valid_until,
                    "observedAt": observed_at,
                    "embedding": embedding,
                    "type": type,
                    "scope": scope,
                    "derivedFrom": derived_from,
                    "generatedBy": generated_by,
                },
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.Fact)

    async def list_facts(
        self,
        *,
        type: str | None = None,
        scope: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.FactPage:
        """List facts.

        `GET /v1/memory/facts`.

        Args:
            scope: A JSON object, all of whose fields the fact's scope must have. `POST
                /v1/memory/retrieve` keeps a person's id out of the URL.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/memory/facts",
            options,
            query={"type": type, "scope": scope, "limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.FactPage)

    async def get_fact(
        self,
        fact_id: str,
        *,
        version: int | None = None,
        **options: Unpack[CallOptions],
    ) -> models.Fact:
        """Get a fact.

        `GET /v1/memory/facts/{factId}`.

        Args:
            version: An earlier revision.
        """
        call = Call(
            "GET",
            "/v1/memory/facts/{factId}",
            options,
            path={"factId": fact_id},
            query={"version": version},
        )
        return await self._transport.fetch(call, models.Fact)

    async def delete_fact(
        self,
        fact_id: str,
        *,
        expect_version: int | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Fact:
        """Delete a fact.

        The fact leaves reads at once, and stays stored until a retention policy purges it or
        an erasure reaches it.

        `DELETE /v1/memory/facts/{factId}`.
        """
        call = Call(
            "DELETE",
            "/v1/memory/facts/{factId}",
            options,
            path={"factId": fact_id},
            query={"expectVersion": expect_version},
            keyed=True,
        )
        return await self._transport.fetch(call, models.Fact)

    async def list_fact_revisions(
        self,
        fact_id: str,
        **options: Unpack[CallOptions],
    ) -> models.FactRevisions:
        """List a fact's revisions.

        `GET /v1/memory/facts/{factId}/revisions`.
        """
        call = Call(
            "GET",
            "/v1/memory/facts/{factId}/revisions",
            options,
            path={"factId": fact_id},
        )
        return await self._transport.fetch(call, models.FactRevisions)

    async def list_fact_log(
        self,
        fact_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.MemoryLogEntryPage:
        """List what was done to a fact.

        `GET /v1/memory/facts/{factId}/log`. Not on a Kindgi runtime.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/memory/facts/{factId}/log",
            options,
            path={"factId": fact_id},
            query={"limit": limit, "cursor": cursor},
        )
        return await self._transport.fetch(call, models.MemoryLogEntryPage)

    async def supersede_fact(
        self,
        fact_id: str,
        body: models.SupersedeFactBody | Mapping[str, Any] | None = None,
        *,
        content: Any = OMITTED,
        subjects: Sequence[models.Subject | Mapping[str, Any]] | None = None,
        retention: models.FactRetention | Mapping[str, Any] | None = None,
        content_hash: str | None = None,
        valid_from: datetime | str | None = None,
        valid_until: datetime | str | None = None,
        observed_at: datetime | str | None = None,
        embedding: Sequence[float] | None = None,
        expect_version: int | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Fact:
        """Write a fact's next revision.

        Fields left out carry over, except `embedding` and `contentHash`, which described the
        old content.

        `POST /v1/memory/facts/{factId}/supersede`.

        Args:
            content: Required. Any JSON.
        """
        call = Call(
            "POST",
            "/v1/memory/facts/{factId}/supersede",
            options,
            path={"factId": fact_id},
            body=json_body(
                models.SupersedeFactBody,
                body,
                {
                    "content": content,
                    "subjects": subjects,
                    "retention": retention,
                    "contentHash": content_hash,
                    "validFrom": valid_from,
                    "validUntil": valid_until,
                    "observedAt": observed_at,
                    "embedding": embedding,
                    "expectVersion": expect_version,
                },
            ),
            keyed=True,
        )
        return await self._transport.fetch(call, models.Fact)

    async def verify_fact(
        self,
        fact_id: str,
        body: models.VerifyFactBody | Mapping[str, Any] | None = None,
        *,
        expect_version: int | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Fact:
        """Mark a fact as verified.

        `POST /v1/memory/facts/{factId}/verify`.
        """
        call = Call(
            "POST",
            "/v1/memory/facts/{factId}/verify",
            options,
            path={"factId": fact_id},
            body=json_body(models.VerifyFactBody, body, {"expectVersion": expect_version}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.Fact)

    async def set_fact_hold(
        self,
        fact_id: str,
        body: models.SetFactHoldBody | Mapping[str, Any] | None = None,
        *,
        legal_hold: bool | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Fact:
        """Set or lift a legal hold.

        A held fact can't be changed, deleted, purged or erased. Deleted and expired facts
        can be held too; one that is being erased can't.

        `PUT /v1/memory/facts/{factId}/hold`. Takes an admin key. Not on a Kindgi runtime.

        Args:
            legal_hold: Required.
        """
        call = Call(
            "PUT",
            "/v1/memory/facts/{factId}/hold",
            options,
            path={"factId": fact_id},
            body=json_body(models.SetFactHoldBody, body, {"legalHold": legal_hold}),
            keyed=True,
        )
        return await self._transport.fetch(call, models.Fact)

    async def retrieve(
        self,
        body: models.RetrieveBody | Mapping[str, Any] | None = None,
        *,
        mode: Literal["list", "keyword", "semantic", "both"] | str | None = None,
        query: str | None = None,
        embedding: Sequence[float] | None = None,
        type: str | None = None,
        scope: models.FactScope | Mapping[str, Any] | None = None,
        limit: int | None = None,
        **options: Unpack[CallOptions],
    ) -> models.RetrieveResult:
        """Search facts.

        `keyword` finds facts that have every word of `query`; `semantic` ranks by cosine
        similarity to `embedding`; `both` merges the two rankings; `list` gives the newest.

        `POST /v1/memory/retrieve`.

        Args:
            mode: Required.
            limit: 25 unless given.
        """
        call = Call(
            "POST",
            "/v1/memory/retrieve",
            options,
            body=json_body(
                models.RetrieveBody,
                body,
                {
                    "mode": mode,
                    "query": query,
                    "embedding": embedding,
                    "type": type,
                    "scope": scope,
                    "limit": limit,
                },
            ),
        )
        return await self._transport.fetch(call, models.RetrieveResult)

    async def preview_erasure(
        self,
        body: models.ErasureSelector | Mapping[str, Any] | None = None,
        *,
        subject: models.ErasureSubject | Mapping[str, Any] | None = None,
        conversation_id: str | None = None,
        fact_id: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ErasurePreview:
        """Preview an erasure.

        Changes nothing, and holds up no write.

        `POST /v1/memory/erasures/preview`. Takes an admin key. Not on a Kindgi runtime.

        Args:
            conversation_id: One conversation, with its runs and the facts whose `scope.threadId`
                it is.
            fact_id: One fact, in every revision.
        """
        call = Call(
            "POST",
            "/v1/memory/erasures/preview",
            options,
            body=json_body(
                models.ErasureSelector,
                body,
                {"subject": subject, "conversationId": conversation_id, "factId": fact_id},
            ),
        )
        return await self._transport.fetch(call, models.ErasurePreview)

    async def lookup_erasures(
        self,
        body: models.ErasureSelector | Mapping[str, Any] | None = None,
        *,
        subject: models.ErasureSubject | Mapping[str, Any] | None = None,
        conversation_id: str | None = None,
        fact_id: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ErasureLookup:
        """Find the erasures of a person or record.

        Matches by keyed hash, which ties a receipt to the request behind it. A server with
        no ledger key can't tell, and answers 409 `erasure-unmatchable`.

        `POST /v1/memory/erasures/lookup`. Takes an admin key. Not on a Kindgi runtime.

        Args:
            conversation_id: One conversation, with its runs and the facts whose `scope.threadId`
                it is.
            fact_id: One fact, in every revision.
        """
        call = Call(
            "POST",
            "/v1/memory/erasures/lookup",
            options,
            body=json_body(
                models.ErasureSelector,
                body,
                {"subject": subject, "conversationId": conversation_id, "factId": fact_id},
            ),
        )
        return await self._transport.fetch(call, models.ErasureLookup)

    async def get_erasure_receipt(
        self,
        erasure_id: str,
        **options: Unpack[CallOptions],
    ) -> models.SignedBundle:
        """Get the signed receipt of an erasure.

        It says what was cleared and kept, and how the database's files stand now. An
        unfinished erasure gets 409 `erasure-not-completed`, and a server with no signing key
        404 `signing-not-configured`.

        `GET /v1/memory/erasures/{erasureId}/receipt`. Takes an admin key. Not on a Kindgi
        runtime.
        """
        call = Call(
            "GET",
            "/v1/memory/erasures/{erasureId}/receipt",
            options,
            path={"erasureId": erasure_id},
        )
        return await self._transport.fetch(call, models.SignedBundle)

    async def scrub_erasures(
        self,
        **options: Unpack[CallOptions],
    ) -> models.ScrubResult:
        """Remove erased bytes from the database's files.

        Rewrites the tables that erasures and purges have touched, and drops the old
        write-ahead log. Each table is locked for every tenant while it is rewritten, so only
        the first tenant's admins may ask. It can take minutes. A second call meanwhile gets
        409 `scrub-in-progress`.

        `POST /v1/memory/erasures/scrub`. Takes an admin key. Not on a Kindgi runtime.
        """
        call = Call("POST", "/v1/memory/erasures/scrub", options)
        return await self._transport.fetch(call, models.ScrubResult)

    async def export_access(
        self,
        body: models.ErasureSelector | Mapping[str, Any] | None = None,
        *,
        subject: models.ErasureSubject | Mapping[str, Any] | None = None,
        conversation_id: str | None = None,
        fact_id: str | None = None,
        **options: Unpack[CallOptions],
    ) -> AsyncLineStream:
        """Export all that an erasure would clear.

        For a request of access or portability. A selector that is being erased gets 409
        `erasure-in-progress`.

        `POST /v1/memory/access-export`. Takes an admin key. Not on a Kindgi runtime.

        Args:
            conversation_id: One conversation, with its runs and the facts whose `scope.threadId`
                it is.
            fact_id: One fact, in every revision.
        """
        call = Call(
            "POST",
            "/v1/memory/access-export",
            options,
            body=json_body(
                models.ErasureSelector,
                body,
                {"subject": subject, "conversationId": conversation_id, "factId": fact_id},
            ),
        )
        return AsyncLineStream(await self._transport.open(call))
