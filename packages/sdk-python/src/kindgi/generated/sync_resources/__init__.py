# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING
from kindgi.generated.sync.transport import Resource


if TYPE_CHECKING:
    from .identity import IdentityResource
    from .tokens import TokensResource
    from .tenants import TenantsResource
    from .approvals import ApprovalsResource
    from .artifacts import ArtifactsResource
    from .audit import AuditResource
    from .compliance import ComplianceResource
    from .export_signing_keys import ExportSigningKeysResource
    from .conversations import ConversationsResource
    from .memory import MemoryResource
    from .eval_suites import EvalSuitesResource
    from .proposals import ProposalsResource
    from .eval_runs import EvalRunsResource
    from .judgments import JudgmentsResource
    from .judge_classes import JudgeClassesResource
    from .judging_rules import JudgingRulesResource
    from .judging_queue import JudgingQueueResource
    from .observations import ObservationsResource
    from .cost import CostResource
    from .webhook_endpoints import WebhookEndpointsResource
    from .policies import PoliciesResource
    from .probes import ProbesResource
    from .doctor import DoctorResource
    from .registry import RegistryResource
    from .retention import RetentionResource
    from .runs import RunsResource
    from .provenance import ProvenanceResource
    from .webhooks import WebhooksResource


class Resources(Resource):
    @cached_property
    def identity(self) -> IdentityResource:
        from .identity import IdentityResource

        return IdentityResource(self._transport)

    @cached_property
    def tokens(self) -> TokensResource:
        from .tokens import TokensResource

        return TokensResource(self._transport)

    @cached_property
    def tenants(self) -> TenantsResource:
        from .tenants import TenantsResource

        return TenantsResource(self._transport)

    @cached_property
    def approvals(self) -> ApprovalsResource:
        from .approvals import ApprovalsResource

        return ApprovalsResource(self._transport)

    @cached_property
    def artifacts(self) -> ArtifactsResource:
        from .artifacts import ArtifactsResource

        return ArtifactsResource(self._transport)

    @cached_property
    def audit(self) -> AuditResource:
        from .audit import AuditResource

        return AuditResource(self._transport)

    @cached_property
    def compliance(self) -> ComplianceResource:
        from .compliance import ComplianceResource

        return ComplianceResource(self._transport)

    @cached_property
    def export_signing_keys(self) -> ExportSigningKeysResource:
        from .export_signing_keys import ExportSigningKeysResource

        return ExportSigningKeysResource(self._transport)

    @cached_property
    def conversations(self) -> ConversationsResource:
        from .conversations import ConversationsResource

        return ConversationsResource(self._transport)

    @cached_property
    def memory(self) -> MemoryResource:
        from .memory import MemoryResource

        return MemoryResource(self._transport)

    @cached_property
    def eval_suites(self) -> EvalSuitesResource:
        from .eval_suites import EvalSuitesResource

        return EvalSuitesResource(self._transport)

    @cached_property
    def proposals(self) -> ProposalsResource:
        from .proposals import ProposalsResource

        return ProposalsResource(self._transport)

    @cached_property
    def eval_runs(self) -> EvalRunsResource:
        from .eval_runs import EvalRunsResource

        return EvalRunsResource(self._transport)

    @cached_property
    def judgments(self) -> JudgmentsResource:
        from .judgments import JudgmentsResource

        return JudgmentsResource(self._transport)

    @cached_property
    def judge_classes(self) -> JudgeClassesResource:
        from .judge_classes import JudgeClassesResource

        return JudgeClassesResource(self._transport)

    @cached_property
    def judging_rules(self) -> JudgingRulesResource:
        from .judging_rules import JudgingRulesResource

        return JudgingRulesResource(self._transport)

    @cached_property
    def judging_queue(self) -> JudgingQueueResource:
        from .judging_queue import JudgingQueueResource

        return JudgingQueueResource(self._transport)

    @cached_property
    def observations(self) -> ObservationsResource:
        from .observations import ObservationsResource

        return ObservationsResource(self._transport)

    @cached_property
    def cost(self) -> CostResource:
        from .cost import CostResource

        return CostResource(self._transport)

    @cached_property
    def webhook_endpoints(self) -> WebhookEndpointsResource:
        from .webhook_endpoints import WebhookEndpointsResource

        return WebhookEndpointsResource(self._transport)

    @cached_property
    def policies(self) -> PoliciesResource:
        from .policies import PoliciesResource

        return PoliciesResource(self._transport)

    @cached_property
    def probes(self) -> ProbesResource:
        from .probes import ProbesResource

        return ProbesResource(self._transport)

    @cached_property
    def doctor(self) -> DoctorResource:
        from .doctor import DoctorResource

        return DoctorResource(self._transport)

    @cached_property
    def registry(self) -> RegistryResource:
        from .registry import RegistryResource

        return RegistryResource(self._transport)

    @cached_property
    def retention(self) -> RetentionResource:
        from .retention import RetentionResource

        return RetentionResource(self._transport)

    @cached_property
    def runs(self) -> RunsResource:
        from .runs import RunsResource

        return RunsResource(self._transport)

    @cached_property
    def provenance(self) -> ProvenanceResource:
        from .provenance import ProvenanceResource

        return ProvenanceResource(self._transport)

    @cached_property
    def webhooks(self) -> WebhooksResource:
        from .webhooks import WebhooksResource

        return WebhooksResource(self._transport)
