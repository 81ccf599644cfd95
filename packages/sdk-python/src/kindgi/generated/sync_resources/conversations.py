# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class ConversationsResource(Resource):
    def open(
        self,
        body: models.OpenConversationBody | Mapping[str, Any] | None = None,
        *,
        agent_id: str | None = None,
        agent_version: str | None = None,
        participant_id: str | None = None,
        title: str | None = None,
        project_id: str | None = None,
        scope: models.FactScope | Mapping[str, Any] | None = None,
        metadata: Mapping[str, Any] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Conversation:
        """Open a conversation.

        `POST /v1/conversations`.

        Args:
            agent_id: Required.
            agent_version: Required.
            participant_id: The end user. An erasure finds the conversation by it.
        """
        call = Call(
            "POST",
            "/v1/conversations",
            options,
            body=json_body(
                models.OpenConversationBody,
                body,
                {
                    "agentId": agent_id,
                    "agentVersion": agent_version,
                    "participantId": participant_id,
                    "title": title,
                    "projectId": project_id,
                    "scope": scope,
                    "metadata": metadata,
                },
            ),
            keyed=True,
        )
        return self._transport.fetch(call, models.Conversation)

    def list(
        self,
        *,
        status: models.ConversationStatus | None = None,
        agent_id: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ConversationPage:
        """List conversations.

        `GET /v1/conversations`.

        Args:
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/conversations",
            options,
            query={"status": status, "agentId": agent_id, "limit": limit, "cursor": cursor},
        )
        return self._transport.fetch(call, models.ConversationPage)

    def search(
        self,
        body: models.SearchConversationsBody | Mapping[str, Any] | None = None,
        *,
        participant_id: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ConversationPage:
        """List one person's conversations.

        A POST, so that the person's id stays out of URLs and access logs.

        `POST /v1/conversations/search`. Not on a Kindgi runtime.

        Args:
            participant_id: Required.
        """
        call = Call(
            "POST",
            "/v1/conversations/search",
            options,
            body=json_body(
                models.SearchConversationsBody,
                body,
                {"participantId": participant_id, "limit": limit, "cursor": cursor},
            ),
        )
        return self._transport.fetch(call, models.ConversationPage)

    def recall(
        self,
        body: models.RecallBody | Mapping[str, Any] | None = None,
        *,
        query: str | None = None,
        embedding: Sequence[float] | None = None,
        participant_id: str | None = None,
        limit: int | None = None,
        **options: Unpack[CallOptions],
    ) -> models.RecallResult:
        """Search past messages.

        Give `query` to match words or `embedding` to rank by cosine similarity.

        `POST /v1/conversations/recall`. Not on a Kindgi runtime.

        Args:
            participant_id: Search this person's conversations only.
            limit: 25 unless given.
        """
        call = Call(
            "POST",
            "/v1/conversations/recall",
            options,
            body=json_body(
                models.RecallBody,
                body,
                {
                    "query": query,
                    "embedding": embedding,
                    "participantId": participant_id,
                    "limit": limit,
                },
            ),
        )
        return self._transport.fetch(call, models.RecallResult)

    def get(
        self,
        conversation_id: str,
        **options: Unpack[CallOptions],
    ) -> models.Conversation:
        """Get a conversation.

        `GET /v1/conversations/{conversationId}`.
        """
        call = Call(
            "GET",
            "/v1/conversations/{conversationId}",
            options,
            path={"conversationId": conversation_id},
        )
        return self._transport.fetch(call, models.Conversation)

    def messages(
        self,
        conversation_id: str,
        *,
        order: Literal["asc", "desc"] | str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.MessagePage:
        """List a conversation's messages.

        `GET /v1/conversations/{conversationId}/messages`.

        Args:
            order: `desc` gives the newest first.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/conversations/{conversationId}/messages",
            options,
            path={"conversationId": conversation_id},
            query={"order": order, "limit": limit, "cursor": cursor},
        )
        return self._transport.fetch(call, models.MessagePage)

    def close(
        self,
        conversation_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Conversation:
        """Close a conversation to new turns.

        `POST /v1/conversations/{conversationId}/close`.
        """
        call = Call(
            "POST",
            "/v1/conversations/{conversationId}/close",
            options,
            path={"conversationId": conversation_id},
            keyed=True,
        )
        return self._transport.fetch(call, models.Conversation)

    def unregister(
        self,
        conversation_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Conversation:
        """Delete a conversation.

        It leaves reads at once, and stays stored until a retention policy purges it or an
        erasure reaches it.

        `POST /v1/conversations/{conversationId}/unregister`.
        """
        call = Call(
            "POST",
            "/v1/conversations/{conversationId}/unregister",
            options,
            path={"conversationId": conversation_id},
            keyed=True,
        )
        return self._transport.fetch(call, models.Conversation)
