# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING
from kindgi._async.transport import AsyncResource


if TYPE_CHECKING:
    from .identity import AsyncIdentityResource
    from .tokens import AsyncTokensResource
    from .tenants import AsyncTenantsResource
    from .approvals import AsyncApprovalsResource
    from .artifacts import AsyncArtifactsResource
    from .audit import AsyncAuditResource
    from .compliance import AsyncComplianceResource
    from .export_signing_keys import AsyncExportSigningKeysResource
    from .conversations import AsyncConversationsResource
    from .memory import AsyncMemoryResource
    from .eval_suites import AsyncEvalSuitesResource
    from .proposals import AsyncProposalsResource
    from .eval_runs import AsyncEvalRunsResource
    from .judgments import AsyncJudgmentsResource
    from .judge_classes import AsyncJudgeClassesResource
    from .judging_rules import AsyncJudgingRulesResource
    from .judging_queue import AsyncJudgingQueueResource
    from .observations import AsyncObservationsResource
    from .cost import AsyncCostResource
    from .webhook_endpoints import AsyncWebhookEndpointsResource
    from .policies import AsyncPoliciesResource
    from .probes import AsyncProbesResource
    from .doctor import AsyncDoctorResource
    from .registry import AsyncRegistryResource
    from .retention import AsyncRetentionResource
    from .runs import AsyncRunsResource
    from .provenance import AsyncProvenanceResource
    from .webhooks import AsyncWebhooksResource


class AsyncResources(AsyncResource):
    @cached_property
    def identity(self) -> AsyncIdentityResource:
        from .identity import AsyncIdentityResource

        return AsyncIdentityResource(self._transport)

    @cached_property
    def tokens(self) -> AsyncTokensResource:
        from .tokens import AsyncTokensResource

        return AsyncTokensResource(self._transport)

    @cached_property
    def tenants(self) -> AsyncTenantsResource:
        from .tenants import AsyncTenantsResource

        return AsyncTenantsResource(self._transport)

    @cached_property
    def approvals(self) -> AsyncApprovalsResource:
        from .approvals import AsyncApprovalsResource

        return AsyncApprovalsResource(self._transport)

    @cached_property
    def artifacts(self) -> AsyncArtifactsResource:
        from .artifacts import AsyncArtifactsResource

        return AsyncArtifactsResource(self._transport)

    @cached_property
    def audit(self) -> AsyncAuditResource:
        from .audit import AsyncAuditResource

        return AsyncAuditResource(self._transport)

    @cached_property
    def compliance(self) -> AsyncComplianceResource:
        from .compliance import AsyncComplianceResource

        return AsyncComplianceResource(self._transport)

    @cached_property
    def export_signing_keys(self) -> AsyncExportSigningKeysResource:
        from .export_signing_keys import AsyncExportSigningKeysResource

        return AsyncExportSigningKeysResource(self._transport)

    @cached_property
    def conversations(self) -> AsyncConversationsResource:
        from .conversations import AsyncConversationsResource

        return AsyncConversationsResource(self._transport)

    @cached_property
    def memory(self) -> AsyncMemoryResource:
        from .memory import AsyncMemoryResource

        return AsyncMemoryResource(self._transport)

    @cached_property
    def eval_suites(self) -> AsyncEvalSuitesResource:
        from .eval_suites import AsyncEvalSuitesResource

        return AsyncEvalSuitesResource(self._transport)

    @cached_property
    def proposals(self) -> AsyncProposalsResource:
        from .proposals import AsyncProposalsResource

        return AsyncProposalsResource(self._transport)

    @cached_property
    def eval_runs(self) -> AsyncEvalRunsResource:
        from .eval_runs import AsyncEvalRunsResource

        return AsyncEvalRunsResource(self._transport)

    @cached_property
    def judgments(self) -> AsyncJudgmentsResource:
        from .judgments import AsyncJudgmentsResource

        return AsyncJudgmentsResource(self._transport)

    @cached_property
    def judge_classes(self) -> AsyncJudgeClassesResource:
        from .judge_classes import AsyncJudgeClassesResource

        return AsyncJudgeClassesResource(self._transport)

    @cached_property
    def judging_rules(self) -> AsyncJudgingRulesResource:
        from .judging_rules import AsyncJudgingRulesResource

        return AsyncJudgingRulesResource(self._transport)

    @cached_property
    def judging_queue(self) -> AsyncJudgingQueueResource:
        from .judging_queue import AsyncJudgingQueueResource

        return AsyncJudgingQueueResource(self._transport)

    @cached_property
    def observations(self) -> AsyncObservationsResource:
        from .observations import AsyncObservationsResource

        return AsyncObservationsResource(self._transport)

    @cached_property
    def cost(self) -> AsyncCostResource:
        from .cost import AsyncCostResource

        return AsyncCostResource(self._transport)

    @cached_property
    def webhook_endpoints(self) -> AsyncWebhookEndpointsResource:
        from .webhook_endpoints import AsyncWebhookEndpointsResource

        return AsyncWebhookEndpointsResource(self._transport)

    @cached_property
    def policies(self) -> AsyncPoliciesResource:
        from .policies import AsyncPoliciesResource

        return AsyncPoliciesResource(self._transport)

    @cached_property
    def probes(self) -> AsyncProbesResource:
        from .probes import AsyncProbesResource

        return AsyncProbesResource(self._transport)

    @cached_property
    def doctor(self) -> AsyncDoctorResource:
        from .doctor import AsyncDoctorResource

        return AsyncDoctorResource(self._transport)

    @cached_property
    def registry(self) -> AsyncRegistryResource:
        from .registry import AsyncRegistryResource

        return AsyncRegistryResource(self._transport)

    @cached_property
    def retention(self) -> AsyncRetentionResource:
        from .retention import AsyncRetentionResource

        return AsyncRetentionResource(self._transport)

    @cached_property
    def runs(self) -> AsyncRunsResource:
        from .runs import AsyncRunsResource

        return AsyncRunsResource(self._transport)

    @cached_property
    def provenance(self) -> AsyncProvenanceResource:
        from .provenance import AsyncProvenanceResource

        return AsyncProvenanceResource(self._transport)

    @cached_property
    def webhooks(self) -> AsyncWebhooksResource:
        from .webhooks import AsyncWebhooksResource

        return AsyncWebhooksResource(self._transport)
