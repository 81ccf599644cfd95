# Generated from openapi.yaml by `npm run generate`. Do not edit.
"""The API's models. Each is imported when it is first used, which keeps a program's start quick."""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    "ApiToken": "api_token",
    "ApiTokenPage": "api_token_page",
    "Approval": "approval",
    "ApprovalDecision": "approval_decision",
    "ApprovalId": "approval_id",
    "ApprovalPage": "approval_page",
    "ApprovalRequest": "approval_request",
    "ApprovalStatus": "approval_status",
    "ApprovalVerdict": "approval_verdict",
    "Artifact": "artifact",
    "ArtifactContentType": "artifact_content_type",
    "ArtifactHash": "artifact_hash",
    "ArtifactName": "artifact_name",
    "ArtifactPage": "artifact_page",
    "ArtifactTags": "artifact_tags",
    "AuditEventReceipt": "audit_event_receipt",
    "AuditKind": "audit_kind",
    "AuditOutcome": "audit_outcome",
    "AuthzDecision": "authz_decision",
    "AuthzDecisionPage": "authz_decision_page",
    "AuthzOutcome": "authz_outcome",
    "BeginRunBody": "begin_run_body",
    "BlobId": "blob_id",
    "BuildTestSetBody": "build_test_set_body",
    "CompleteApprovalBody": "complete_approval_body",
    "CompleteApprovalResult": "complete_approval_result",
    "ComplianceEvidence": "compliance_evidence",
    "ComplianceEvidencePage": "compliance_evidence_page",
    "Conversation": "conversation",
    "ConversationId": "conversation_id",
    "ConversationPage": "conversation_page",
    "ConversationStatus": "conversation_status",
    "CostRecord": "cost_record",
    "CostRecordPage": "cost_record_page",
    "CreateAuditEventBody": "create_audit_event_body",
    "CreateJudgeClassBody": "create_judge_class_body",
    "CreateJudgingRuleBody": "create_judging_rule_body",
    "CreateJudgmentBody": "create_judgment_body",
    "CreateProposalBody": "create_proposal_body",
    "CreateTenantBody": "create_tenant_body",
    "CreateWebhookTriggerBody": "create_webhook_trigger_body",
    "CreatedTenant": "created_tenant",
    "DeleteArtifactResult": "delete_artifact_result",
    "DeliveryEvent": "delivery_event",
    "DeliveryRecord": "delivery_record",
    "DeliveryStatus": "delivery_status",
    "DismissJudgingItemBody": "dismiss_judging_item_body",
    "DoctorReport": "doctor_report",
    "Embedding": "embedding",
    "EndRunBody": "end_run_body",
    "ErasureId": "erasure_id",
    "ErasureLedger": "erasure_ledger",
    "ErasureLookup": "erasure_lookup",
    "ErasurePhase": "erasure_phase",
    "ErasurePreview": "erasure_preview",
    "ErasureSelector": "erasure_selector",
    "ErasureSelectorKind": "erasure_selector_kind",
    "ErasureStatus": "erasure_status",
    "ErasureSubject": "erasure_subject",
    "ErasureWait": "erasure_wait",
    "ErasureWarning": "erasure_warning",
    "ErrorDetail": "error_detail",
    "ErrorResponse": "error_response",
    "EvalAgentRef": "eval_agent_ref",
    "EvalCandidate": "eval_candidate",
    "EvalCase": "eval_case",
    "EvalCaseItem": "eval_case_item",
    "EvalCasePage": "eval_case_page",
    "EvalCaseReason": "eval_case_reason",
    "EvalCaseScore": "eval_case_score",
    "EvalFlowRef": "eval_flow_ref",
    "EvalMetrics": "eval_metrics",
    "EvalResult": "eval_result",
    "EvalResultInput": "eval_result_input",
    "EvalResultPage": "eval_result_page",
    "EvalRun": "eval_run",
    "EvalRunPage": "eval_run_page",
    "EvalRunResult": "eval_run_result",
    "EvalRunStatus": "eval_run_status",
    "EvalSuiteRef": "eval_suite_ref",
    "EvalSummary": "eval_summary",
    "EvidenceActor": "evidence_actor",
    "EvidenceFilter": "evidence_filter",
    "EvidenceProvenanceRef": "evidence_provenance_ref",
    "ExportEvidenceBody": "export_evidence_body",
    "ExportSigningKey": "export_signing_key",
    "ExportSigningKeyList": "export_signing_key_list",
    "ExternalId": "external_id",
    "Fact": "fact",
    "FactAuthor": "fact_author",
    "FactId": "fact_id",
    "FactOrigin": "fact_origin",
    "FactPage": "fact_page",
    "FactRetention": "fact_retention",
    "FactRevisions": "fact_revisions",
    "FactScope": "fact_scope",
    "FlowRef": "flow_ref",
    "GuardrailViolationRecord": "guardrail_violation_record",
    "HeaderName": "header_name",
    "Health": "health",
    "Identity": "identity",
    "JournalEntry": "journal_entry",
    "JournalEntryPage": "journal_entry_page",
    "JournalRecord": "journal_record",
    "Judge": "judge",
    "JudgeClass": "judge_class",
    "JudgeClassPage": "judge_class_page",
    "JudgeClassScope": "judge_class_scope",
    "JudgedItem": "judged_item",
    "JudgedRun": "judged_run",
    "JudgedSubject": "judged_subject",
    "JudgingActions": "judging_actions",
    "JudgingClassCount": "judging_class_count",
    "JudgingItem": "judging_item",
    "JudgingItemPage": "judging_item_page",
    "JudgingMatch": "judging_match",
    "JudgingProgress": "judging_progress",
    "JudgingRule": "judging_rule",
    "JudgingRuleGroup": "judging_rule_group",
    "JudgingRulePage": "judging_rule_page",
    "JudgingRuleRef": "judging_rule_ref",
    "JudgingRuleResults": "judging_rule_results",
    "JudgingState": "judging_state",
    "Judgment": "judgment",
    "JudgmentDetail": "judgment_detail",
    "JudgmentPage": "judgment_page",
    "LedgerEntry": "ledger_entry",
    "MemoryErasure": "memory_erasure",
    "MemoryErasureCreated": "memory_erasure_created",
    "MemoryErasurePage": "memory_erasure_page",
    "MemoryLogEntry": "memory_log_entry",
    "MemoryLogEntryPage": "memory_log_entry_page",
    "Message": "message",
    "MessagePage": "message_page",
    "MessageRecord": "message_record",
    "MessageRole": "message_role",
    "MintTokenBody": "mint_token_body",
    "MintedToken": "minted_token",
    "ModelCallError": "model_call_error",
    "ModelCallRecord": "model_call_record",
    "ModelUsage": "model_usage",
    "Observation": "observation",
    "ObservationPage": "observation_page",
    "ObservationRecord": "observation_record",
    "ObservationStatus": "observation_status",
    "ObservedRun": "observed_run",
    "OpenConversationBody": "open_conversation_body",
    "OpenErasure": "open_erasure",
    "OutboundDelivery": "outbound_delivery",
    "OutboundDeliveryPage": "outbound_delivery_page",
    "Policy": "policy",
    "PolicyId": "policy_id",
    "PolicyKind": "policy_kind",
    "PolicyPage": "policy_page",
    "PolicyVersion": "policy_version",
    "Principal": "principal",
    "Proposal": "proposal",
    "ProposalPage": "proposal_page",
    "Provenance": "provenance",
    "ProvenanceDag": "provenance_dag",
    "ProvenanceEdge": "provenance_edge",
    "ProvenanceNode": "provenance_node",
    "ProvenanceRecord": "provenance_record",
    "PublishPolicyBody": "publish_policy_body",
    "PublishPolicyResult": "publish_policy_result",
    "Readiness": "readiness",
    "RecallBody": "recall_body",
    "RecallResult": "recall_result",
    "RecalledMessage": "recalled_message",
    "RecordEvalResultsBody": "record_eval_results_body",
    "RecordEvalResultsResult": "record_eval_results_result",
    "RecordRunBody": "record_run_body",
    "RecordRunResult": "record_run_result",
    "RegisterEntryBody": "register_entry_body",
    "RegistryDomain": "registry_domain",
    "RegistryEntry": "registry_entry",
    "RegistryEntryPage": "registry_entry_page",
    "RegistryVersionBody": "registry_version_body",
    "ReinstatePolicyResult": "reinstate_policy_result",
    "ReinstateTestSetResult": "reinstate_test_set_result",
    "ReplayErasuresBody": "replay_erasures_body",
    "ReplayErasuresResult": "replay_erasures_result",
    "ResumeErasureBody": "resume_erasure_body",
    "ResumeRunBody": "resume_run_body",
    "ResumedRun": "resumed_run",
    "RetentionDomain": "retention_domain",
    "RetentionDomainSweep": "retention_domain_sweep",
    "RetentionPolicyConflict": "retention_policy_conflict",
    "RetentionPolicySpec": "retention_policy_spec",
    "RetentionScheduledItem": "retention_scheduled_item",
    "RetentionScheduledPage": "retention_scheduled_page",
    "RetentionSweepBody": "retention_sweep_body",
    "RetentionSweepDomainBody": "retention_sweep_domain_body",
    "RetentionSweepResult": "retention_sweep_result",
    "RetrieveBody": "retrieve_body",
    "RetrieveResult": "retrieve_result",
    "RetrievedFact": "retrieved_fact",
    "Revision": "revision",
    "RevokeTokenResult": "revoke_token_result",
    "Run": "run",
    "RunAgent": "run_agent",
    "RunFailure": "run_failure",
    "RunId": "run_id",
    "RunPage": "run_page",
    "RunRecord": "run_record",
    "RunRef": "run_ref",
    "RunStatus": "run_status",
    "RunTrigger": "run_trigger",
    "ScrubObstacle": "scrub_obstacle",
    "ScrubResult": "scrub_result",
    "ScrubState": "scrub_state",
    "SearchConversationsBody": "search_conversations_body",
    "SearchQuery": "search_query",
    "SetFactHoldBody": "set_fact_hold_body",
    "SignedBundle": "signed_bundle",
    "SigningAlgorithm": "signing_algorithm",
    "SnapshotRecord": "snapshot_record",
    "StartEvalRunBody": "start_eval_run_body",
    "StartEvalRunResult": "start_eval_run_result",
    "Subject": "subject",
    "SupersedeFactBody": "supersede_fact_body",
    "SuspendRunBody": "suspend_run_body",
    "SuspendRunResult": "suspend_run_result",
    "TestSet": "test_set",
    "TestSetPage": "test_set_page",
    "TokenId": "token_id",
    "TokenRole": "token_role",
    "UnmatchedErasure": "unmatched_erasure",
    "UnregisterJudgeClassResult": "unregister_judge_class_result",
    "UnregisterJudgmentResult": "unregister_judgment_result",
    "UnregisterPolicyResult": "unregister_policy_result",
    "UnregisterTestSetResult": "unregister_test_set_result",
    "UpdateJudgeClassBody": "update_judge_class_body",
    "UpdateJudgingRuleBody": "update_judging_rule_body",
    "UpdateWebhookTriggerBody": "update_webhook_trigger_body",
    "UploadArtifactBody": "upload_artifact_body",
    "Verdict": "verdict",
    "VerifyFactBody": "verify_fact_body",
    "WebhookEvent": "webhook_event",
    "WebhookFire": "webhook_fire",
    "WebhookFirePage": "webhook_fire_page",
    "WebhookReceipt": "webhook_receipt",
    "WebhookSignature": "webhook_signature",
    "WebhookSubject": "webhook_subject",
    "WebhookTrigger": "webhook_trigger",
    "WebhookTriggerPage": "webhook_trigger_page",
    "WrappedRetentionPolicySpec": "wrapped_retention_policy_spec",
    "WriteFactBody": "write_fact_body",
}

if TYPE_CHECKING:
    from .api_token import ApiToken as ApiToken
    from .api_token_page import ApiTokenPage as ApiTokenPage
    from .approval import Approval as Approval
    from .approval_decision import ApprovalDecision as ApprovalDecision
    from .approval_id import ApprovalId as ApprovalId
    from .approval_page import ApprovalPage as ApprovalPage
    from .approval_request import ApprovalRequest as ApprovalRequest
    from .approval_status import ApprovalStatus as ApprovalStatus
    from .approval_verdict import ApprovalVerdict as ApprovalVerdict
    from .artifact import Artifact as Artifact
    from .artifact_content_type import ArtifactContentType as ArtifactContentType
    from .artifact_hash import ArtifactHash as ArtifactHash
    from .artifact_name import ArtifactName as ArtifactName
    from .artifact_page import ArtifactPage as ArtifactPage
    from .artifact_tags import ArtifactTags as ArtifactTags
    from .audit_event_receipt import AuditEventReceipt as AuditEventReceipt
    from .audit_kind import AuditKind as AuditKind
    from .audit_outcome import AuditOutcome as AuditOutcome
    from .authz_decision import AuthzDecision as AuthzDecision
    from .authz_decision_page import AuthzDecisionPage as AuthzDecisionPage
    from .authz_outcome import AuthzOutcome as AuthzOutcome
    from .begin_run_body import BeginRunBody as BeginRunBody
    from .blob_id import BlobId as BlobId
    from .build_test_set_body import BuildTestSetBody as BuildTestSetBody
    from .complete_approval_body import CompleteApprovalBody as CompleteApprovalBody
    from .complete_approval_result import CompleteApprovalResult as CompleteApprovalResult
    from .compliance_evidence import ComplianceEvidence as ComplianceEvidence
    from .compliance_evidence_page import ComplianceEvidencePage as ComplianceEvidencePage
    from .conversation import Conversation as Conversation
    from .conversation_id import ConversationId as ConversationId
    from .conversation_page import ConversationPage as ConversationPage
    from .conversation_status import ConversationStatus as ConversationStatus
    from .cost_record import CostRecord as CostRecord
    from .cost_record_page import CostRecordPage as CostRecordPage
    from .create_audit_event_body import CreateAuditEventBody as CreateAuditEventBody
    from .create_judge_class_body import CreateJudgeClassBody as CreateJudgeClassBody
    from .create_judging_rule_body import CreateJudgingRuleBody as CreateJudgingRuleBody
    from .create_judgment_body import CreateJudgmentBody as CreateJudgmentBody
    from .create_proposal_body import CreateProposalBody as CreateProposalBody
    from .create_tenant_body import CreateTenantBody as CreateTenantBody
    from .create_webhook_trigger_body import CreateWebhookTriggerBody as CreateWebhookTriggerBody
    from .created_tenant import CreatedTenant as CreatedTenant
    from .delete_artifact_result import DeleteArtifactResult as DeleteArtifactResult
    from .delivery_event import DeliveryEvent as DeliveryEvent
    from .delivery_record import DeliveryRecord as DeliveryRecord
    from .delivery_status import DeliveryStatus as DeliveryStatus
    from .dismiss_judging_item_body import DismissJudgingItemBody as DismissJudgingItemBody
    from .doctor_report import DoctorReport as DoctorReport
    from .embedding import Embedding as Embedding
    from .end_run_body import EndRunBody as EndRunBody
    from .erasure_id import ErasureId as ErasureId
    from .erasure_ledger import ErasureLedger as ErasureLedger
    from .erasure_lookup import ErasureLookup as ErasureLookup
    from .erasure_phase import ErasurePhase as ErasurePhase
    from .erasure_preview import ErasurePreview as ErasurePreview
    from .erasure_selector import ErasureSelector as ErasureSelector
    from .erasure_selector_kind import ErasureSelectorKind as ErasureSelectorKind
    from .erasure_status import ErasureStatus as ErasureStatus
    from .erasure_subject import ErasureSubject as ErasureSubject
    from .erasure_wait import ErasureWait as ErasureWait
    from .erasure_warning import ErasureWarning as ErasureWarning
    from .error_detail import ErrorDetail as ErrorDetail
    from .error_response import ErrorResponse as ErrorResponse
    from .eval_agent_ref import EvalAgentRef as EvalAgentRef
    from .eval_candidate import EvalCandidate as EvalCandidate
    from .eval_case import EvalCase as EvalCase
    from .eval_case_item import EvalCaseItem as EvalCaseItem
    from .eval_case_page import EvalCasePage as EvalCasePage
    from .eval_case_reason import EvalCaseReason as EvalCaseReason
    from .eval_case_score import EvalCaseScore as EvalCaseScore
    from .eval_flow_ref import EvalFlowRef as EvalFlowRef
    from .eval_metrics import EvalMetrics as EvalMetrics
    from .eval_result import EvalResult as EvalResult
    from .eval_result_input import EvalResultInput as EvalResultInput
    from .eval_result_page import EvalResultPage as EvalResultPage
    from .eval_run import EvalRun as EvalRun
    from .eval_run_page import EvalRunPage as EvalRunPage
    from .eval_run_result import EvalRunResult as EvalRunResult
    from .eval_run_status import EvalRunStatus as EvalRunStatus
    from .eval_suite_ref import EvalSuiteRef as EvalSuiteRef
    from .eval_summary import EvalSummary as EvalSummary
    from .evidence_actor import EvidenceActor as EvidenceActor
    from .evidence_filter import EvidenceFilter as EvidenceFilter
    from .evidence_provenance_ref import EvidenceProvenanceRef as EvidenceProvenanceRef
    from .export_evidence_body import ExportEvidenceBody as ExportEvidenceBody
    from .export_signing_key import ExportSigningKey as ExportSigningKey
    from .export_signing_key_list import ExportSigningKeyList as ExportSigningKeyList
    from .external_id import ExternalId as ExternalId
    from .fact import Fact as Fact
    from .fact_author import FactAuthor as FactAuthor
    from .fact_id import FactId as FactId
    from .fact_origin import FactOrigin as FactOrigin
    from .fact_page import FactPage as FactPage
    from .fact_retention import FactRetention as FactRetention
    from .fact_revisions import FactRevisions as FactRevisions
    from .fact_scope import FactScope as FactScope
    from .flow_ref import FlowRef as FlowRef
    from .guardrail_violation_record import GuardrailViolationRecord as GuardrailViolationRecord
    from .header_name import HeaderName as HeaderName
    from .health import Health as Health
    from .identity import Identity as Identity
    from .journal_entry import JournalEntry as JournalEntry
    from .journal_entry_page import JournalEntryPage as JournalEntryPage
    from .journal_record import JournalRecord as JournalRecord
    from .judge import Judge as Judge
    from .judge_class import JudgeClass as JudgeClass
    from .judge_class_page import JudgeClassPage as JudgeClassPage
    from .judge_class_scope import JudgeClassScope as JudgeClassScope
    from .judged_item import JudgedItem as JudgedItem
    from .judged_run import JudgedRun as JudgedRun
    from .judged_subject import JudgedSubject as JudgedSubject
    from .judging_actions import JudgingActions as JudgingActions
    from .judging_class_count import JudgingClassCount as JudgingClassCount
    from .judging_item import JudgingItem as JudgingItem
    from .judging_item_page import JudgingItemPage as JudgingItemPage
    from .judging_match import JudgingMatch as JudgingMatch
    from .judging_progress import JudgingProgress as JudgingProgress
    from .judging_rule import JudgingRule as JudgingRule
    from .judging_rule_group import JudgingRuleGroup as JudgingRuleGroup
    from .judging_rule_page import JudgingRulePage as JudgingRulePage
    from .judging_rule_ref import JudgingRuleRef as JudgingRuleRef
    from .judging_rule_results import JudgingRuleResults as JudgingRuleResults
    from .judging_state import JudgingState as JudgingState
    from .judgment import Judgment as Judgment
    from .judgment_detail import JudgmentDetail as JudgmentDetail
    from .judgment_page import JudgmentPage as JudgmentPage
    from .ledger_entry import LedgerEntry as LedgerEntry
    from .memory_erasure import MemoryErasure as MemoryErasure
    from .memory_erasure_created import MemoryErasureCreated as MemoryErasureCreated
    from .memory_erasure_page import MemoryErasurePage as MemoryErasurePage
    from .memory_log_entry import MemoryLogEntry as MemoryLogEntry
    from .memory_log_entry_page import MemoryLogEntryPage as MemoryLogEntryPage
    from .message import Message as Message
    from .message_page import MessagePage as MessagePage
    from .message_record import MessageRecord as MessageRecord
    from .message_role import MessageRole as MessageRole
    from .mint_token_body import MintTokenBody as MintTokenBody
    from .minted_token import MintedToken as MintedToken
    from .model_call_error import ModelCallError as ModelCallError
    from .model_call_record import ModelCallRecord as ModelCallRecord
    from .model_usage import ModelUsage as ModelUsage
    from .observation import Observation as Observation
    from .observation_page import ObservationPage as ObservationPage
    from .observation_record import ObservationRecord as ObservationRecord
    from .observation_status import ObservationStatus as ObservationStatus
    from .observed_run import ObservedRun as ObservedRun
    from .open_conversation_body import OpenConversationBody as OpenConversationBody
    from .open_erasure import OpenErasure as OpenErasure
    from .outbound_delivery import OutboundDelivery as OutboundDelivery
    from .outbound_delivery_page import OutboundDeliveryPage as OutboundDeliveryPage
    from .policy import Policy as Policy
    from .policy_id import PolicyId as PolicyId
    from .policy_kind import PolicyKind as PolicyKind
    from .policy_page import PolicyPage as PolicyPage
    from .policy_version import PolicyVersion as PolicyVersion
    from .principal import Principal as Principal
    from .proposal import Proposal as Proposal
    from .proposal_page import ProposalPage as ProposalPage
    from .provenance import Provenance as Provenance
    from .provenance_dag import ProvenanceDag as ProvenanceDag
    from .provenance_edge import ProvenanceEdge as ProvenanceEdge
    from .provenance_node import ProvenanceNode as ProvenanceNode
    from .provenance_record import ProvenanceRecord as ProvenanceRecord
    from .publish_policy_body import PublishPolicyBody as PublishPolicyBody
    from .publish_policy_result import PublishPolicyResult as PublishPolicyResult
    from .readiness import Readiness as Readiness
    from .recall_body import RecallBody as RecallBody
    from .recall_result import RecallResult as RecallResult
    from .recalled_message import RecalledMessage as RecalledMessage
    from .record_eval_results_body import RecordEvalResultsBody as RecordEvalResultsBody
    from .record_eval_results_result import RecordEvalResultsResult as RecordEvalResultsResult
    from .record_run_body import RecordRunBody as RecordRunBody
    from .record_run_result import RecordRunResult as RecordRunResult
    from .register_entry_body import RegisterEntryBody as RegisterEntryBody
    from .registry_domain import RegistryDomain as RegistryDomain
    from .registry_entry import RegistryEntry as RegistryEntry
    from .registry_entry_page import RegistryEntryPage as RegistryEntryPage
    from .registry_version_body import RegistryVersionBody as RegistryVersionBody
    from .reinstate_policy_result import ReinstatePolicyResult as ReinstatePolicyResult
    from .reinstate_test_set_result import ReinstateTestSetResult as ReinstateTestSetResult
    from .replay_erasures_body import ReplayErasuresBody as ReplayErasuresBody
    from .replay_erasures_result import ReplayErasuresResult as ReplayErasuresResult
    from .resume_erasure_body import ResumeErasureBody as ResumeErasureBody
    from .resume_run_body import ResumeRunBody as ResumeRunBody
    from .resumed_run import ResumedRun as ResumedRun
    from .retention_domain import RetentionDomain as RetentionDomain
    from .retention_domain_sweep import RetentionDomainSweep as RetentionDomainSweep
    from .retention_policy_conflict import RetentionPolicyConflict as RetentionPolicyConflict
    from .retention_policy_spec import RetentionPolicySpec as RetentionPolicySpec
    from .retention_scheduled_item import RetentionScheduledItem as RetentionScheduledItem
    from .retention_scheduled_page import RetentionScheduledPage as RetentionScheduledPage
    from .retention_sweep_body import RetentionSweepBody as RetentionSweepBody
    from .retention_sweep_domain_body import RetentionSweepDomainBody as RetentionSweepDomainBody
    from .retention_sweep_result import RetentionSweepResult as RetentionSweepResult
    from .retrieve_body import RetrieveBody as RetrieveBody
    from .retrieve_result import RetrieveResult as RetrieveResult
    from .retrieved_fact import RetrievedFact as RetrievedFact
    from .revision import Revision as Revision
    from .revoke_token_result import RevokeTokenResult as RevokeTokenResult
    from .run import Run as Run
    from .run_agent import RunAgent as RunAgent
    from .run_failure import RunFailure as RunFailure
    from .run_id import RunId as RunId
    from .run_page import RunPage as RunPage
    from .run_record import RunRecord as RunRecord
    from .run_ref import RunRef as RunRef
    from .run_status import RunStatus as RunStatus
    from .run_trigger import RunTrigger as RunTrigger
    from .scrub_obstacle import ScrubObstacle as ScrubObstacle
    from .scrub_result import ScrubResult as ScrubResult
    from .scrub_state import ScrubState as ScrubState
    from .search_conversations_body import SearchConversationsBody as SearchConversationsBody
    from .search_query import SearchQuery as SearchQuery
    from .set_fact_hold_body import SetFactHoldBody as SetFactHoldBody
    from .signed_bundle import SignedBundle as SignedBundle
    from .signing_algorithm import SigningAlgorithm as SigningAlgorithm
    from .snapshot_record import SnapshotRecord as SnapshotRecord
    from .start_eval_run_body import StartEvalRunBody as StartEvalRunBody
    from .start_eval_run_result import StartEvalRunResult as StartEvalRunResult
    from .subject import Subject as Subject
    from .supersede_fact_body import SupersedeFactBody as SupersedeFactBody
    from .suspend_run_body import SuspendRunBody as SuspendRunBody
    from .suspend_run_result import SuspendRunResult as SuspendRunResult
    from .test_set import TestSet as TestSet
    from .test_set_page import TestSetPage as TestSetPage
    from .token_id import TokenId as TokenId
    from .token_role import TokenRole as TokenRole
    from .unmatched_erasure import UnmatchedErasure as UnmatchedErasure
    from .unregister_judge_class_result import UnregisterJudgeClassResult as UnregisterJudgeClassResult
    from .unregister_judgment_result import UnregisterJudgmentResult as UnregisterJudgmentResult
    from .unregister_policy_result import UnregisterPolicyResult as UnregisterPolicyResult
    from .unregister_test_set_result import UnregisterTestSetResult as UnregisterTestSetResult
    from .update_judge_class_body import UpdateJudgeClassBody as UpdateJudgeClassBody
    from .update_judging_rule_body import UpdateJudgingRuleBody as UpdateJudgingRuleBody
    from .update_webhook_trigger_body import UpdateWebhookTriggerBody as UpdateWebhookTriggerBody
    from .upload_artifact_body import UploadArtifactBody as UploadArtifactBody
    from .verdict import Verdict as Verdict
    from .verify_fact_body import VerifyFactBody as VerifyFactBody
    from .webhook_event import WebhookEvent as WebhookEvent
    from .webhook_fire import WebhookFire as WebhookFire
    from .webhook_fire_page import WebhookFirePage as WebhookFirePage
    from .webhook_receipt import WebhookReceipt as WebhookReceipt
    from .webhook_signature import WebhookSignature as WebhookSignature
    from .webhook_subject import WebhookSubject as WebhookSubject
    from .webhook_trigger import WebhookTrigger as WebhookTrigger
    from .webhook_trigger_page import WebhookTriggerPage as WebhookTriggerPage
    from .wrapped_retention_policy_spec import WrappedRetentionPolicySpec as WrappedRetentionPolicySpec
    from .write_fact_body import WriteFactBody as WriteFactBody
else:
    __all__ = list(_MODULES)

    def __dir__():
        return __all__

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"There is no model named {name!r}.")
        model = globals()[name] = getattr(import_module(f".{_MODULES[name]}", __name__), name)
        return model
