# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Unpack
from kindgi.generated.sync.transport import Resource
from kindgi._core.bodies import json_body
from kindgi._core.call import Call, CallOptions, KeyedCallOptions
from kindgi.generated import models


class PoliciesResource(Resource):
    @cached_property
    def versions(self) -> PoliciesVersionsResource:
        return PoliciesVersionsResource(self._transport)

    def publish(
        self,
        body: models.PublishPolicyBody | Mapping[str, Any] | None = None,
        *,
        id: str | None = None,
        version: str | None = None,
        kind: models.PolicyKind | None = None,
        spec: Mapping[str, Any] | None = None,
        description: str | None = None,
        tenant_id: str | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.PublishPolicyResult:
        """Publish a version of a policy.

        A tenant has one retention policy per domain, and one for `*`. A published version
        never changes, and the highest active one applies.

        `POST /v1/policies`. Takes an admin key.

        Args:
            id: Required.
            version: Required.
            kind: Required.
            spec: Required. For `retention`, a RetentionPolicySpec, bare or as `{ v: 1, doc }`.
                It is given back as it was sent.
        """
        call = Call(
            "POST",
            "/v1/policies",
            options,
            body=json_body(
                models.PublishPolicyBody,
                body,
                {
                    "id": id,
                    "version": version,
                    "kind": kind,
                    "spec": spec,
                    "description": description,
                    "tenantId": tenant_id,
                },
            ),
            keyed=True,
        )
        return self._transport.fetch(call, models.PublishPolicyResult)

    def list(
        self,
        *,
        kind: models.PolicyKind | None = None,
        name: str | None = None,
        include_retired: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.PolicyPage:
        """List policies.

        `GET /v1/policies`.

        Args:
            name: Only ids that start with this.
            include_retired: Also policies that have no active version.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/policies",
            options,
            query={
                "kind": kind,
                "name": name,
                "includeRetired": include_retired,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return self._transport.fetch(call, models.PolicyPage)

    def get(
        self,
        policy_id: str,
        **options: Unpack[CallOptions],
    ) -> models.Policy:
        """Get a policy.

        `GET /v1/policies/{policyId}`.
        """
        call = Call("GET", "/v1/policies/{policyId}", options, path={"policyId": policy_id})
        return self._transport.fetch(call, models.Policy)

    def reinstate_version(
        self,
        policy_id: str,
        version: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.ReinstatePolicyResult:
        """Bring back a retired version of a policy.

        It is checked as if it were being published.

        `POST /v1/policies/{policyId}/versions/{version}/reinstate`. Takes an admin key.
        """
        call = Call(
            "POST",
            "/v1/policies/{policyId}/versions/{version}/reinstate",
            options,
            path={"policyId": policy_id, "version": version},
            keyed=True,
        )
        return self._transport.fetch(call, models.ReinstatePolicyResult)


class PoliciesVersionsResource(Resource):
    def list(
        self,
        policy_id: str,
        *,
        include_tombstoned: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        **options: Unpack[CallOptions],
    ) -> models.PolicyPage:
        """List a policy's versions.

        `GET /v1/policies/{policyId}/versions`.

        Args:
            include_tombstoned: Also the unregistered ones.
            limit: Items per page. More than 100 counts as 100, and anything but a positive
                number as 25.
            cursor: The `nextCursor` of the page before.
        """
        call = Call(
            "GET",
            "/v1/policies/{policyId}/versions",
            options,
            path={"policyId": policy_id},
            query={"includeTombstoned": include_tombstoned, "limit": limit, "cursor": cursor},
        )
        return self._transport.fetch(call, models.PolicyPage)

    def get(
        self,
        policy_id: str,
        version: str,
        **options: Unpack[CallOptions],
    ) -> models.Policy:
        """Get a version of a policy.

        `GET /v1/policies/{policyId}/versions/{version}`.
        """
        call = Call(
            "GET",
            "/v1/policies/{policyId}/versions/{version}",
            options,
            path={"policyId": policy_id, "version": version},
        )
        return self._transport.fetch(call, models.Policy)

    def unregister(
        self,
        policy_id: str,
        version: str,
        **options: Unpack[KeyedCallOptions],
    ) -> models.UnregisterPolicyResult:
        """Retire a version of a policy.

        The next highest active version then applies, if there is one.

        `POST /v1/policies/{policyId}/versions/{version}/unregister`. Takes an admin key.
        """
        call = Call(
            "POST",
            "/v1/policies/{policyId}/versions/{version}/unregister",
            options,
            path={"policyId": policy_id, "version": version},
            keyed=True,
        )
        return self._transport.fetch(call, models.UnregisterPolicyResult)
