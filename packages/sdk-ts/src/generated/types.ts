// Generated from openapi.yaml by `npm run generate`. Do not edit.
import type { components, operations } from './schema.ts';

/** The query parameters of an operation. */
export type Query<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;

export type Identity = components['schemas']['Identity'];
export type ErrorDetail = components['schemas']['ErrorDetail'];
export type ErrorResponse = components['schemas']['ErrorResponse'];
export type TokenId = components['schemas']['TokenId'];
/** A member records and reads turns and facts. All else takes an admin. */
export type TokenRole = components['schemas']['TokenRole'];
/** An id that your app chose. It is compared exactly. */
export type ExternalId = components['schemas']['ExternalId'];
export type Principal = components['schemas']['Principal'];
export type ApiToken = components['schemas']['ApiToken'];
export type ApiTokenPage = components['schemas']['ApiTokenPage'];
export type MintTokenBody = components['schemas']['MintTokenBody'];
export type MintedToken = components['schemas']['MintedToken'];
export type RevokeTokenResult = components['schemas']['RevokeTokenResult'];
export type CreateTenantBody = components['schemas']['CreateTenantBody'];
export type CreatedTenant = components['schemas']['CreatedTenant'];
export type ApprovalStatus = components['schemas']['ApprovalStatus'];
export type ApprovalId = components['schemas']['ApprovalId'];
export type RunId = components['schemas']['RunId'];
export type RunRef = components['schemas']['RunRef'];
export type ApprovalVerdict = components['schemas']['ApprovalVerdict'];
export type ApprovalDecision = components['schemas']['ApprovalDecision'];
export type Approval = components['schemas']['Approval'];
export type ApprovalPage = components['schemas']['ApprovalPage'];
export type FactId = components['schemas']['FactId'];
/** Where a fact applies. Other keys are stored as given, and an erasure does not search by them. */
export type FactScope = components['schemas']['FactScope'];
/** A person whom a record is about. A `user` is one of your staff, and can't be erased. */
export type Subject = components['schemas']['Subject'];
export type FactRetention = components['schemas']['FactRetention'];
export type FactAuthor = components['schemas']['FactAuthor'];
export type FactOrigin = components['schemas']['FactOrigin'];
export type Fact = components['schemas']['Fact'];
export type CompleteApprovalBody = components['schemas']['CompleteApprovalBody'];
export type CompleteApprovalResult = components['schemas']['CompleteApprovalResult'];
export type BlobId = components['schemas']['BlobId'];
/** A SHA-256 in hex. */
export type ArtifactHash = components['schemas']['ArtifactHash'];
/** 16 KiB of JSON at most. */
export type ArtifactTags = components['schemas']['ArtifactTags'];
export type Artifact = components['schemas']['Artifact'];
export type ArtifactPage = components['schemas']['ArtifactPage'];
export type ArtifactName = components['schemas']['ArtifactName'];
/** A media type, as in `text/csv`. */
export type ArtifactContentType = components['schemas']['ArtifactContentType'];
export type UploadArtifactBody = components['schemas']['UploadArtifactBody'];
export type DeleteArtifactResult = components['schemas']['DeleteArtifactResult'];
/** What happened, as in `person-added`. */
export type AuditKind = components['schemas']['AuditKind'];
export type AuditOutcome = components['schemas']['AuditOutcome'];
export type CreateAuditEventBody = components['schemas']['CreateAuditEventBody'];
export type AuditEventReceipt = components['schemas']['AuditEventReceipt'];
export type AuthzOutcome = components['schemas']['AuthzOutcome'];
export type AuthzDecision = components['schemas']['AuthzDecision'];
export type AuthzDecisionPage = components['schemas']['AuthzDecisionPage'];
export type EvidenceActor = components['schemas']['EvidenceActor'];
export type EvidenceProvenanceRef = components['schemas']['EvidenceProvenanceRef'];
export type ComplianceEvidence = components['schemas']['ComplianceEvidence'];
export type ComplianceEvidencePage = components['schemas']['ComplianceEvidencePage'];
export type EvidenceFilter = components['schemas']['EvidenceFilter'];
export type ExportEvidenceBody = components['schemas']['ExportEvidenceBody'];
export type SigningAlgorithm = components['schemas']['SigningAlgorithm'];
/** A document and its signature. The signature covers `bundle` alone, so read the facts from there. */
export type SignedBundle = components['schemas']['SignedBundle'];
export type ExportSigningKey = components['schemas']['ExportSigningKey'];
export type ExportSigningKeyList = components['schemas']['ExportSigningKeyList'];
export type ConversationStatus = components['schemas']['ConversationStatus'];
export type ConversationId = components['schemas']['ConversationId'];
export type Conversation = components['schemas']['Conversation'];
export type ConversationPage = components['schemas']['ConversationPage'];
export type OpenConversationBody = components['schemas']['OpenConversationBody'];
export type SearchConversationsBody = components['schemas']['SearchConversationsBody'];
export type SearchQuery = components['schemas']['SearchQuery'];
/** A vector from your embedding model. All of a tenant's vectors have one length. */
export type Embedding = components['schemas']['Embedding'];
export type RecallBody = components['schemas']['RecallBody'];
export type MessageRole = components['schemas']['MessageRole'];
export type Message = components['schemas']['Message'];
export type RecalledMessage = components['schemas']['RecalledMessage'];
export type RecallResult = components['schemas']['RecallResult'];
export type MessagePage = components['schemas']['MessagePage'];
export type ErasureId = components['schemas']['ErasureId'];
export type ErasureSelectorKind = components['schemas']['ErasureSelectorKind'];
/** A person. `participant` is an end user of your app; `external` is someone whom facts or runs name as a subject. */
export type ErasureSubject = components['schemas']['ErasureSubject'];
/** Whom or what to erase. Give exactly one field. */
export type ErasureSelector = components['schemas']['ErasureSelector'];
export type ErasureStatus = components['schemas']['ErasureStatus'];
export type ErasurePhase = components['schemas']['ErasurePhase'];
/** The shared flow that an erasure waits, or waited, for. */
export type ErasureWait = components['schemas']['ErasureWait'];
export type MemoryErasure = components['schemas']['MemoryErasure'];
export type MemoryErasurePage = components['schemas']['MemoryErasurePage'];
export type ErasureWarning = components['schemas']['ErasureWarning'];
export type MemoryErasureCreated = components['schemas']['MemoryErasureCreated'];
export type LedgerEntry = components['schemas']['LedgerEntry'];
export type ErasureLedger = components['schemas']['ErasureLedger'];
export type ReplayErasuresBody = components['schemas']['ReplayErasuresBody'];
export type UnmatchedErasure = components['schemas']['UnmatchedErasure'];
export type ReplayErasuresResult = components['schemas']['ReplayErasuresResult'];
export type ResumeErasureBody = components['schemas']['ResumeErasureBody'];
/** Give `agentId` or `flowId`. */
export type BuildTestSetBody = components['schemas']['BuildTestSetBody'];
export type TestSet = components['schemas']['TestSet'];
export type TestSetPage = components['schemas']['TestSetPage'];
/** The agent or flow that made the run. */
export type JudgedSubject = components['schemas']['JudgedSubject'];
export type Verdict = components['schemas']['Verdict'];
export type EvalCaseReason = components['schemas']['EvalCaseReason'];
export type EvalCaseItem = components['schemas']['EvalCaseItem'];
/** An erased case has a null input and output, and no items. */
export type EvalCase = components['schemas']['EvalCase'];
export type EvalCasePage = components['schemas']['EvalCasePage'];
export type UnregisterTestSetResult = components['schemas']['UnregisterTestSetResult'];
export type ReinstateTestSetResult = components['schemas']['ReinstateTestSetResult'];
export type Proposal = components['schemas']['Proposal'];
export type ProposalPage = components['schemas']['ProposalPage'];
export type CreateProposalBody = components['schemas']['CreateProposalBody'];
export type EvalAgentRef = components['schemas']['EvalAgentRef'];
export type EvalFlowRef = components['schemas']['EvalFlowRef'];
/** Name the candidate with `agentRef` or `flowRef`. */
export type StartEvalRunBody = components['schemas']['StartEvalRunBody'];
export type StartEvalRunResult = components['schemas']['StartEvalRunResult'];
export type EvalCandidate = components['schemas']['EvalCandidate'];
export type EvalRunStatus = components['schemas']['EvalRunStatus'];
export type EvalSuiteRef = components['schemas']['EvalSuiteRef'];
/** Means over the scored cases that are not erased. */
export type EvalMetrics = components['schemas']['EvalMetrics'];
export type EvalSummary = components['schemas']['EvalSummary'];
export type EvalCaseScore = components['schemas']['EvalCaseScore'];
export type EvalRunResult = components['schemas']['EvalRunResult'];
export type EvalRun = components['schemas']['EvalRun'];
export type EvalRunPage = components['schemas']['EvalRunPage'];
export type EvalResult = components['schemas']['EvalResult'];
export type EvalResultPage = components['schemas']['EvalResultPage'];
/** Give `score` or `error`. The text is erased with this case's run, so it must not quote other cases. */
export type EvalResultInput = components['schemas']['EvalResultInput'];
export type RecordEvalResultsBody = components['schemas']['RecordEvalResultsBody'];
export type RecordEvalResultsResult = components['schemas']['RecordEvalResultsResult'];
export type FactPage = components['schemas']['FactPage'];
export type WriteFactBody = components['schemas']['WriteFactBody'];
export type Revision = components['schemas']['Revision'];
export type FactRevisions = components['schemas']['FactRevisions'];
export type MemoryLogEntry = components['schemas']['MemoryLogEntry'];
export type MemoryLogEntryPage = components['schemas']['MemoryLogEntryPage'];
export type SupersedeFactBody = components['schemas']['SupersedeFactBody'];
export type VerifyFactBody = components['schemas']['VerifyFactBody'];
export type SetFactHoldBody = components['schemas']['SetFactHoldBody'];
export type RetrieveBody = components['schemas']['RetrieveBody'];
export type RetrievedFact = components['schemas']['RetrievedFact'];
export type RetrieveResult = components['schemas']['RetrieveResult'];
/** A part of a run's output. `key` outlives an erasure, so keep people's words out of it. */
export type JudgedItem = components['schemas']['JudgedItem'];
/** Whose API key sent the judgment. */
export type Judge = components['schemas']['Judge'];
export type Judgment = components['schemas']['Judgment'];
export type JudgmentPage = components['schemas']['JudgmentPage'];
export type CreateJudgmentBody = components['schemas']['CreateJudgmentBody'];
/** The copy of a judged run. Its input and output are null once the run is erased. */
export type JudgedRun = components['schemas']['JudgedRun'];
export type JudgmentDetail = components['schemas']['JudgmentDetail'];
export type UnregisterJudgmentResult = components['schemas']['UnregisterJudgmentResult'];
/** Whose runs the class may judge. `agentId` goes with the kind `agent`. */
export type JudgeClassScope = components['schemas']['JudgeClassScope'];
export type JudgeClass = components['schemas']['JudgeClass'];
export type JudgeClassPage = components['schemas']['JudgeClassPage'];
export type CreateJudgeClassBody = components['schemas']['CreateJudgeClassBody'];
export type UpdateJudgeClassBody = components['schemas']['UpdateJudgeClassBody'];
export type UnregisterJudgeClassResult = components['schemas']['UnregisterJudgeClassResult'];
/** Which completed runs a rule takes. Give `agentIds`, `flowIds` or neither. Replays and eval runs never match. */
export type JudgingMatch = components['schemas']['JudgingMatch'];
export type JudgingRule = components['schemas']['JudgingRule'];
export type JudgingRulePage = components['schemas']['JudgingRulePage'];
export type CreateJudgingRuleBody = components['schemas']['CreateJudgingRuleBody'];
export type UpdateJudgingRuleBody = components['schemas']['UpdateJudgingRuleBody'];
export type JudgingRuleGroup = components['schemas']['JudgingRuleGroup'];
export type JudgingRuleResults = components['schemas']['JudgingRuleResults'];
export type JudgingState = components['schemas']['JudgingState'];
export type RunStatus = components['schemas']['RunStatus'];
export type JudgingRuleRef = components['schemas']['JudgingRuleRef'];
export type JudgingClassCount = components['schemas']['JudgingClassCount'];
export type JudgingProgress = components['schemas']['JudgingProgress'];
export type JudgingActions = components['schemas']['JudgingActions'];
export type JudgingItem = components['schemas']['JudgingItem'];
export type JudgingItemPage = components['schemas']['JudgingItemPage'];
export type DismissJudgingItemBody = components['schemas']['DismissJudgingItemBody'];
export type ObservationStatus = components['schemas']['ObservationStatus'];
export type ObservedRun = components['schemas']['ObservedRun'];
export type Observation = components['schemas']['Observation'];
export type ObservationPage = components['schemas']['ObservationPage'];
export type ModelUsage = components['schemas']['ModelUsage'];
export type ModelCallError = components['schemas']['ModelCallError'];
export type CostRecord = components['schemas']['CostRecord'];
export type CostRecordPage = components['schemas']['CostRecordPage'];
export type DeliveryStatus = components['schemas']['DeliveryStatus'];
export type DeliveryEvent = components['schemas']['DeliveryEvent'];
export type OutboundDelivery = components['schemas']['OutboundDelivery'];
export type OutboundDeliveryPage = components['schemas']['OutboundDeliveryPage'];
/** This server applies `retention`. It stores `model-routing`, `tool-errors` and `hitl` for your app to read, and refuses the rest. */
export type PolicyKind = components['schemas']['PolicyKind'];
export type PolicyId = components['schemas']['PolicyId'];
/** Three numbers, compared as numbers. */
export type PolicyVersion = components['schemas']['PolicyVersion'];
export type Policy = components['schemas']['Policy'];
export type PolicyPage = components['schemas']['PolicyPage'];
/** A kind of record. `*` is for policies alone, and covers each domain that has none of its own, except `memory` and `conversation`. */
export type RetentionDomain = components['schemas']['RetentionDomain'];
/** The `spec` of a retention policy. */
export type RetentionPolicySpec = components['schemas']['RetentionPolicySpec'];
export type WrappedRetentionPolicySpec = components['schemas']['WrappedRetentionPolicySpec'];
export type PublishPolicyBody = components['schemas']['PublishPolicyBody'];
export type PublishPolicyResult = components['schemas']['PublishPolicyResult'];
export type UnregisterPolicyResult = components['schemas']['UnregisterPolicyResult'];
export type ReinstatePolicyResult = components['schemas']['ReinstatePolicyResult'];
export type Health = components['schemas']['Health'];
export type Readiness = components['schemas']['Readiness'];
export type ErasurePreview = components['schemas']['ErasurePreview'];
export type ErasureLookup = components['schemas']['ErasureLookup'];
/** Something that keeps erased bytes in the database's files. */
export type ScrubObstacle = components['schemas']['ScrubObstacle'];
export type ScrubResult = components['schemas']['ScrubResult'];
export type ScrubState = components['schemas']['ScrubState'];
export type OpenErasure = components['schemas']['OpenErasure'];
export type DoctorReport = components['schemas']['DoctorReport'];
export type RegistryDomain = components['schemas']['RegistryDomain'];
export type RegistryEntry = components['schemas']['RegistryEntry'];
export type RegistryEntryPage = components['schemas']['RegistryEntryPage'];
export type RegisterEntryBody = components['schemas']['RegisterEntryBody'];
export type RegistryVersionBody = components['schemas']['RegistryVersionBody'];
export type RetentionScheduledItem = components['schemas']['RetentionScheduledItem'];
/** Several policies for one domain. Unregister all but one. */
export type RetentionPolicyConflict = components['schemas']['RetentionPolicyConflict'];
export type RetentionScheduledPage = components['schemas']['RetentionScheduledPage'];
export type RetentionSweepBody = components['schemas']['RetentionSweepBody'];
export type RetentionDomainSweep = components['schemas']['RetentionDomainSweep'];
export type RetentionSweepResult = components['schemas']['RetentionSweepResult'];
export type RetentionSweepDomainBody = components['schemas']['RetentionSweepDomainBody'];
export type RunAgent = components['schemas']['RunAgent'];
/** What started a run that no app began. */
export type RunTrigger = components['schemas']['RunTrigger'];
export type RunFailure = components['schemas']['RunFailure'];
export type Run = components['schemas']['Run'];
export type RunPage = components['schemas']['RunPage'];
/** Give `agent` or `flow`. The name need not be registered. */
export type BeginRunBody = components['schemas']['BeginRunBody'];
/** A message of the run's conversation. */
export type MessageRecord = components['schemas']['MessageRecord'];
/** A step of the run. `kind` and `nodeId` outlive an erasure, so keep people's words in `payload`. */
export type JournalRecord = components['schemas']['JournalRecord'];
export type SnapshotRecord = components['schemas']['SnapshotRecord'];
export type ProvenanceNode = components['schemas']['ProvenanceNode'];
export type ProvenanceEdge = components['schemas']['ProvenanceEdge'];
export type ProvenanceDag = components['schemas']['ProvenanceDag'];
export type ProvenanceRecord = components['schemas']['ProvenanceRecord'];
/** How an agent's turn went. An erasure clears `failureDetail` and `violations`. */
export type ObservationRecord = components['schemas']['ObservationRecord'];
/** A call to a model. An erasure clears `error`, and the rest stays for good. */
export type ModelCallRecord = components['schemas']['ModelCallRecord'];
/** A webhook that your app sent about the run. An erasure clears `lastError`. */
export type DeliveryRecord = components['schemas']['DeliveryRecord'];
/** A guardrail blocked a step's answer, or let it through with a violation. It makes one audit event per guardrail, run and step, and takes no text. */
export type GuardrailViolationRecord = components['schemas']['GuardrailViolationRecord'];
export type RunRecord = components['schemas']['RunRecord'];
export type RecordRunBody = components['schemas']['RecordRunBody'];
export type RecordRunResult = components['schemas']['RecordRunResult'];
/** `subjectKind` and `title` outlive an erasure, so keep people's words in `subjectRef`. */
export type ApprovalRequest = components['schemas']['ApprovalRequest'];
export type SuspendRunBody = components['schemas']['SuspendRunBody'];
export type SuspendRunResult = components['schemas']['SuspendRunResult'];
export type ResumeRunBody = components['schemas']['ResumeRunBody'];
export type ResumedRun = components['schemas']['ResumedRun'];
export type EndRunBody = components['schemas']['EndRunBody'];
export type JournalEntry = components['schemas']['JournalEntry'];
export type JournalEntryPage = components['schemas']['JournalEntryPage'];
export type FlowRef = components['schemas']['FlowRef'];
export type Provenance = components['schemas']['Provenance'];
export type HeaderName = components['schemas']['HeaderName'];
/** Where and how the sender writes its HMAC-SHA256. */
export type WebhookSignature = components['schemas']['WebhookSignature'];
/** The field of the event that holds a person's id. Their erasure then reaches the run. */
export type WebhookSubject = components['schemas']['WebhookSubject'];
export type WebhookTrigger = components['schemas']['WebhookTrigger'];
export type WebhookTriggerPage = components['schemas']['WebhookTriggerPage'];
export type CreateWebhookTriggerBody = components['schemas']['CreateWebhookTriggerBody'];
export type UpdateWebhookTriggerBody = components['schemas']['UpdateWebhookTriggerBody'];
export type WebhookFire = components['schemas']['WebhookFire'];
export type WebhookFirePage = components['schemas']['WebhookFirePage'];
/** Any JSON object. It becomes the run's input. */
export type WebhookEvent = components['schemas']['WebhookEvent'];
export type WebhookReceipt = components['schemas']['WebhookReceipt'];
