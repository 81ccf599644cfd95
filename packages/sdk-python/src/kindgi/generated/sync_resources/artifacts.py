# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack
from kindgi.generated.sync.streams import ByteStream
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import FileInput, form_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class ArtifactsResource(Resource):
    def upload(
        self,
        body: models.UploadArtifactBody | Mapping[str, Any] | None = None,
        *,
        file: FileInput | None = None,
        name: str | None = None,
        content_type: str | None = None,
        tags: Mapping[str, str] | None = None,
        owner_run_id: str | None = None,
        project_id: str | None = None,
        expected_hash: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.Artifact:
        """Store a file.

        100 MiB at most. Give `ownerRunId` for a file that holds a person's data: an erasure
        finds it by that run alone.

        `POST /v1/artifacts`.

        Args:
            file: Required.
            name: The file's own name unless given.
            content_type: The file's own type unless given.
            owner_run_id: An erasure that reaches this run deletes the artifact.
            expected_hash: Nothing is stored unless the bytes have this hash.
        """
        call = Call(
            "POST",
            "/v1/artifacts",
            options,
            body=form_body(
                models.UploadArtifactBody,
                body,
                {
                    "file": file,
                    "name": name,
                    "contentType": content_type,
                    "tags": tags,
                    "ownerRunId": owner_run_id,
                    "projectId": project_id,
                    "expectedHash": expected_hash,
                },
                files=["file"],
            ),
            keyed=True,
        )
        return self._transport.fetch(call, models.Artifact)

    def list(
        self,
        *,
        owner_run_id: str | None = None,
        project_id: str | None = None,
        tag: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.ArtifactPage:
        """List artifacts.

        `GET /v1/artifacts`.

        Args:
            tag: One tag, as `key=value`. Over plain HTTP, any number of `tag.<key>=<value>`
                parameters do the same.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/artifacts",
            options,
            query={
                "ownerRunId": owner_run_id,
                "projectId": project_id,
                "tag": tag,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return self._transport.fetch(call, models.ArtifactPage)

    def download(
        self,
        blob_id: str,
        **options: Unpack[CallOptions],
    ) -> ByteStream:
        """Download a file.

        `HEAD` gives the headers alone.

        `GET /v1/artifacts/{blobId}`.
        """
        call = Call("GET", "/v1/artifacts/{blobId}", options, path={"blobId": blob_id})
        return self._transport.open(call)

    def delete(
        self,
        blob_id: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.DeleteArtifactResult:
        """Delete an artifact.

        It leaves lists and reads at once. Its bytes stay until a retention policy for
        `artifact` purges them.

        `DELETE /v1/artifacts/{blobId}`.
        """
        call = Call(
            "DELETE",
            "/v1/artifacts/{blobId}",
            options,
            path={"blobId": blob_id},
            keyed=True,
        )
        return self._transport.fetch(call, models.DeleteArtifactResult)
