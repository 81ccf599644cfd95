// Generated from openapi.yaml by `npm run generate`. Do not edit.
import * as z from 'zod';

const fieldCount = (least: number, most: number): [(value: object) => boolean, string] => [
  (value) => {
    const count = Object.values(value).filter((field) => field !== undefined).length;
    return count >= least && count <= most;
  },
  `must have ${least === most ? `exactly ${least}` : `${least} to ${most}`} of its fields`,
];

const ifThen = (condition: z.ZodType, consequence: z.ZodType) => (value: unknown, context: z.RefinementCtx): void => {
  if (!condition.safeParse(value).success) return;
  for (const issue of consequence.safeParse(value).error?.issues ?? []) context.addIssue({ ...issue });
};

export const Identity = z.looseObject({
  tenantId: z.guid(),
  scopes: z.array(z.string()),
  tenantAdmin: z.boolean().optional(),
  actor: z.string().optional(),
  userId: z.string().optional(),
});

export const ErrorDetail = z.looseObject({
  code: z.string(),
  message: z.string(),
  details: z.looseObject({}).optional(),
  requestId: z.string(),
});

export const ErrorResponse = z.looseObject({
  error: ErrorDetail,
});

export const TokenId = z.guid();

/** A member records and reads turns and facts. All else takes an admin. */
export const TokenRole = z.enum(["admin","member"]);

/** An id that your app chose. It is compared exactly. */
export const ExternalId = z.string().min(1).max(256).regex(/\S/u);

export const Principal = z.strictObject({
  kind: z.enum(["user","service-account"]),
  id: ExternalId,
});

export const ApiToken = z.looseObject({
  tokenId: TokenId,
  role: TokenRole,
  capabilities: z.array(z.string()),
  principal: Principal.optional(),
  label: z.string().optional(),
  createdBy: z.string().optional(),
  createdAt: z.iso.datetime({ offset: true }),
  expiresAt: z.iso.datetime({ offset: true }).optional(),
  revokedAt: z.iso.datetime({ offset: true }).optional(),
});

export const ApiTokenPage = z.looseObject({
  data: z.array(ApiToken),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const MintTokenBody = z.strictObject({
  role: TokenRole.optional(),
  for: Principal.optional(),
  label: z.string().min(1).max(256).optional(),
  expiresAt: z.iso.datetime({ offset: true }).optional(),
});

export const MintedToken = z.looseObject({
  tokenId: TokenId,
  role: TokenRole,
  capabilities: z.array(z.string()),
  principal: Principal.optional(),
  label: z.string().optional(),
  createdBy: z.string().optional(),
  createdAt: z.iso.datetime({ offset: true }),
  expiresAt: z.iso.datetime({ offset: true }).optional(),
  revokedAt: z.iso.datetime({ offset: true }).optional(),
  token: z.string().optional(),
});

export const RevokeTokenResult = z.looseObject({
  tokenId: TokenId,
  revoked: z.literal(true),
});

export const CreateTenantBody = z.strictObject({
  name: z.string().min(1).max(256),
});

export const CreatedTenant = z.looseObject({
  tenantId: z.guid(),
  token: z.string().optional(),
});

export const ApprovalStatus = z.enum(["pending","assigned","in_review","approved","rejected","escalated","expired","withdrawn"]);

export const ApprovalId = z.guid();

export const RunId = z.guid();

export const RunRef = z.looseObject({
  runId: RunId,
});

export const ApprovalVerdict = z.enum(["approve","reject","withdraw"]);

export const ApprovalDecision = z.looseObject({
  id: z.guid().optional(),
  approvalId: ApprovalId.optional(),
  decision: ApprovalVerdict,
  reviewerId: z.string(),
  reviewerRoleAtDecision: z.string(),
  decidedBy: z.string().optional(),
  decidedAt: z.iso.datetime({ offset: true }),
  rationale: z.string().optional(),
});

export const Approval = z.looseObject({
  id: ApprovalId,
  tenantId: z.guid(),
  subjectKind: z.string(),
  subjectRef: z.looseObject({}),
  title: z.string().optional(),
  requiredRole: z.enum(["standard","senior","admin"]),
  status: ApprovalStatus,
  provenanceRef: RunRef.optional(),
  waitTokenId: z.guid().optional(),
  requestedBy: z.string().optional(),
  decision: ApprovalDecision.optional(),
  withdrawnBecause: z.enum(["run-cancelled","run-ended"]).optional(),
  createdAt: z.iso.datetime({ offset: true }),
  updatedAt: z.iso.datetime({ offset: true }),
  decidedAt: z.iso.datetime({ offset: true }).optional(),
});

export const ApprovalPage = z.looseObject({
  data: z.array(Approval),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const FactId = z.guid();

/** Where a fact applies. Other keys are stored as given, and an erasure does not search by them. */
export const FactScope = z.looseObject({
  tenantId: z.guid().optional(),
  projectId: z.guid().optional(),
  participantId: ExternalId.optional(),
  threadId: ExternalId.optional(),
  userId: ExternalId.optional(),
  orgId: ExternalId.optional(),
  sessionId: ExternalId.optional(),
});

/** A person whom a record is about. A `user` is one of your staff, and can't be erased. */
export const Subject = z.strictObject({
  kind: z.enum(["participant","user","external"]),
  id: ExternalId,
});

export const FactRetention = z.strictObject({
  keepUntil: z.iso.datetime({ offset: true }).optional(),
  keepDays: z.int().min(1).max(365000).optional(),
  legalHold: z.boolean().optional(),
});

export const FactAuthor = z.looseObject({
  kind: z.enum(["user","service","agent"]),
  id: z.string(),
  agentVersion: z.string().optional(),
});

export const FactOrigin = z.strictObject({
  runId: RunId,
  stepId: z.string().min(1).max(256).optional(),
  toolCallId: z.string().min(1).max(256).optional(),
});

export const Fact = z.looseObject({
  id: FactId,
  type: z.string(),
  version: z.int().min(1),
  scope: FactScope,
  content: z.unknown().optional(),
  contentHash: z.string().optional(),
  size: z.int().optional(),
  subjects: z.array(Subject).optional(),
  retention: FactRetention.optional(),
  expiresAt: z.iso.datetime({ offset: true }).optional(),
  revisionId: z.guid().optional(),
  supersedes: z.guid().optional(),
  trust: z.enum(["asserted","unverified","verified"]).optional(),
  verifiedBy: z.string().optional(),
  verifiedAt: z.iso.datetime({ offset: true }).optional(),
  attributedTo: FactAuthor.optional(),
  generatedBy: FactOrigin.optional(),
  derivedFrom: z.array(FactId).optional(),
  review: z.enum(["pending"]).optional(),
  validFrom: z.iso.datetime({ offset: true }).optional(),
  validUntil: z.iso.datetime({ offset: true }).optional(),
  observedAt: z.iso.datetime({ offset: true }).optional(),
  invalidatedAt: z.iso.datetime({ offset: true }).optional(),
  invalidatedBy: z.string().optional(),
  invalidationReason: z.enum(["superseded","deleted","erased","expired"]).optional(),
  createdAt: z.iso.datetime({ offset: true }),
  updatedAt: z.iso.datetime({ offset: true }).optional(),
});

export const CompleteApprovalBody = z.strictObject({
  decision: ApprovalVerdict,
  rationale: z.string().max(20000).optional(),
  value: z.unknown().optional(),
});

export const CompleteApprovalResult = z.looseObject({
  kind: z.enum(["terminal"]),
  approval: Approval,
  decision: ApprovalDecision,
  waitpointResolved: z.boolean(),
});

export const BlobId = z.guid();

/** A SHA-256 in hex. */
export const ArtifactHash = z.string().regex(/^[0-9a-fA-F]{64}$/u);

/** 16 KiB of JSON at most. */
export const ArtifactTags = z.looseObject({}).catchall(z.string());

export const Artifact = z.looseObject({
  blobId: BlobId,
  tenantId: z.guid(),
  name: z.string(),
  contentType: z.string(),
  size: z.int(),
  hash: ArtifactHash,
  tags: ArtifactTags,
  createdAt: z.iso.datetime({ offset: true }),
  ownerRunId: RunId.optional(),
  projectId: z.guid().optional(),
  createdBy: z.string().optional(),
});

export const ArtifactPage = z.looseObject({
  data: z.array(Artifact),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const ArtifactName = z.string().min(1).max(255);

/** A media type, as in `text/csv`. */
export const ArtifactContentType = z.string().max(255).regex(/^[\w!#$&^.+-]+\/[\w!#$&^.+-]+( *;[ -~]*)?$/u);

export const UploadArtifactBody = z.strictObject({
  file: z.instanceof(Blob),
  name: ArtifactName.optional(),
  contentType: ArtifactContentType.optional(),
  tags: ArtifactTags.optional(),
  ownerRunId: RunId.optional(),
  projectId: z.guid().optional(),
  expectedHash: ArtifactHash.optional(),
});

export const DeleteArtifactResult = z.looseObject({
  blobId: BlobId,
  deleted: z.boolean(),
});

/** What happened, as in `person-added`. */
export const AuditKind = z.string().max(128).regex(/^[A-Za-z0-9][A-Za-z0-9_.:-]*$/u);

export const AuditOutcome = z.enum(["allowed","denied","succeeded","failed","escalated"]);

export const CreateAuditEventBody = z.strictObject({
  kind: AuditKind,
  outcome: AuditOutcome.optional(),
  runId: RunId.optional(),
  participantId: ExternalId.optional(),
  evidence: z.looseObject({}).optional(),
});

export const AuditEventReceipt = z.looseObject({
  id: z.guid(),
  kind: z.string(),
  timestamp: z.iso.datetime({ offset: true }),
});

export const AuthzOutcome = z.enum(["allowed","denied"]);

export const AuthzDecision = z.looseObject({
  id: z.string(),
  tenantId: z.guid(),
  timestamp: z.iso.datetime({ offset: true }),
  actorSubject: z.string(),
  action: z.string(),
  resource: z.string(),
  outcome: AuthzOutcome,
  reason: z.string(),
  onBehalfSubject: z.string().optional(),
  evidence: z.looseObject({}).optional(),
  runId: RunId.optional(),
});

export const AuthzDecisionPage = z.looseObject({
  data: z.array(AuthzDecision),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const EvidenceActor = z.looseObject({
  kind: z.enum(["user","agent","system","admin","external"]),
  id: z.string(),
});

export const EvidenceProvenanceRef = z.looseObject({
  runId: RunId.optional(),
});

export const ComplianceEvidence = z.looseObject({
  id: z.string(),
  tenantId: z.guid(),
  kind: z.string(),
  timestamp: z.iso.datetime({ offset: true }),
  payload: z.looseObject({}),
  outcome: AuditOutcome.optional(),
  actor: EvidenceActor.optional(),
  actorSubject: z.string().optional(),
  provenanceRef: EvidenceProvenanceRef.optional(),
  agentId: z.string().optional(),
  flowId: z.string().optional(),
  reportedByApp: z.boolean().optional(),
});

export const ComplianceEvidencePage = z.looseObject({
  data: z.array(ComplianceEvidence),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const EvidenceFilter = z.strictObject({
  kind: AuditKind.optional(),
  runId: RunId.optional(),
  agentId: z.string().min(1).max(256).optional(),
  flowId: z.string().min(1).max(256).optional(),
  from: z.iso.datetime({ offset: true }).optional(),
  to: z.iso.datetime({ offset: true }).optional(),
});

export const ExportEvidenceBody = z.strictObject({
  signingKeyId: z.string().min(1).max(256).optional(),
  filter: EvidenceFilter.optional(),
});

export const SigningAlgorithm = z.enum(["ed25519","ecdsa-p256-sha256"]);

/** A document and its signature. The signature covers `bundle` alone, so read the facts from there. */
export const SignedBundle = z.looseObject({
  tenantId: z.guid(),
  kind: z.enum(["compliance","erasure-receipt"]),
  bundle: z.string(),
  bundleSchemaVersion: z.string(),
  algorithm: SigningAlgorithm,
  signingKeyId: z.string(),
  signature: z.string(),
  publicKey: z.string(),
  canonicalization: z.enum(["sorted-key-json"]),
  exportedAt: z.iso.datetime({ offset: true }),
});

export const ExportSigningKey = z.looseObject({
  keyId: z.string(),
  algorithm: SigningAlgorithm,
  publicKeyPem: z.string(),
  fingerprint: z.string(),
  active: z.boolean(),
});

export const ExportSigningKeyList = z.looseObject({
  data: z.array(ExportSigningKey),
});

export const ConversationStatus = z.enum(["open","closed"]);

export const ConversationId = z.guid();

export const Conversation = z.looseObject({
  id: ConversationId,
  tenantId: z.guid(),
  projectId: z.guid().optional(),
  agentId: z.string(),
  agentVersion: z.string(),
  title: z.string(),
  scope: z.looseObject({}),
  metadata: z.looseObject({}).optional(),
  participantId: z.string().optional(),
  status: ConversationStatus,
  turnCount: z.int(),
  openedBy: z.string().optional(),
  openedAt: z.iso.datetime({ offset: true }),
  lastMessageAt: z.iso.datetime({ offset: true }).optional(),
  closedAt: z.iso.datetime({ offset: true }).optional(),
  unregisteredAt: z.iso.datetime({ offset: true }).optional(),
});

export const ConversationPage = z.looseObject({
  data: z.array(Conversation),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const OpenConversationBody = z.strictObject({
  agentId: z.string().min(1).max(256),
  agentVersion: z.string().min(1).max(256),
  participantId: ExternalId.optional(),
  title: z.string().max(4000).optional(),
  projectId: z.guid().optional(),
  scope: FactScope.optional(),
  metadata: z.looseObject({}).optional(),
});

export const SearchConversationsBody = z.strictObject({
  participantId: ExternalId,
  limit: z.int().optional(),
  cursor: z.string().optional(),
});

export const SearchQuery = z.string().min(1).max(20000);

/** A vector from your embedding model. All of a tenant's vectors have one length. */
export const Embedding = z.array(z.number()).min(1).max(16000);

export const RecallBody = z.strictObject({
  query: SearchQuery.optional(),
  embedding: Embedding.optional(),
  participantId: ExternalId.optional(),
  limit: z.int().min(1).max(100).optional(),
});

export const MessageRole = z.enum(["user","agent","tool","system"]);

export const Message = z.looseObject({
  sequence: z.int(),
  role: MessageRole,
  content: z.unknown(),
  runId: RunId.optional(),
  createdAt: z.iso.datetime({ offset: true }),
});

export const RecalledMessage = z.looseObject({
  conversationId: ConversationId,
  message: Message,
  score: z.number(),
});

export const RecallResult = z.looseObject({
  results: z.array(RecalledMessage),
});

export const MessagePage = z.looseObject({
  data: z.array(Message),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const ErasureId = z.guid();

export const ErasureSelectorKind = z.enum(["fact","participant","external","conversation"]);

/** A person. `participant` is an end user of your app; `external` is someone whom facts or runs name as a subject. */
export const ErasureSubject = z.strictObject({
  kind: z.enum(["participant","external"]),
  id: ExternalId,
});

/** Whom or what to erase. Give exactly one field. */
export const ErasureSelector = z.strictObject({
  subject: ErasureSubject.optional(),
  conversationId: ExternalId.optional(),
  factId: ExternalId.optional(),
}).refine(...fieldCount(1, 1));

export const ErasureStatus = z.enum(["pending","running","waiting-on-run","completed","failed"]);

export const ErasurePhase = z.enum(["seed","expand","settle","erase","done"]);

/** The shared flow that an erasure waits, or waited, for. */
export const ErasureWait = z.looseObject({
  runId: RunId,
  until: z.iso.datetime({ offset: true }).optional(),
});

export const MemoryErasure = z.looseObject({
  id: ErasureId,
  selectorKind: ErasureSelectorKind,
  selector: ErasureSelector.optional(),
  status: ErasureStatus,
  phase: ErasurePhase,
  requestedBy: z.string(),
  matchable: z.boolean(),
  counts: z.looseObject({}).catchall(z.int()),
  attempts: z.int().min(0),
  lastError: z.string().optional(),
  waitingOn: ErasureWait.optional(),
  forced: z.literal(true).optional(),
  settleRoundsCapped: z.literal(true).optional(),
  createdAt: z.iso.datetime({ offset: true }),
  startedAt: z.iso.datetime({ offset: true }).optional(),
  completedAt: z.iso.datetime({ offset: true }).optional(),
  replayedAt: z.iso.datetime({ offset: true }).optional(),
  scrubbedAt: z.iso.datetime({ offset: true }).optional(),
});

export const MemoryErasurePage = z.looseObject({
  data: z.array(MemoryErasure),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const ErasureWarning = z.looseObject({
  code: z.enum(["erasure-unmatchable"]),
  message: z.string(),
});

export const MemoryErasureCreated = z.looseObject({
  id: ErasureId,
  selectorKind: ErasureSelectorKind,
  selector: ErasureSelector.optional(),
  status: ErasureStatus,
  phase: ErasurePhase,
  requestedBy: z.string(),
  matchable: z.boolean(),
  counts: z.looseObject({}).catchall(z.int()),
  attempts: z.int().min(0),
  lastError: z.string().optional(),
  waitingOn: ErasureWait.optional(),
  forced: z.literal(true).optional(),
  settleRoundsCapped: z.literal(true).optional(),
  createdAt: z.iso.datetime({ offset: true }),
  startedAt: z.iso.datetime({ offset: true }).optional(),
  completedAt: z.iso.datetime({ offset: true }).optional(),
  replayedAt: z.iso.datetime({ offset: true }).optional(),
  scrubbedAt: z.iso.datetime({ offset: true }).optional(),
  warnings: z.array(ErasureWarning).optional(),
});

export const LedgerEntry = z.looseObject({
  id: ErasureId,
  selectorKind: ErasureSelectorKind,
  selectorHmac: z.string().regex(/^[0-9a-f]{64}$/u).optional(),
  keyId: ExternalId.optional(),
  requestedBy: ExternalId,
  status: ErasureStatus,
  createdAt: z.iso.datetime({ offset: true }),
  completedAt: z.iso.datetime({ offset: true }).optional(),
});

export const ErasureLedger = z.looseObject({
  data: z.array(LedgerEntry),
});

export const ReplayErasuresBody = z.strictObject({
  erasures: z.array(LedgerEntry).max(10000),
});

export const UnmatchedErasure = z.looseObject({
  id: ErasureId,
  reason: z.enum(["no-keyed-hash","unknown-key"]),
});

export const ReplayErasuresResult = z.looseObject({
  replayed: z.array(ErasureId),
  restored: z.array(ErasureId),
  unmatched: z.array(UnmatchedErasure),
});

export const ResumeErasureBody = z.strictObject({
  force: z.boolean().optional(),
});

/** Give `agentId` or `flowId`. */
export const BuildTestSetBody = z.strictObject({
  version: z.string().min(1).max(256),
  agentId: z.string().min(1).max(256).optional(),
  flowId: z.string().min(1).max(256).optional(),
  projectId: z.guid().optional(),
  maxCases: z.int().min(1).max(10000).optional(),
});

export const TestSet = z.looseObject({
  suiteId: z.string(),
  version: z.string(),
  kind: z.enum(["judged"]),
  caseCount: z.int(),
  truncated: z.boolean(),
  createdAt: z.iso.datetime({ offset: true }).optional(),
});

export const TestSetPage = z.looseObject({
  data: z.array(TestSet),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

/** The agent or flow that made the run. */
export const JudgedSubject = z.looseObject({
  kind: z.enum(["agent","flow"]),
  id: z.string(),
  version: z.string(),
});

export const Verdict = z.enum(["yes","no"]);

export const EvalCaseReason = z.looseObject({
  verdict: Verdict,
  reason: z.string(),
});

export const EvalCaseItem = z.looseObject({
  key: z.string(),
  yes: z.int(),
  no: z.int(),
  yesWeight: z.number(),
  totalWeight: z.number(),
  reasons: z.array(EvalCaseReason),
});

/** An erased case has a null input and output, and no items. */
export const EvalCase = z.looseObject({
  caseId: RunId,
  subject: JudgedSubject,
  input: z.unknown(),
  output: z.unknown(),
  items: z.array(EvalCaseItem),
  erased: z.boolean().optional(),
});

export const EvalCasePage = z.looseObject({
  data: z.array(EvalCase),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const UnregisterTestSetResult = z.looseObject({
  suiteId: z.string(),
  version: z.string(),
  unregistered: z.boolean(),
});

export const ReinstateTestSetResult = z.looseObject({
  suiteId: z.string(),
  version: z.string(),
  wasTombstoned: z.boolean(),
});

export const Proposal = z.looseObject({
  id: z.guid(),
  suiteId: z.string(),
  suiteVersion: z.string(),
  draft: z.string(),
  hypothesis: z.string(),
  quotesCut: z.int(),
  createdBy: z.string(),
  createdAt: z.iso.datetime({ offset: true }),
});

export const ProposalPage = z.looseObject({
  data: z.array(Proposal),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const CreateProposalBody = z.strictObject({
  draft: z.string().min(1).max(50000),
  hypothesis: z.string().min(1).max(10000),
});

export const EvalAgentRef = z.strictObject({
  agentId: z.string().min(1).max(256),
  version: z.string().min(1).max(256).optional(),
});

export const EvalFlowRef = z.strictObject({
  flowId: z.string().min(1).max(256),
  version: z.string().min(1).max(256).optional(),
});

/** Name the candidate with `agentRef` or `flowRef`. */
export const StartEvalRunBody = z.strictObject({
  agentRef: EvalAgentRef.optional(),
  flowRef: EvalFlowRef.optional(),
  suiteVersion: z.string().min(1).max(256).optional(),
  projectId: z.guid().optional(),
});

export const StartEvalRunResult = z.looseObject({
  runId: z.guid(),
});

export const EvalCandidate = z.looseObject({
  kind: z.enum(["agent","flow"]),
  id: z.string(),
  version: z.string().optional(),
});

export const EvalRunStatus = z.enum(["running","completed","partial","failed"]);

export const EvalSuiteRef = z.looseObject({
  id: z.string(),
  version: z.string(),
});

/** Means over the scored cases that are not erased. */
export const EvalMetrics = z.looseObject({
  baseline: z.number().optional(),
  candidate: z.number().optional(),
});

export const EvalSummary = z.looseObject({
  evalRunId: z.guid(),
  status: EvalRunStatus,
  completedAt: z.iso.datetime({ offset: true }),
  suite: EvalSuiteRef,
  candidate: EvalCandidate,
  cases: z.int(),
  errors: z.int(),
  stopped: z.int(),
  erased: z.int().min(1).optional(),
  metrics: EvalMetrics,
});

export const EvalCaseScore = z.looseObject({
  caseId: RunId,
  baseline: z.number().optional(),
  score: z.number().optional(),
  failed: z.boolean().optional(),
  erased: z.boolean().optional(),
});

export const EvalRunResult = z.looseObject({
  summary: EvalSummary,
  perCase: z.array(EvalCaseScore),
});

export const EvalRun = z.looseObject({
  runId: z.guid(),
  tenantId: z.guid(),
  suiteId: z.string(),
  suiteVersion: z.string(),
  kind: z.enum(["judged"]),
  candidate: EvalCandidate.optional(),
  status: EvalRunStatus,
  dryRun: z.boolean(),
  startedAt: z.iso.datetime({ offset: true }),
  completedAt: z.iso.datetime({ offset: true }).optional(),
  result: EvalRunResult.optional(),
});

export const EvalRunPage = z.looseObject({
  data: z.array(EvalRun),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const EvalResult = z.looseObject({
  caseId: RunId,
  score: z.number().optional(),
  output: z.unknown().optional(),
  note: z.string().optional(),
  error: z.string().optional(),
  erased: z.boolean().optional(),
});

export const EvalResultPage = z.looseObject({
  data: z.array(EvalResult),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

/** Give `score` or `error`. The text is erased with this case's run, so it must not quote other cases. */
export const EvalResultInput = z.strictObject({
  caseId: RunId,
  score: z.number().min(0).max(1).optional(),
  output: z.unknown().optional(),
  note: z.string().max(20000).optional(),
  error: z.string().max(20000).optional(),
});

export const RecordEvalResultsBody = z.strictObject({
  results: z.array(EvalResultInput).max(1000),
});

export const RecordEvalResultsResult = z.looseObject({
  recorded: z.int(),
  erased: z.int(),
});

export const FactPage = z.looseObject({
  data: z.array(Fact),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const WriteFactBody = z.strictObject({
  content: z.unknown(),
  subjects: z.array(Subject).max(20).optional(),
  retention: FactRetention.optional(),
  contentHash: z.string().min(1).max(256).optional(),
  validFrom: z.iso.datetime({ offset: true }).optional(),
  validUntil: z.iso.datetime({ offset: true }).optional(),
  observedAt: z.iso.datetime({ offset: true }).optional(),
  embedding: Embedding.optional(),
  type: z.string().min(1).max(256),
  scope: FactScope,
  derivedFrom: z.array(FactId).max(1000).optional(),
  generatedBy: FactOrigin.optional(),
});

export const Revision = z.int().min(1).max(2147483647);

export const FactRevisions = z.looseObject({
  data: z.array(Fact),
});

export const MemoryLogEntry = z.looseObject({
  id: z.guid(),
  action: z.enum(["write","supersede","verify","delete","hold","release"]),
  version: z.int(),
  actor: z.string(),
  createdAt: z.iso.datetime({ offset: true }),
});

export const MemoryLogEntryPage = z.looseObject({
  data: z.array(MemoryLogEntry),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const SupersedeFactBody = z.strictObject({
  content: z.unknown(),
  subjects: z.array(Subject).max(20).optional(),
  retention: FactRetention.optional(),
  contentHash: z.string().min(1).max(256).optional(),
  validFrom: z.iso.datetime({ offset: true }).optional(),
  validUntil: z.iso.datetime({ offset: true }).optional(),
  observedAt: z.iso.datetime({ offset: true }).optional(),
  embedding: Embedding.optional(),
  expectVersion: Revision.optional(),
});

export const VerifyFactBody = z.strictObject({
  expectVersion: Revision.optional(),
});

export const SetFactHoldBody = z.strictObject({
  legalHold: z.boolean(),
});

export const RetrieveBody = z.strictObject({
  mode: z.enum(["list","keyword","semantic","both"]),
  query: SearchQuery.optional(),
  embedding: Embedding.optional(),
  type: z.string().min(1).max(256).optional(),
  scope: FactScope.optional(),
  limit: z.int().min(1).max(100).optional(),
});

export const RetrievedFact = z.looseObject({
  fact: Fact,
  score: z.number().optional(),
});

export const RetrieveResult = z.looseObject({
  results: z.array(RetrievedFact),
});

/** A part of a run's output. `key` outlives an erasure, so keep people's words out of it. */
export const JudgedItem = z.strictObject({
  key: z.string().min(1).max(256),
  pointer: z.string().max(1000).regex(/^(\/([^/~]|~[01])*)*$/u).optional(),
  rank: z.int().min(0).max(1000000).optional(),
});

/** Whose API key sent the judgment. */
export const Judge = z.looseObject({
  kind: z.enum(["user","service"]),
  id: z.string(),
});

export const Judgment = z.looseObject({
  id: z.guid(),
  tenantId: z.guid(),
  projectId: z.guid(),
  runId: RunId,
  subject: JudgedSubject,
  item: JudgedItem,
  verdict: Verdict,
  reason: z.string().optional(),
  judgeClassId: z.guid().optional(),
  assertedBy: Judge,
  participantId: z.string().optional(),
  createdAt: z.iso.datetime({ offset: true }),
});

export const JudgmentPage = z.looseObject({
  data: z.array(Judgment),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const CreateJudgmentBody = z.strictObject({
  runId: RunId,
  item: JudgedItem,
  verdict: Verdict,
  reason: z.string().max(4000).optional(),
  judgeClassId: z.guid().optional(),
  participantId: ExternalId.optional(),
});

/** The copy of a judged run. Its input and output are null once the run is erased. */
export const JudgedRun = z.looseObject({
  runId: RunId,
  subject: JudgedSubject,
  input: z.unknown(),
  output: z.unknown(),
  capturedAt: z.iso.datetime({ offset: true }),
});

export const JudgmentDetail = z.looseObject({
  id: z.guid(),
  tenantId: z.guid(),
  projectId: z.guid(),
  runId: RunId,
  subject: JudgedSubject,
  item: JudgedItem,
  verdict: Verdict,
  reason: z.string().optional(),
  judgeClassId: z.guid().optional(),
  assertedBy: Judge,
  participantId: z.string().optional(),
  createdAt: z.iso.datetime({ offset: true }),
  run: JudgedRun,
  itemValue: z.unknown().optional(),
});

export const UnregisterJudgmentResult = z.looseObject({
  judgmentId: z.guid(),
  unregistered: z.boolean(),
});

/** Whose runs the class may judge. `agentId` goes with the kind `agent`. */
export const JudgeClassScope = z.strictObject({
  kind: z.enum(["tenant","project","agent"]),
  projectId: z.guid().optional(),
  agentId: z.string().min(1).max(256).optional(),
});

export const JudgeClass = z.looseObject({
  id: z.guid(),
  tenantId: z.guid(),
  scope: JudgeClassScope,
  name: z.string(),
  weight: z.number(),
  description: z.string().optional(),
  createdAt: z.iso.datetime({ offset: true }),
  updatedAt: z.iso.datetime({ offset: true }),
  unregisteredAt: z.iso.datetime({ offset: true }).optional(),
});

export const JudgeClassPage = z.looseObject({
  data: z.array(JudgeClass),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const CreateJudgeClassBody = z.strictObject({
  scope: JudgeClassScope,
  name: z.string().min(1).max(100),
  weight: z.number().min(0).max(1000000),
  description: z.string().max(1000).optional(),
});

export const UpdateJudgeClassBody = z.strictObject({
  weight: z.number().min(0).max(1000000).optional(),
  description: z.string().max(1000).optional(),
});

export const UnregisterJudgeClassResult = z.looseObject({
  judgeClassId: z.guid(),
  unregistered: z.boolean(),
});

/** Which completed runs a rule takes. Give `agentIds`, `flowIds` or neither. Replays and eval runs never match. */
export const JudgingMatch = z.strictObject({
  agentIds: z.array(z.string().min(1).max(256)).min(1).max(100).optional(),
  flowIds: z.array(z.string().min(1).max(256)).min(1).max(100).optional(),
  versions: z.array(z.string().min(1).max(256)).min(1).max(100).optional(),
  includeDryRuns: z.boolean().optional(),
});

export const JudgingRule = z.looseObject({
  ruleId: z.guid(),
  projectId: z.guid(),
  version: z.int(),
  name: z.string(),
  when: JudgingMatch,
  sample: z.number(),
  maxOpen: z.int().optional(),
  judgeClassId: z.guid().optional(),
  enabled: z.boolean(),
  createdAt: z.iso.datetime({ offset: true }),
});

export const JudgingRulePage = z.looseObject({
  data: z.array(JudgingRule),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const CreateJudgingRuleBody = z.strictObject({
  name: z.string().min(1).max(256),
  when: JudgingMatch.optional(),
  sample: z.number().max(1).optional(),
  maxOpen: z.int().min(1).max(10000).optional(),
  judgeClassId: z.guid().optional(),
  enabled: z.boolean().optional(),
});

export const UpdateJudgingRuleBody = z.strictObject({
  sample: z.number().max(1).optional(),
  maxOpen: z.int().min(1).max(10000).optional(),
  enabled: z.boolean().optional(),
});

export const JudgingRuleGroup = z.looseObject({
  subject: JudgedSubject,
  open: z.int(),
  judged: z.int(),
  dismissed: z.int(),
  erased: z.int(),
  skippedByCap: z.int(),
});

export const JudgingRuleResults = z.looseObject({
  ruleId: z.guid(),
  groups: z.array(JudgingRuleGroup),
});

export const JudgingState = z.enum(["open","judged","dismissed","erased"]);

export const RunStatus = z.enum(["pending","running","suspended","completed","failed","cancelled"]);

export const JudgingRuleRef = z.looseObject({
  ruleId: z.guid(),
  version: z.int(),
});

export const JudgingClassCount = z.looseObject({
  judgeClassId: z.guid(),
  count: z.int(),
});

export const JudgingProgress = z.looseObject({
  total: z.int(),
  byClass: z.array(JudgingClassCount),
});

export const JudgingActions = z.looseObject({
  dismiss: z.boolean(),
  reopen: z.boolean(),
});

export const JudgingItem = z.looseObject({
  runId: RunId,
  projectId: z.guid(),
  flowId: z.string(),
  agentId: z.string().optional(),
  agentVersion: z.string().optional(),
  runStatus: RunStatus,
  completedAt: z.iso.datetime({ offset: true }),
  rules: z.array(JudgingRuleRef),
  wantedClassIds: z.array(z.guid()),
  anyJudgment: z.boolean(),
  progress: JudgingProgress,
  state: JudgingState,
  can: JudgingActions,
  addedAt: z.iso.datetime({ offset: true }),
  closedAt: z.iso.datetime({ offset: true }).optional(),
  closedBy: z.string().optional(),
  reason: z.string().optional(),
});

export const JudgingItemPage = z.looseObject({
  data: z.array(JudgingItem),
  total: z.int(),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const DismissJudgingItemBody = z.strictObject({
  reason: z.string().max(500).optional(),
});

export const ObservationStatus = z.enum(["succeeded","guardrail-violation","guardrail-warning","tool-error","model-error","budget-exceeded","aborted","other"]);

export const ObservedRun = z.looseObject({
  runId: RunId,
});

export const Observation = z.looseObject({
  id: z.guid(),
  tenantId: z.guid(),
  supervisorId: z.string(),
  agentId: z.string(),
  agentVersion: z.string(),
  conversationId: ConversationId,
  turnNumber: z.int(),
  status: ObservationStatus,
  violations: z.array(z.looseObject({})),
  failureCode: z.string().optional(),
  failureDetail: z.string().optional(),
  durationMs: z.int(),
  costUsd: z.string(),
  provenanceRef: ObservedRun.optional(),
  observedAt: z.iso.datetime({ offset: true }),
});

export const ObservationPage = z.looseObject({
  data: z.array(Observation),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const ModelUsage = z.strictObject({
  promptTokens: z.int().min(0).max(1000000000),
  completionTokens: z.int().min(0).max(1000000000),
});

export const ModelCallError = z.strictObject({
  message: z.string(),
});

export const CostRecord = z.looseObject({
  id: z.guid(),
  tenantId: z.guid(),
  category: z.string(),
  quantity: z.number(),
  unit: z.string(),
  runId: RunId.optional(),
  conversationId: ConversationId.optional(),
  agentId: z.string().optional(),
  providerId: z.string().optional(),
  model: z.string().optional(),
  costUsd: z.number().optional(),
  status: z.enum(["ok","failed"]).optional(),
  usage: ModelUsage.optional(),
  error: ModelCallError.optional(),
  occurredAt: z.iso.datetime({ offset: true }),
});

export const CostRecordPage = z.looseObject({
  data: z.array(CostRecord),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const DeliveryStatus = z.enum(["pending","delivered","failed"]);

export const DeliveryEvent = z.looseObject({
  id: z.string(),
  type: z.string(),
  createdAt: z.iso.datetime({ offset: true }),
  data: z.looseObject({}),
});

export const OutboundDelivery = z.looseObject({
  deliveryId: z.guid(),
  endpointId: z.string(),
  event: DeliveryEvent,
  status: DeliveryStatus,
  attempts: z.int(),
  createdAt: z.iso.datetime({ offset: true }),
  nextAttemptAt: z.union([z.iso.datetime({ offset: true }), z.null()]),
  lastAttemptAt: z.union([z.iso.datetime({ offset: true }), z.null()]),
  deliveredAt: z.union([z.iso.datetime({ offset: true }), z.null()]),
  lastResponseStatus: z.union([z.int(), z.null()]),
  lastError: z.union([z.string(), z.null()]),
});

export const OutboundDeliveryPage = z.looseObject({
  data: z.array(OutboundDelivery),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

/** This server applies `retention`. It stores `model-routing`, `tool-errors` and `hitl` for your app to read, and refuses the rest. */
export const PolicyKind = z.enum(["retention","model-routing","tool-errors","hitl","access-control","adapter-allowlist","rate-limit","compliance"]);

export const PolicyId = z.string().min(1).max(256).regex(/\S/u);

/** Three numbers, compared as numbers. */
export const PolicyVersion = z.string().max(64).regex(/^\d+\.\d+\.\d+$/u);

export const Policy = z.looseObject({
  id: PolicyId,
  tenantId: z.guid(),
  version: PolicyVersion,
  kind: PolicyKind,
  description: z.string().optional(),
  spec: z.looseObject({}),
  unregisteredAt: z.iso.datetime({ offset: true }).optional(),
});

export const PolicyPage = z.looseObject({
  data: z.array(Policy),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

/** A kind of record. `*` is for policies alone, and covers each domain that has none of its own, except `memory` and `conversation`. */
export const RetentionDomain = z.enum(["org","agent","flow","tool","eval_suite","guardrail","mcp_endpoint","env","secret","run","artifact","policy","judgment","judge_class","provider","memory","conversation","api_key","service_account","*"]);

/** The `spec` of a retention policy. */
export const RetentionPolicySpec = z.strictObject({
  domain: RetentionDomain,
  graceSeconds: z.int().min(-1).max(31557600000),
  mode: z.enum(["purge"]),
});

export const WrappedRetentionPolicySpec = z.strictObject({
  v: z.literal(1).optional(),
  doc: RetentionPolicySpec,
});

export const PublishPolicyBody = z.strictObject({
  id: PolicyId,
  version: PolicyVersion,
  kind: PolicyKind,
  spec: z.looseObject({}),
  description: z.string().max(2000).optional(),
  tenantId: z.guid().optional(),
}).superRefine(ifThen(z.looseObject({kind: z.literal("retention").optional(),}), z.looseObject({spec: z.union([RetentionPolicySpec, WrappedRetentionPolicySpec]).optional(),})));

export const PublishPolicyResult = z.looseObject({
  policyId: PolicyId,
  version: PolicyVersion,
});

export const UnregisterPolicyResult = z.looseObject({
  policyId: PolicyId,
  version: PolicyVersion,
  unregistered: z.literal(true),
});

export const ReinstatePolicyResult = z.looseObject({
  policyId: PolicyId,
  version: PolicyVersion,
  wasTombstoned: z.boolean(),
});

export const Health = z.looseObject({
  ok: z.boolean(),
});

export const Readiness = z.looseObject({
  ok: z.boolean(),
  database: z.enum(["ok","unreachable","unchecked"]),
  erasures: z.enum(["replayable","unreplayable"]).optional(),
  passive: z.literal(true).optional(),
});

export const ErasurePreview = z.looseObject({
  counts: z.looseObject({}).catchall(z.int()),
  heldFactIds: z.array(z.guid()),
  reviewFactIds: z.array(z.guid()),
  sharedRunIds: z.array(RunId),
});

export const ErasureLookup = z.looseObject({
  data: z.array(MemoryErasure),
});

/** Something that keeps erased bytes in the database's files. */
export const ScrubObstacle = z.looseObject({
  code: z.enum(["old-snapshot","table-busy","missing-right","replication-slot","wal-recycling","wal-kept"]),
  message: z.string(),
  remedy: z.string(),
});

export const ScrubResult = z.looseObject({
  complete: z.boolean(),
  rewritten: z.array(z.string()),
  scrubbedErasures: z.int(),
  obstacles: z.array(ScrubObstacle),
});

export const ScrubState = z.looseObject({
  mode: z.enum(["automatic","scheduled","manual"]),
  owed: z.boolean(),
  unscrubbedErasures: z.int(),
  obstacles: z.array(ScrubObstacle),
});

export const OpenErasure = z.looseObject({
  id: ErasureId,
  status: ErasureStatus,
  lastError: z.string().optional(),
  createdAt: z.iso.datetime({ offset: true }),
  deadline: z.iso.datetime({ offset: true }),
  overdue: z.boolean(),
});

export const DoctorReport = z.looseObject({
  replayable: z.boolean(),
  ledgered: z.boolean(),
  ledgerProblem: z.string().optional(),
  signed: z.boolean(),
  compliance: z.boolean(),
  sweepScheduled: z.boolean(),
  scrub: ScrubState,
  openErasures: z.int(),
  longestOpen: z.array(OpenErasure),
  purgeBacklog: z.int(),
});

export const RegistryDomain = z.enum(["agent","flow","tool","eval_suite","guardrail","mcp_endpoint","env","secret","org","provider","service_account"]);

export const RegistryEntry = z.looseObject({
  domain: RegistryDomain,
  id: z.string(),
  recordId: z.guid(),
  version: z.string().optional(),
  orgId: z.string().optional(),
  spec: z.looseObject({}),
  createdAt: z.iso.datetime({ offset: true }),
  unregisteredAt: z.iso.datetime({ offset: true }).optional(),
});

export const RegistryEntryPage = z.looseObject({
  data: z.array(RegistryEntry),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const RegisterEntryBody = z.strictObject({
  id: ExternalId,
  version: z.string().min(1).max(256).optional(),
  orgId: ExternalId.optional(),
  spec: z.looseObject({}),
});

export const RegistryVersionBody = z.strictObject({
  version: z.string().min(1).max(256).optional(),
});

export const RetentionScheduledItem = z.looseObject({
  domain: RetentionDomain,
  id: z.string(),
  label: z.string().optional(),
  unregisteredAt: z.iso.datetime({ offset: true }),
  purgeAt: z.iso.datetime({ offset: true }),
  pastGrace: z.boolean(),
  policyId: PolicyId.optional(),
  policyVersion: z.string().optional(),
  graceSeconds: z.int().min(0).max(31557600000),
  limitApplied: z.literal(true).optional(),
  waitsForDependants: z.literal(true).optional(),
});

/** Several policies for one domain. Unregister all but one. */
export const RetentionPolicyConflict = z.looseObject({
  domain: RetentionDomain,
  policyIds: z.array(PolicyId),
  appliedPolicyId: PolicyId,
});

export const RetentionScheduledPage = z.looseObject({
  data: z.array(RetentionScheduledItem),
  domainsMissingAdapter: z.array(RetentionDomain),
  unpolicedDomains: z.array(RetentionDomain),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
  conflicts: z.array(RetentionPolicyConflict).optional(),
});

export const RetentionSweepBody = z.strictObject({
  domain: RetentionDomain.optional(),
  maxPerDomain: z.int().min(1).max(10000).optional(),
});

export const RetentionDomainSweep = z.looseObject({
  domain: RetentionDomain,
  purged: z.int(),
  remaining: z.int(),
  failed: z.int().optional(),
  policyId: PolicyId.optional(),
  limitApplied: z.literal(true).optional(),
  missingAdapter: z.literal(true).optional(),
});

export const RetentionSweepResult = z.looseObject({
  perDomain: z.array(RetentionDomainSweep),
  totalPurged: z.int(),
  conflicts: z.array(RetentionPolicyConflict).optional(),
});

export const RetentionSweepDomainBody = z.strictObject({
  maxPerDomain: z.int().min(1).max(10000).optional(),
});

export const RunAgent = z.looseObject({
  id: z.string(),
  version: z.string(),
  conversationId: ConversationId,
});

/** What started a run that no app began. */
export const RunTrigger = z.looseObject({
  triggerId: z.guid(),
  kind: z.string(),
  fireId: z.guid(),
});

export const RunFailure = z.looseObject({
  code: z.string(),
  message: z.string(),
});

export const Run = z.looseObject({
  id: RunId,
  tenantId: z.guid(),
  projectId: z.guid().optional(),
  flowId: z.string(),
  flowVersion: z.string(),
  agent: RunAgent.optional(),
  trigger: RunTrigger.optional(),
  status: RunStatus,
  dryRun: z.boolean(),
  parentRunId: RunId.optional(),
  replayOf: RunId.optional(),
  evalRunId: z.guid().optional(),
  output: z.unknown().optional(),
  failureMessage: z.string().optional(),
  failure: RunFailure.optional(),
  createdAt: z.iso.datetime({ offset: true }),
  updatedAt: z.iso.datetime({ offset: true }),
  completedAt: z.iso.datetime({ offset: true }).optional(),
  contentErasedAt: z.iso.datetime({ offset: true }).optional(),
});

export const RunPage = z.looseObject({
  data: z.array(Run),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

/** Give `agent` or `flow`. The name need not be registered. */
export const BeginRunBody = z.strictObject({
  agent: z.string().min(1).max(256).optional(),
  agentVersion: z.string().min(1).max(256).optional(),
  flow: z.string().min(1).max(256).optional(),
  flowVersion: z.string().min(1).max(256).optional(),
  input: z.unknown(),
  conversationId: ConversationId.optional(),
  participantId: ExternalId.optional(),
  subjects: z.array(Subject).max(1000).optional(),
  parentRunId: RunId.optional(),
  replayOf: RunId.optional(),
  evalRunId: z.guid().optional(),
  projectId: z.guid().optional(),
  dryRun: z.boolean().optional(),
  leaseSeconds: z.int().min(1).max(900).optional(),
});

/** A message of the run's conversation. */
export const MessageRecord = z.strictObject({
  type: z.enum(["message"]),
  role: MessageRole,
  content: z.unknown(),
  embedding: Embedding.optional(),
});

/** A step of the run. `kind` and `nodeId` outlive an erasure, so keep people's words in `payload`. */
export const JournalRecord = z.strictObject({
  type: z.enum(["journal"]),
  kind: z.string().min(1).max(256),
  nodeId: z.string().min(1).max(256).optional(),
  payload: z.unknown().optional(),
});

export const SnapshotRecord = z.strictObject({
  type: z.enum(["snapshot"]),
  state: z.unknown(),
});

export const ProvenanceNode = z.looseObject({
  id: z.string(),
  kind: z.string(),
  timestamp: z.iso.datetime({ offset: true }),
  actor: z.unknown().optional(),
  contentHash: z.string().optional(),
  contentRef: z.string().optional(),
  attributes: z.looseObject({}).optional(),
});

export const ProvenanceEdge = z.looseObject({
  from: z.string(),
  to: z.string(),
  kind: z.string(),
});

export const ProvenanceDag = z.strictObject({
  nodes: z.array(ProvenanceNode),
  edges: z.array(ProvenanceEdge),
});

export const ProvenanceRecord = z.strictObject({
  type: z.enum(["provenance"]),
  dag: ProvenanceDag,
});

/** How an agent's turn went. An erasure clears `failureDetail` and `violations`. */
export const ObservationRecord = z.strictObject({
  type: z.enum(["observation"]),
  status: ObservationStatus,
  failureCode: z.string().min(1).max(256).optional(),
  failureDetail: z.string().optional(),
  violations: z.array(z.looseObject({})).max(100).optional(),
  supervisorId: z.string().min(1).max(256).optional(),
});

/** A call to a model. An erasure clears `error`, and the rest stays for good. */
export const ModelCallRecord = z.strictObject({
  type: z.enum(["model-call"]),
  model: z.string().min(1).max(256),
  costUsd: z.number().min(0).max(1000000),
  providerId: z.string().min(1).max(256).optional(),
  usage: ModelUsage.optional(),
  error: ModelCallError.optional(),
});

/** A webhook that your app sent about the run. An erasure clears `lastError`. */
export const DeliveryRecord = z.strictObject({
  type: z.enum(["delivery"]),
  endpointId: z.string().min(1).max(256),
  status: DeliveryStatus,
  eventType: z.string().min(1).max(256).optional(),
  attempts: z.int().min(0).max(1000000).optional(),
  lastResponseStatus: z.int().min(100).max(599).optional(),
  lastError: z.string().optional(),
});

/** A guardrail blocked a step's answer, or let it through with a violation. It makes one audit event per guardrail, run and step, and takes no text. */
export const GuardrailViolationRecord = z.strictObject({
  type: z.enum(["guardrail-violation"]),
  guardrailId: z.string().min(1).max(256),
  nodeId: z.string().min(1).max(256),
  outcome: z.enum(["blocked","allowed"]),
});

export const RunRecord = z.discriminatedUnion("type", [MessageRecord, JournalRecord, SnapshotRecord, ProvenanceRecord, ObservationRecord, ModelCallRecord, DeliveryRecord, GuardrailViolationRecord]);

export const RecordRunBody = z.strictObject({
  records: z.array(RunRecord).max(10000),
});

export const RecordRunResult = z.looseObject({
  recorded: z.int(),
});

/** `subjectKind` and `title` outlive an erasure, so keep people's words in `subjectRef`. */
export const ApprovalRequest = z.strictObject({
  subjectKind: z.string().min(1).max(256),
  title: z.string().min(1).max(1000),
  subjectRef: z.looseObject({}),
});

export const SuspendRunBody = z.strictObject({
  nodeId: z.string().min(1).max(256).optional(),
  state: z.unknown().optional(),
  approval: ApprovalRequest.optional(),
});

export const SuspendRunResult = z.looseObject({
  waitpointId: z.guid(),
  approvalId: ApprovalId.optional(),
});

export const ResumeRunBody = z.strictObject({
  waitpointId: z.guid().optional(),
  value: z.unknown().optional(),
});

export const ResumedRun = z.looseObject({
  id: RunId,
  tenantId: z.guid(),
  projectId: z.guid().optional(),
  flowId: z.string(),
  flowVersion: z.string(),
  agent: RunAgent.optional(),
  trigger: RunTrigger.optional(),
  status: RunStatus,
  dryRun: z.boolean(),
  parentRunId: RunId.optional(),
  replayOf: RunId.optional(),
  evalRunId: z.guid().optional(),
  output: z.unknown().optional(),
  failureMessage: z.string().optional(),
  failure: RunFailure.optional(),
  createdAt: z.iso.datetime({ offset: true }),
  updatedAt: z.iso.datetime({ offset: true }),
  completedAt: z.iso.datetime({ offset: true }).optional(),
  contentErasedAt: z.iso.datetime({ offset: true }).optional(),
  input: z.unknown().optional(),
  state: z.unknown().optional(),
  value: z.unknown().optional(),
  decision: ApprovalDecision.optional(),
});

export const EndRunBody = z.strictObject({
  status: z.enum(["completed","failed"]),
  output: z.unknown().optional(),
  failureMessage: z.string().optional(),
  records: z.array(RunRecord).max(10000).optional(),
});

export const JournalEntry = z.looseObject({
  sequence: z.int(),
  kind: z.string(),
  nodeId: z.string().optional(),
  payload: z.unknown().optional(),
  timestamp: z.iso.datetime({ offset: true }),
});

export const JournalEntryPage = z.looseObject({
  data: z.array(JournalEntry),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const FlowRef = z.looseObject({
  id: z.string(),
  version: z.string(),
});

export const Provenance = z.looseObject({
  id: z.guid(),
  runId: RunId,
  tenantId: z.guid(),
  version: z.string(),
  flowRef: FlowRef.optional(),
  dag: ProvenanceDag,
  createdAt: z.iso.datetime({ offset: true }),
});

export const HeaderName = z.string().regex(/^[A-Za-z0-9_-]{1,100}$/u);

/** Where and how the sender writes its HMAC-SHA256. */
export const WebhookSignature = z.strictObject({
  header: HeaderName.optional(),
  encoding: z.enum(["hex","base64"]).optional(),
  prefix: z.string().max(32).optional(),
});

/** The field of the event that holds a person's id. Their erasure then reaches the run. */
export const WebhookSubject = z.strictObject({
  kind: z.enum(["participant","external"]),
  pointer: z.string().max(1000).regex(/^(\/([^/~]|~[01])*)+$/u),
  optional: z.boolean().optional(),
});

export const WebhookTrigger = z.looseObject({
  triggerId: z.guid(),
  webhookId: z.guid(),
  path: z.string(),
  flowId: z.string(),
  flowVersion: z.string(),
  signature: WebhookSignature,
  deliveryIdHeader: z.string().optional(),
  subject: WebhookSubject.optional(),
  paused: z.boolean(),
  secret: z.string().optional(),
  createdAt: z.iso.datetime({ offset: true }),
  unregisteredAt: z.iso.datetime({ offset: true }).optional(),
});

export const WebhookTriggerPage = z.looseObject({
  data: z.array(WebhookTrigger),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

export const CreateWebhookTriggerBody = z.strictObject({
  flowId: z.string().min(1).max(256),
  flowVersion: z.string().min(1).max(256),
  signature: WebhookSignature.optional(),
  deliveryIdHeader: HeaderName.optional(),
  subject: WebhookSubject.optional(),
  projectId: z.guid().optional(),
});

export const UpdateWebhookTriggerBody = z.strictObject({
  paused: z.boolean(),
});

export const WebhookFire = z.looseObject({
  fireId: z.guid(),
  triggerId: z.guid(),
  firedAt: z.iso.datetime({ offset: true }),
  outcome: z.enum(["pending","started","skipped","refused","failed"]),
  runId: RunId.optional(),
  detail: z.string().optional(),
  duplicates: z.int().optional(),
});

export const WebhookFirePage = z.looseObject({
  data: z.array(WebhookFire),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

/** Any JSON object. It becomes the run's input. */
export const WebhookEvent = z.looseObject({});

export const WebhookReceipt = z.looseObject({
  fireId: z.guid().optional(),
  duplicate: z.boolean().optional(),
  skipped: z.enum(["paused"]).optional(),
});
