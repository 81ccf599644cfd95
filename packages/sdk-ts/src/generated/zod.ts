// Generated from openapi.yaml by `npm run generate`. Do not edit.
import * as z from 'zod';

const fieldCount = (least: number, most: number): [(value: object) => boolean, string] => [
  (value) => {
    const count = Object.values(value).filter((field) => field !== undefined).length;
    return count >= least && count <= most;
  },
  `must have ${least === most ? `exactly ${least}` : `${least} to ${most}`} of its fields`,
];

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
  tags: z.unknown().optional(),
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
});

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
  database: z.enum(["ok","unreachable"]),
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

export const RunStatus = z.enum(["pending","running","suspended","completed","failed","cancelled"]);

export const RunAgent = z.looseObject({
  id: z.string(),
  version: z.string(),
  conversationId: ConversationId,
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

export const RunRecord = z.discriminatedUnion("type", [MessageRecord, JournalRecord, SnapshotRecord, ProvenanceRecord]);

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
