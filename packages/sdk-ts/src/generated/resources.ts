// Generated from openapi.yaml by `npm run generate`. Do not edit.
import type { ApiPromise, Bind, CallOptions, PagePromise } from '../core/call.ts';
import type * as Api from './types.ts';

export interface Resources {
  identity: {
    /**
     * Describe the calling key.
     *
     * `GET /v1/identity/whoami`.
     */
    whoami(options?: CallOptions): ApiPromise<Api.Identity>;
  };
  tokens: {
    /**
     * Make an API key.
     *
     * The secret is shown once, and only its hash is stored.
     *
     * `POST /v1/tokens`. Takes an admin key.
     */
    mint(body?: Api.MintTokenBody, options?: CallOptions): ApiPromise<Api.MintedToken>;
    /**
     * List API keys.
     *
     * `GET /v1/tokens`. Takes an admin key.
     */
    list(query?: Api.Query<'tokens.list'>, options?: CallOptions): PagePromise<Api.ApiTokenPage>;
    /**
     * Get an API key.
     *
     * `GET /v1/tokens/{tokenId}`. Takes an admin key.
     */
    get(tokenId: Api.TokenId, options?: CallOptions): ApiPromise<Api.ApiToken>;
    /**
     * Revoke an API key.
     *
     * It stops working at once, on every replica. The first admin token and a tenant's last working admin key are refused with 403.
     *
     * `POST /v1/tokens/{tokenId}/revoke`. Takes an admin key.
     */
    revoke(tokenId: Api.TokenId, options?: CallOptions): ApiPromise<Api.RevokeTokenResult>;
  };
  tenants: {
    /**
     * Create a tenant.
     *
     * Only the server's first admin token may.
     *
     * `POST /v1/tenants`. Not on a Kindgi runtime.
     */
    create(body: Api.CreateTenantBody, options?: CallOptions): ApiPromise<Api.CreatedTenant>;
  };
  approvals: {
    /**
     * List approvals.
     *
     * `GET /v1/approvals`. Takes an admin key.
     */
    list(query?: Api.Query<'approvals.list'>, options?: CallOptions): PagePromise<Api.ApprovalPage>;
    /**
     * Get an approval.
     *
     * `GET /v1/approvals/{approvalId}`. Takes an admin key.
     */
    get(approvalId: Api.ApprovalId, options?: CallOptions): ApiPromise<Api.Approval>;
    /**
     * Read the fact under review.
     *
     * Every other read hides it until the review is approved.
     *
     * `GET /v1/approvals/{approvalId}/fact`. Takes an admin key. Not on a Kindgi runtime.
     */
    fact(approvalId: Api.ApprovalId, options?: CallOptions): ApiPromise<Api.Fact>;
    /**
     * Decide an approval.
     *
     * A run that waited for it can then resume. Approving a fact's review shows the fact again; rejecting starts an erasure of it.
     *
     * `POST /v1/approvals/{approvalId}/complete`. Takes an admin key.
     */
    decide(approvalId: Api.ApprovalId, body: Api.CompleteApprovalBody, options?: CallOptions): ApiPromise<Api.CompleteApprovalResult>;
  };
  artifacts: {
    /**
     * Store a file.
     *
     * 100 MiB at most. Give `ownerRunId` for a file that holds a person's data: an erasure finds it by that run alone.
     *
     * `POST /v1/artifacts`.
     */
    upload(body: Api.UploadArtifactBody, options?: CallOptions): ApiPromise<Api.Artifact>;
    /**
     * List artifacts.
     *
     * `GET /v1/artifacts`.
     */
    list(query?: Api.Query<'artifacts.list'>, options?: CallOptions): PagePromise<Api.ArtifactPage>;
    /**
     * Download a file.
     *
     * `HEAD` gives the headers alone.
     *
     * `GET /v1/artifacts/{blobId}`.
     */
    download(blobId: Api.BlobId, options?: CallOptions): ApiPromise<ReadableStream<Uint8Array>>;
    /**
     * Delete an artifact.
     *
     * It leaves lists and reads at once. Its bytes stay until a retention policy for `artifact` purges them.
     *
     * `DELETE /v1/artifacts/{blobId}`.
     */
    delete(blobId: Api.BlobId, options?: CallOptions): ApiPromise<Api.DeleteArtifactResult>;
  };
  audit: {
    events: {
      /**
       * Add an event to the audit trail.
       *
       * For what happens in your app, such as a sign-in. Name the run or the person that `evidence` speaks of, so that their erasure finds it. The kinds that state what this server did, such as `run-outcome`, are refused.
       *
       * `POST /v1/audit/events`. Takes an admin key. Not on a Kindgi runtime.
       */
      create(body: Api.CreateAuditEventBody, options?: CallOptions): ApiPromise<Api.AuditEventReceipt>;
    };
    authz: {
      /**
       * List access decisions.
       *
       * One for each request that came with a valid key. It works with or without a classifier.
       *
       * `GET /v1/audit/authz`. Takes an admin key.
       */
      list(query?: Api.Query<'audit.authz.list'>, options?: CallOptions): PagePromise<Api.AuthzDecisionPage>;
    };
  };
  compliance: {
    evidence: {
      /**
       * List audit events as evidence.
       *
       * Only kinds that the classifier makes exportable are shown. Without a classifier the answer is 404.
       *
       * `GET /v1/compliance/evidence`. Takes an admin key.
       */
      list(query?: Api.Query<'compliance.evidence.list'>, options?: CallOptions): PagePromise<Api.ComplianceEvidencePage>;
      /**
       * Export evidence as a signed bundle.
       *
       * A bundle holds 50,000 records and 32 MiB of payloads at most. A filter that matches more is refused, never cut short. Each export is audited.
       *
       * `POST /v1/compliance/evidence/export`. Takes an admin key.
       */
      export(body?: Api.ExportEvidenceBody, options?: CallOptions): ApiPromise<Api.SignedBundle>;
      /**
       * Get one piece of evidence.
       *
       * `GET /v1/compliance/evidence/{evidenceId}`. Takes an admin key.
       */
      get(evidenceId: string, options?: CallOptions): ApiPromise<Api.ComplianceEvidence>;
    };
  };
  exportSigningKeys: {
    /**
     * List the keys that verify exports and receipts.
     *
     * `GET /v1/export-signing-keys`.
     */
    list(options?: CallOptions): ApiPromise<Api.ExportSigningKeyList>;
  };
  conversations: {
    /**
     * Open a conversation.
     *
     * `POST /v1/conversations`.
     */
    open(body: Api.OpenConversationBody, options?: CallOptions): ApiPromise<Api.Conversation>;
    /**
     * List conversations.
     *
     * `GET /v1/conversations`.
     */
    list(query?: Api.Query<'conversations.list'>, options?: CallOptions): PagePromise<Api.ConversationPage>;
    /**
     * List one person's conversations.
     *
     * A POST, so that the person's id stays out of URLs and access logs.
     *
     * `POST /v1/conversations/search`. Not on a Kindgi runtime.
     */
    search(body: Api.SearchConversationsBody, options?: CallOptions): PagePromise<Api.ConversationPage>;
    /**
     * Search past messages.
     *
     * Give `query` to match words or `embedding` to rank by cosine similarity.
     *
     * `POST /v1/conversations/recall`. Not on a Kindgi runtime.
     */
    recall(body: Api.RecallBody, options?: CallOptions): ApiPromise<Api.RecallResult>;
    /**
     * Get a conversation.
     *
     * `GET /v1/conversations/{conversationId}`.
     */
    get(conversationId: Api.ConversationId, options?: CallOptions): ApiPromise<Api.Conversation>;
    /**
     * List a conversation's messages.
     *
     * `GET /v1/conversations/{conversationId}/messages`.
     */
    messages(conversationId: Api.ConversationId, query?: Api.Query<'conversations.messages'>, options?: CallOptions): PagePromise<Api.MessagePage>;
    /**
     * Close a conversation to new turns.
     *
     * `POST /v1/conversations/{conversationId}/close`.
     */
    close(conversationId: Api.ConversationId, options?: CallOptions): ApiPromise<Api.Conversation>;
    /**
     * Delete a conversation.
     *
     * It leaves reads at once, and stays stored until a retention policy purges it or an erasure reaches it.
     *
     * `POST /v1/conversations/{conversationId}/unregister`.
     */
    unregister(conversationId: Api.ConversationId, options?: CallOptions): ApiPromise<Api.Conversation>;
  };
  memory: {
    erasures: {
      /**
       * Start an erasure.
       *
       * From this answer on, no read returns the facts or messages that the selector names, and new turns, conversations and facts for it get 409 `erasure-in-progress`. A selector that reaches a fact on hold gets 409 `legal-hold`, with `details.factIds`, and nothing changes.
       *
       * `POST /v1/memory/erasures`. Takes an admin key.
       */
      create(body: Api.ErasureSelector, options?: CallOptions): ApiPromise<Api.MemoryErasureCreated>;
      /**
       * List erasures.
       *
       * `GET /v1/memory/erasures`. Takes an admin key.
       */
      list(query?: Api.Query<'memory.listErasures'>, options?: CallOptions): PagePromise<Api.MemoryErasurePage>;
      /**
       * Export the erasure ledger.
       *
       * An entry names nobody: it holds a keyed hash of the selector. Keep the export away from the database, and replay it after a restore.
       *
       * `GET /v1/memory/erasures/export`. Takes an admin key.
       */
      export(options?: CallOptions): ApiPromise<Api.ErasureLedger['data']>;
      /**
       * Replay ledger entries after a restore.
       *
       * Erases again whatever an entry's hash matches, in the background. Records begun after the entry completed are spared, so a person who came back keeps their new data.
       *
       * `POST /v1/memory/erasures/replay`. Takes an admin key.
       */
      replay(body: Api.ReplayErasuresBody, options?: CallOptions): ApiPromise<Api.ReplayErasuresResult>;
      /**
       * Get an erasure.
       *
       * `GET /v1/memory/erasures/{erasureId}`. Takes an admin key.
       */
      get(erasureId: string, query?: Api.Query<'memory.getErasure'>, options?: CallOptions): ApiPromise<Api.MemoryErasure>;
      /**
       * Try an erasure again now.
       *
       * Starts a failed erasure again, or makes a waiting one look again. A completed one is returned unchanged.
       *
       * `POST /v1/memory/erasures/{erasureId}/resume`. Takes an admin key.
       */
      resume(erasureId: string, body?: Api.ResumeErasureBody, options?: CallOptions): ApiPromise<Api.MemoryErasure>;
      /**
       * Preview an erasure.
       *
       * Changes nothing, and holds up no write.
       *
       * `POST /v1/memory/erasures/preview`. Takes an admin key. Not on a Kindgi runtime.
       */
      preview(body: Api.ErasureSelector, options?: CallOptions): ApiPromise<Api.ErasurePreview>;
      /**
       * Find the erasures of a person or record.
       *
       * Matches by keyed hash, which ties a receipt to the request behind it. A server with no ledger key can't tell, and answers 409 `erasure-unmatchable`.
       *
       * `POST /v1/memory/erasures/lookup`. Takes an admin key. Not on a Kindgi runtime.
       */
      lookup(body: Api.ErasureSelector, options?: CallOptions): ApiPromise<Api.ErasureLookup['data']>;
      /**
       * Get the signed receipt of an erasure.
       *
       * It says what was cleared and kept, and how the database's files stand now. An unfinished erasure gets 409 `erasure-not-completed`, and a server with no signing key 404 `signing-not-configured`.
       *
       * `GET /v1/memory/erasures/{erasureId}/receipt`. Takes an admin key. Not on a Kindgi runtime.
       */
      receipt(erasureId: string, options?: CallOptions): ApiPromise<Api.SignedBundle>;
      /**
       * Remove erased bytes from the database's files.
       *
       * Rewrites the tables that erasures and purges have touched, and drops the old write-ahead log. Each table is locked for every tenant while it is rewritten, so only the first tenant's admins may ask. It can take minutes. A second call meanwhile gets 409 `scrub-in-progress`.
       *
       * `POST /v1/memory/erasures/scrub`. Takes an admin key. Not on a Kindgi runtime.
       */
      scrub(options?: CallOptions): ApiPromise<Api.ScrubResult>;
    };
    facts: {
      /**
       * Write a fact.
       *
       * Name the people that the fact is about in `scope.participantId` or `subjects`: that is how an erasure finds it. Writing one on hold takes an admin key.
       *
       * `POST /v1/memory/facts`.
       */
      write(body: Api.WriteFactBody, options?: CallOptions): ApiPromise<Api.Fact>;
      /**
       * List facts.
       *
       * `GET /v1/memory/facts`.
       */
      list(query?: Api.Query<'memory.listFacts'>, options?: CallOptions): PagePromise<Api.FactPage>;
      /**
       * Get a fact.
       *
       * `GET /v1/memory/facts/{factId}`.
       */
      read(factId: Api.FactId, query?: Api.Query<'memory.getFact'>, options?: CallOptions): ApiPromise<Api.Fact>;
      /**
       * Delete a fact.
       *
       * The fact leaves reads at once, and stays stored until a retention policy purges it or an erasure reaches it.
       *
       * `DELETE /v1/memory/facts/{factId}`.
       */
      delete(factId: Api.FactId, query?: Api.Query<'memory.deleteFact'>, options?: CallOptions): ApiPromise<Api.Fact>;
      /**
       * List a fact's revisions.
       *
       * `GET /v1/memory/facts/{factId}/revisions`.
       */
      revisions(factId: Api.FactId, options?: CallOptions): ApiPromise<Api.FactRevisions>;
      /**
       * List what was done to a fact.
       *
       * `GET /v1/memory/facts/{factId}/log`. Not on a Kindgi runtime.
       */
      log(factId: Api.FactId, query?: Api.Query<'memory.listFactLog'>, options?: CallOptions): PagePromise<Api.MemoryLogEntryPage>;
      /**
       * Write a fact's next revision.
       *
       * Fields left out carry over, except `embedding` and `contentHash`, which described the old content.
       *
       * `POST /v1/memory/facts/{factId}/supersede`.
       */
      supersede(factId: Api.FactId, body: Api.SupersedeFactBody, options?: CallOptions): ApiPromise<Api.Fact>;
      /**
       * Mark a fact as verified.
       *
       * `POST /v1/memory/facts/{factId}/verify`.
       */
      verify(factId: Api.FactId, body?: Api.VerifyFactBody, options?: CallOptions): ApiPromise<Api.Fact>;
      /**
       * Set or lift a legal hold.
       *
       * A held fact can't be changed, deleted, purged or erased. Deleted and expired facts can be held too; one that is being erased can't.
       *
       * `PUT /v1/memory/facts/{factId}/hold`. Takes an admin key. Not on a Kindgi runtime.
       */
      hold(factId: Api.FactId, body: Api.SetFactHoldBody, options?: CallOptions): ApiPromise<Api.Fact>;
    };
    /**
     * Search facts.
     *
     * `keyword` finds facts that have every word of `query`; `semantic` ranks by cosine similarity to `embedding`; `both` merges the two rankings; `list` gives the newest.
     *
     * `POST /v1/memory/retrieve`.
     */
    search(body: Api.RetrieveBody, options?: CallOptions): ApiPromise<Api.RetrieveResult['results']>;
    /**
     * Export all that an erasure would clear.
     *
     * For a request of access or portability. A selector that is being erased gets 409 `erasure-in-progress`.
     *
     * `POST /v1/memory/access-export`. Takes an admin key. Not on a Kindgi runtime.
     */
    export(body: Api.ErasureSelector, options?: CallOptions): ApiPromise<ReadableStream<Uint8Array>>;
  };
  evalSuites: {
    /**
     * Build a test set from judgments.
     *
     * Each judged run of the agent or flow becomes a case, newest first. Erased runs are left out, and purged ones are not.
     *
     * `POST /v1/eval-suites/{suiteId}/versions/from-judgments`. Takes an admin key.
     */
    fromJudgments(suiteId: string, body: Api.BuildTestSetBody, options?: CallOptions): ApiPromise<Api.TestSet>;
    /**
     * List a test set's versions.
     *
     * `GET /v1/eval-suites/{suiteId}/versions`.
     */
    versions(suiteId: string, query?: Api.Query<'evalSuites.versions'>, options?: CallOptions): PagePromise<Api.TestSetPage>;
    /**
     * List a test set's cases.
     *
     * `GET /v1/eval-suites/{suiteId}/versions/{version}/cases`.
     */
    cases(suiteId: string, version: string, query?: Api.Query<'evalSuites.cases'>, options?: CallOptions): PagePromise<Api.EvalCasePage>;
    /**
     * Unregister a test set's version.
     *
     * An `eval_suite` policy purges it later, with its comparisons and proposals.
     *
     * `POST /v1/eval-suites/{suiteId}/versions/{version}/unregister`. Takes an admin key.
     */
    unregister(suiteId: string, version: string, options?: CallOptions): ApiPromise<Api.UnregisterTestSetResult>;
    /**
     * Reinstate a test set's version.
     *
     * `POST /v1/eval-suites/{suiteId}/versions/{version}/reinstate`. Takes an admin key.
     */
    reinstate(suiteId: string, version: string, options?: CallOptions): ApiPromise<Api.ReinstateTestSetResult>;
    /**
     * Start a comparison.
     *
     * Your app runs the candidate on each case, and posts the results.
     *
     * `POST /v1/eval-suites/{suiteId}/runs`.
     */
    run(suiteId: string, body: Api.StartEvalRunBody, options?: CallOptions): ApiPromise<Api.StartEvalRunResult>;
  };
  proposals: {
    /**
     * Propose an improvement.
     *
     * No erasure reaches a proposal. So a draft that quotes eight words in a row of a case is refused with `draft-quotes-case`, and such quotes are cut from the hypothesis.
     *
     * `POST /v1/eval-suites/{suiteId}/versions/{version}/proposals`. Takes an admin key. Not on a Kindgi runtime.
     */
    create(suiteId: string, version: string, body: Api.CreateProposalBody, options?: CallOptions): ApiPromise<Api.Proposal>;
    /**
     * List a test set's proposals.
     *
     * `GET /v1/eval-suites/{suiteId}/versions/{version}/proposals`. Not on a Kindgi runtime.
     */
    list(suiteId: string, version: string, query?: Api.Query<'proposals.list'>, options?: CallOptions): PagePromise<Api.ProposalPage>;
  };
  evalRuns: {
    /**
     * List comparisons.
     *
     * `GET /v1/eval-runs`.
     */
    list(query?: Api.Query<'evalRuns.list'>, options?: CallOptions): PagePromise<Api.EvalRunPage>;
    /**
     * Get a comparison.
     *
     * `GET /v1/eval-runs/{runId}`.
     */
    get(runId: string, options?: CallOptions): ApiPromise<Api.EvalRun>;
    /**
     * Post results of a comparison.
     *
     * A result replaces the case's earlier one. The result of an erased case is dropped, and counted in `erased`.
     *
     * `POST /v1/eval-runs/{runId}/results`. Not on a Kindgi runtime.
     */
    record(runId: string, body: Api.RecordEvalResultsBody, options?: CallOptions): ApiPromise<Api.RecordEvalResultsResult>;
    /**
     * List a comparison's results.
     *
     * `GET /v1/eval-runs/{runId}/results`. Not on a Kindgi runtime.
     */
    results(runId: string, query?: Api.Query<'evalRuns.results'>, options?: CallOptions): PagePromise<Api.EvalResultPage>;
    /**
     * End a comparison.
     *
     * `POST /v1/eval-runs/{runId}/end`. Not on a Kindgi runtime.
     */
    end(runId: string, options?: CallOptions): ApiPromise<Api.EvalRun>;
  };
  judgments: {
    /**
     * Rate an item of a run's output.
     *
     * The run must have completed with an output. Its input and output are copied, so that the judgment outlives it. The same judge's earlier judgment of the item is removed.
     *
     * `POST /v1/judgments`.
     */
    create(body: Api.CreateJudgmentBody, options?: CallOptions): ApiPromise<Api.Judgment>;
    /**
     * List judgments.
     *
     * `GET /v1/judgments`.
     */
    list(query?: Api.Query<'judgments.list'>, options?: CallOptions): PagePromise<Api.JudgmentPage>;
    /**
     * Get a judgment.
     *
     * `GET /v1/judgments/{judgmentId}`.
     */
    get(judgmentId: string, options?: CallOptions): ApiPromise<Api.JudgmentDetail>;
    /**
     * Remove a judgment.
     *
     * A `judgment` policy purges it later.
     *
     * `POST /v1/judgments/{judgmentId}/unregister`.
     */
    unregister(judgmentId: string, options?: CallOptions): ApiPromise<Api.UnregisterJudgmentResult>;
  };
  judgeClasses: {
    /**
     * Create a judge class.
     *
     * `POST /v1/judge-classes`. Takes an admin key.
     */
    create(body: Api.CreateJudgeClassBody, options?: CallOptions): ApiPromise<Api.JudgeClass>;
    /**
     * List judge classes.
     *
     * `GET /v1/judge-classes`.
     */
    list(query?: Api.Query<'judgeClasses.list'>, options?: CallOptions): PagePromise<Api.JudgeClassPage>;
    /**
     * Get a judge class.
     *
     * `GET /v1/judge-classes/{judgeClassId}`.
     */
    get(judgeClassId: string, options?: CallOptions): ApiPromise<Api.JudgeClass>;
    /**
     * Change a judge class.
     *
     * `PATCH /v1/judge-classes/{judgeClassId}`. Takes an admin key.
     */
    update(judgeClassId: string, body: Api.UpdateJudgeClassBody, options?: CallOptions): ApiPromise<Api.JudgeClass>;
    /**
     * Retire a judge class.
     *
     * A `judge_class` policy purges it later.
     *
     * `POST /v1/judge-classes/{judgeClassId}/unregister`. Takes an admin key.
     */
    unregister(judgeClassId: string, options?: CallOptions): ApiPromise<Api.UnregisterJudgeClassResult>;
  };
  judgingRules: {
    /**
     * Queue completed runs for judging.
     *
     * `POST /v1/projects/{projectId}/judging-rules`. Takes an admin key.
     */
    create(projectId: string, body: Api.CreateJudgingRuleBody, options?: CallOptions): ApiPromise<Api.JudgingRule>;
    /**
     * List judging rules.
     *
     * `GET /v1/projects/{projectId}/judging-rules`.
     */
    list(projectId: string, query?: Api.Query<'judgingRules.list'>, options?: CallOptions): PagePromise<Api.JudgingRulePage>;
    /**
     * Change a judging rule.
     *
     * Its `version` goes up by one.
     *
     * `PATCH /v1/projects/{projectId}/judging-rules/{ruleId}`. Takes an admin key.
     */
    update(projectId: string, ruleId: string, body: Api.UpdateJudgingRuleBody, options?: CallOptions): ApiPromise<Api.JudgingRule>;
    /**
     * Count what a rule queued and skipped.
     *
     * `GET /v1/projects/{projectId}/judging-rules/{ruleId}/results`.
     */
    results(projectId: string, ruleId: string, options?: CallOptions): ApiPromise<Api.JudgingRuleResults>;
  };
  judgingQueue: {
    /**
     * List the judging queue.
     *
     * `GET /v1/projects/{projectId}/judging-queue`.
     */
    list(projectId: string, query?: Api.Query<'judgingQueue.list'>, options?: CallOptions): PagePromise<Api.JudgingItemPage>;
    /**
     * Close an item without judging it.
     *
     * `POST /v1/projects/{projectId}/judging-queue/{runId}/dismiss`.
     */
    dismiss(projectId: string, runId: Api.RunId, body?: Api.DismissJudgingItemBody, options?: CallOptions): ApiPromise<Api.JudgingItem>;
    /**
     * Reopen a dismissed item.
     *
     * `POST /v1/projects/{projectId}/judging-queue/{runId}/reopen`.
     */
    reopen(projectId: string, runId: Api.RunId, options?: CallOptions): ApiPromise<Api.JudgingItem>;
  };
  observations: {
    /**
     * List observations.
     *
     * `GET /v1/observations`.
     */
    list(query?: Api.Query<'observations.list'>, options?: CallOptions): PagePromise<Api.ObservationPage>;
  };
  cost: {
    records: {
      /**
       * List model calls' costs.
       *
       * `GET /v1/cost/records`.
       */
      list(query?: Api.Query<'cost.records.list'>, options?: CallOptions): PagePromise<Api.CostRecordPage>;
      /**
       * Get a cost record.
       *
       * `GET /v1/cost/records/{recordId}`.
       */
      get(recordId: string, options?: CallOptions): ApiPromise<Api.CostRecord>;
    };
  };
  webhookEndpoints: {
    /**
     * List what was sent to an endpoint.
     *
     * Your app sends the deliveries, and records them with their run.
     *
     * `GET /v1/webhook-endpoints/{endpointId}/deliveries`.
     */
    deliveries(endpointId: string, query?: Api.Query<'webhookEndpoints.deliveries'>, options?: CallOptions): PagePromise<Api.OutboundDeliveryPage>;
  };
  policies: {
    /**
     * Publish a version of a policy.
     *
     * A tenant has one retention policy per domain, and one for `*`. A published version never changes, and the highest active one applies.
     *
     * `POST /v1/policies`. Takes an admin key.
     */
    publish(body: Api.PublishPolicyBody, options?: CallOptions): ApiPromise<Api.PublishPolicyResult>;
    /**
     * List policies.
     *
     * `GET /v1/policies`.
     */
    list(query?: Api.Query<'policies.list'>, options?: CallOptions): PagePromise<Api.PolicyPage>;
    /**
     * Get a policy.
     *
     * `GET /v1/policies/{policyId}`.
     */
    get(policyId: Api.PolicyId, options?: CallOptions): ApiPromise<Api.Policy>;
    versions: {
      /**
       * List a policy's versions.
       *
       * `GET /v1/policies/{policyId}/versions`.
       */
      list(policyId: Api.PolicyId, query?: Api.Query<'policies.versions.list'>, options?: CallOptions): PagePromise<Api.PolicyPage>;
      /**
       * Get a version of a policy.
       *
       * `GET /v1/policies/{policyId}/versions/{version}`.
       */
      get(policyId: Api.PolicyId, version: Api.PolicyVersion, options?: CallOptions): ApiPromise<Api.Policy>;
      /**
       * Retire a version of a policy.
       *
       * The next highest active version then applies, if there is one.
       *
       * `POST /v1/policies/{policyId}/versions/{version}/unregister`. Takes an admin key.
       */
      unregister(policyId: Api.PolicyId, version: Api.PolicyVersion, options?: CallOptions): ApiPromise<Api.UnregisterPolicyResult>;
      /**
       * Bring back a retired version of a policy.
       *
       * It is checked as if it were being published.
       *
       * `POST /v1/policies/{policyId}/versions/{version}/reinstate`. Takes an admin key.
       */
      reinstate(policyId: Api.PolicyId, version: Api.PolicyVersion, options?: CallOptions): ApiPromise<Api.ReinstatePolicyResult>;
    };
  };
  probes: {
    /**
     * Check that the process is up.
     *
     * `GET /health`.
     */
    health(options?: CallOptions): ApiPromise<Api.Health>;
    /**
     * Check that the server can serve.
     *
     * `GET /ready`.
     */
    ready(options?: CallOptions): ApiPromise<Api.Readiness>;
  };
  doctor: {
    /**
     * Check how erasures and purges stand.
     *
     * `GET /v1/doctor`. Takes an admin key. Not on a Kindgi runtime.
     */
    report(options?: CallOptions): ApiPromise<Api.DoctorReport>;
  };
  registry: {
    /**
     * Register a definition.
     *
     * An id that was unregistered can be registered again, as a new record. No erasure reaches the registry, so keep people's words out of it.
     *
     * `POST /v1/registry/{domain}`. Takes an admin key. Not on a Kindgi runtime.
     */
    register(domain: Api.RegistryDomain, body: Api.RegisterEntryBody, options?: CallOptions): ApiPromise<Api.RegistryEntry>;
    /**
     * List a domain's entries.
     *
     * `GET /v1/registry/{domain}`. Not on a Kindgi runtime.
     */
    list(domain: Api.RegistryDomain, query?: Api.Query<'registry.list'>, options?: CallOptions): PagePromise<Api.RegistryEntryPage>;
    /**
     * Get an entry.
     *
     * `GET /v1/registry/{domain}/{id}`. Not on a Kindgi runtime.
     */
    get(domain: Api.RegistryDomain, id: Api.ExternalId, query?: Api.Query<'registry.get'>, options?: CallOptions): ApiPromise<Api.RegistryEntry>;
    /**
     * Delete an entry.
     *
     * It leaves lists and reads at once, and is kept until a sweep purges it. A service account's keys are revoked.
     *
     * `POST /v1/registry/{domain}/{id}/unregister`. Takes an admin key. Not on a Kindgi runtime.
     */
    unregister(domain: Api.RegistryDomain, id: Api.ExternalId, body?: Api.RegistryVersionBody, options?: CallOptions): ApiPromise<Api.RegistryEntry>;
    /**
     * Bring back a deleted entry.
     *
     * The one deleted last comes back, if it is not yet purged. A service account's keys stay revoked.
     *
     * `POST /v1/registry/{domain}/{id}/reinstate`. Takes an admin key. Not on a Kindgi runtime.
     */
    reinstate(domain: Api.RegistryDomain, id: Api.ExternalId, body?: Api.RegistryVersionBody, options?: CallOptions): ApiPromise<Api.RegistryEntry>;
  };
  retention: {
    /**
     * List the deleted records that will be purged.
     *
     * `limit` counts per domain. Records that are kept for good or on legal hold are not listed.
     *
     * `GET /v1/retention/scheduled`. Takes an admin key.
     */
    scheduled(query?: Api.Query<'retention.scheduled'>, options?: CallOptions): PagePromise<Api.RetentionScheduledPage>;
    /**
     * Purge the records that are past their grace.
     *
     * It stops at `maxPerDomain`, or after 20 seconds. Call it again while `remaining` is above zero and it still purges something.
     *
     * `POST /v1/retention/sweep`. Takes an admin key.
     */
    sweep(body?: Api.RetentionSweepBody, options?: CallOptions): ApiPromise<Api.RetentionSweepResult>;
    /**
     * Purge one domain's records that are past their grace.
     *
     * `POST /v1/retention/sweep/{domain}`. Takes an admin key.
     */
    sweepDomain(domain: Api.RetentionDomain, body?: Api.RetentionSweepDomainBody, options?: CallOptions): ApiPromise<Api.RetentionSweepResult>;
  };
  runs: {
    /**
     * List runs.
     *
     * `GET /v1/runs`.
     */
    list(query?: Api.Query<'runs.list'>, options?: CallOptions): PagePromise<Api.RunPage>;
    /**
     * Begin recording a run.
     *
     * Your app runs the agent or flow, and records it here. An agent's run with no `conversationId` opens a conversation. The run fails if its lease lapses; every write renews the lease.
     *
     * `POST /v1/runs/begin`. Not on a Kindgi runtime.
     */
    begin(body: Api.BeginRunBody, options?: CallOptions): ApiPromise<Api.Run>;
    /**
     * Get a run.
     *
     * `GET /v1/runs/{runId}`.
     */
    get(runId: Api.RunId, options?: CallOptions): ApiPromise<Api.Run>;
    /**
     * Add records to a running run.
     *
     * All are stored, or none. An empty list only renews the lease.
     *
     * `POST /v1/runs/{runId}/records`. Not on a Kindgi runtime.
     */
    record(runId: Api.RunId, body: Api.RecordRunBody, options?: CallOptions): ApiPromise<Api.RecordRunResult>;
    /**
     * Pause a run.
     *
     * A suspended run holds no lease. With `approval`, it can't resume until an admin decides.
     *
     * `POST /v1/runs/{runId}/suspend`. Not on a Kindgi runtime.
     */
    suspend(runId: Api.RunId, body?: Api.SuspendRunBody, options?: CallOptions): ApiPromise<Api.SuspendRunResult>;
    /**
     * Take up a waiting run.
     *
     * One caller wins; the others get 409, as does a call while the run's approval is open.
     *
     * `POST /v1/runs/{runId}/resume`. Not on a Kindgi runtime.
     */
    resume(runId: Api.RunId, body?: Api.ResumeRunBody, options?: CallOptions): ApiPromise<Api.ResumedRun>;
    /**
     * End a run.
     *
     * `POST /v1/runs/{runId}/end`. Not on a Kindgi runtime.
     */
    end(runId: Api.RunId, body: Api.EndRunBody, options?: CallOptions): ApiPromise<Api.Run>;
    /**
     * Cancel a run.
     *
     * Its open approvals are withdrawn.
     *
     * `POST /v1/runs/{runId}/cancel`.
     */
    cancel(runId: Api.RunId, options?: CallOptions): ApiPromise<Api.Run>;
    /**
     * Read a run's journal.
     *
     * An erased run's entries have no payloads.
     *
     * `GET /v1/runs/{runId}/journal`.
     */
    journal(runId: Api.RunId, query?: Api.Query<'runs.journal'>, options?: CallOptions): PagePromise<Api.JournalEntryPage>;
  };
  provenance: {
    /**
     * Get a run's provenance.
     *
     * `GET /v1/provenance/{runId}`.
     */
    get(runId: Api.RunId, options?: CallOptions): ApiPromise<Api.Provenance>;
  };
  webhooks: {
    /**
     * Create a webhook trigger.
     *
     * The server makes its secret and shows it once.
     *
     * `POST /v1/webhooks`. Takes an admin key.
     */
    create(body: Api.CreateWebhookTriggerBody, options?: CallOptions): ApiPromise<Api.WebhookTrigger>;
    /**
     * List webhook triggers.
     *
     * `GET /v1/webhooks`. Takes an admin key.
     */
    list(query?: Api.Query<'webhooks.list'>, options?: CallOptions): PagePromise<Api.WebhookTriggerPage>;
    /**
     * Get a webhook trigger.
     *
     * `GET /v1/webhooks/{triggerId}`. Takes an admin key.
     */
    get(triggerId: string, options?: CallOptions): ApiPromise<Api.WebhookTrigger>;
    /**
     * Pause or resume a webhook trigger.
     *
     * `PATCH /v1/webhooks/{triggerId}`. Takes an admin key. Not on a Kindgi runtime.
     */
    update(triggerId: string, body: Api.UpdateWebhookTriggerBody, options?: CallOptions): ApiPromise<Api.WebhookTrigger>;
    /**
     * Replace a trigger's secret.
     *
     * The old secret stops working at once.
     *
     * `POST /v1/webhooks/{triggerId}/rotate-secret`. Takes an admin key. Not on a Kindgi runtime.
     */
    rotateSecret(triggerId: string, options?: CallOptions): ApiPromise<Api.WebhookTrigger>;
    /**
     * Unregister a webhook trigger.
     *
     * Later deliveries get 410.
     *
     * `POST /v1/webhooks/{triggerId}/unregister`. Takes an admin key.
     */
    unregister(triggerId: string, options?: CallOptions): ApiPromise<Api.WebhookTrigger>;
    /**
     * List a trigger's deliveries.
     *
     * `GET /v1/webhooks/{triggerId}/fires`. Takes an admin key.
     */
    fires(triggerId: string, query?: Api.Query<'webhooks.fires'>, options?: CallOptions): PagePromise<Api.WebhookFirePage>;
    /**
     * Deliver an event.
     *
     * It takes no API key. The trigger's signature header holds the HMAC-SHA256 of the body's bytes. The body is at most 1 MiB. While the event's person is being erased the answer is 503, so that the sender tries again.
     *
     * `POST /v1/hooks/{tenantId}/{webhookId}`.
     */
    deliver(tenantId: string, webhookId: string, body: Api.WebhookEvent, options?: CallOptions): ApiPromise<Api.WebhookReceipt>;
  };
}

export const bindResources = (bind: Bind): Resources => ({
  identity: {
    whoami: bind({ method: "GET", path: "/v1/identity/whoami" }),
  },
  tokens: {
    mint: bind({ method: "POST", path: "/v1/tokens", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/tokens", query: true, cursorIn: "query" }),
    get: bind({ method: "GET", path: "/v1/tokens/{tokenId}" }),
    revoke: bind({ method: "POST", path: "/v1/tokens/{tokenId}/revoke", keyed: true }),
  },
  tenants: {
    create: bind({ method: "POST", path: "/v1/tenants", body: "json", keyed: true }),
  },
  approvals: {
    list: bind({ method: "GET", path: "/v1/approvals", query: true, cursorIn: "query" }),
    get: bind({ method: "GET", path: "/v1/approvals/{approvalId}" }),
    fact: bind({ method: "GET", path: "/v1/approvals/{approvalId}/fact" }),
    decide: bind({ method: "POST", path: "/v1/approvals/{approvalId}/complete", body: "json", keyed: true }),
  },
  artifacts: {
    upload: bind({ method: "POST", path: "/v1/artifacts", body: "form", keyed: true }),
    list: bind({ method: "GET", path: "/v1/artifacts", query: true, cursorIn: "query" }),
    download: bind({ method: "GET", path: "/v1/artifacts/{blobId}", stream: true }),
    delete: bind({ method: "DELETE", path: "/v1/artifacts/{blobId}", keyed: true }),
  },
  audit: {
    events: {
      create: bind({ method: "POST", path: "/v1/audit/events", body: "json", keyed: true }),
    },
    authz: {
      list: bind({ method: "GET", path: "/v1/audit/authz", query: true, cursorIn: "query" }),
    },
  },
  compliance: {
    evidence: {
      list: bind({ method: "GET", path: "/v1/compliance/evidence", query: true, cursorIn: "query" }),
      export: bind({ method: "POST", path: "/v1/compliance/evidence/export", body: "json" }),
      get: bind({ method: "GET", path: "/v1/compliance/evidence/{evidenceId}" }),
    },
  },
  exportSigningKeys: {
    list: bind({ method: "GET", path: "/v1/export-signing-keys" }),
  },
  conversations: {
    open: bind({ method: "POST", path: "/v1/conversations", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/conversations", query: true, cursorIn: "query" }),
    search: bind({ method: "POST", path: "/v1/conversations/search", body: "json", cursorIn: "body" }),
    recall: bind({ method: "POST", path: "/v1/conversations/recall", body: "json" }),
    get: bind({ method: "GET", path: "/v1/conversations/{conversationId}" }),
    messages: bind({ method: "GET", path: "/v1/conversations/{conversationId}/messages", query: true, cursorIn: "query" }),
    close: bind({ method: "POST", path: "/v1/conversations/{conversationId}/close", keyed: true }),
    unregister: bind({ method: "POST", path: "/v1/conversations/{conversationId}/unregister", keyed: true }),
  },
  memory: {
    erasures: {
      create: bind({ method: "POST", path: "/v1/memory/erasures", body: "json", keyed: true }),
      list: bind({ method: "GET", path: "/v1/memory/erasures", query: true, cursorIn: "query" }),
      export: bind({ method: "GET", path: "/v1/memory/erasures/export", unwrap: "data" }),
      replay: bind({ method: "POST", path: "/v1/memory/erasures/replay", body: "json", keyed: true }),
      get: bind({ method: "GET", path: "/v1/memory/erasures/{erasureId}", query: true }),
      resume: bind({ method: "POST", path: "/v1/memory/erasures/{erasureId}/resume", body: "json", keyed: true }),
      preview: bind({ method: "POST", path: "/v1/memory/erasures/preview", body: "json" }),
      lookup: bind({ method: "POST", path: "/v1/memory/erasures/lookup", body: "json", unwrap: "data" }),
      receipt: bind({ method: "GET", path: "/v1/memory/erasures/{erasureId}/receipt" }),
      scrub: bind({ method: "POST", path: "/v1/memory/erasures/scrub" }),
    },
    facts: {
      write: bind({ method: "POST", path: "/v1/memory/facts", body: "json", keyed: true }),
      list: bind({ method: "GET", path: "/v1/memory/facts", query: true, cursorIn: "query" }),
      read: bind({ method: "GET", path: "/v1/memory/facts/{factId}", query: true }),
      delete: bind({ method: "DELETE", path: "/v1/memory/facts/{factId}", query: true, keyed: true }),
      revisions: bind({ method: "GET", path: "/v1/memory/facts/{factId}/revisions" }),
      log: bind({ method: "GET", path: "/v1/memory/facts/{factId}/log", query: true, cursorIn: "query" }),
      supersede: bind({ method: "POST", path: "/v1/memory/facts/{factId}/supersede", body: "json", keyed: true }),
      verify: bind({ method: "POST", path: "/v1/memory/facts/{factId}/verify", body: "json", keyed: true }),
      hold: bind({ method: "PUT", path: "/v1/memory/facts/{factId}/hold", body: "json", keyed: true }),
    },
    search: bind({ method: "POST", path: "/v1/memory/retrieve", body: "json", unwrap: "results" }),
    export: bind({ method: "POST", path: "/v1/memory/access-export", body: "json", stream: true }),
  },
  evalSuites: {
    fromJudgments: bind({ method: "POST", path: "/v1/eval-suites/{suiteId}/versions/from-judgments", body: "json", keyed: true }),
    versions: bind({ method: "GET", path: "/v1/eval-suites/{suiteId}/versions", query: true, cursorIn: "query" }),
    cases: bind({ method: "GET", path: "/v1/eval-suites/{suiteId}/versions/{version}/cases", query: true, cursorIn: "query" }),
    unregister: bind({ method: "POST", path: "/v1/eval-suites/{suiteId}/versions/{version}/unregister", keyed: true }),
    reinstate: bind({ method: "POST", path: "/v1/eval-suites/{suiteId}/versions/{version}/reinstate", keyed: true }),
    run: bind({ method: "POST", path: "/v1/eval-suites/{suiteId}/runs", body: "json", keyed: true }),
  },
  proposals: {
    create: bind({ method: "POST", path: "/v1/eval-suites/{suiteId}/versions/{version}/proposals", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/eval-suites/{suiteId}/versions/{version}/proposals", query: true, cursorIn: "query" }),
  },
  evalRuns: {
    list: bind({ method: "GET", path: "/v1/eval-runs", query: true, cursorIn: "query" }),
    get: bind({ method: "GET", path: "/v1/eval-runs/{runId}" }),
    record: bind({ method: "POST", path: "/v1/eval-runs/{runId}/results", body: "json", keyed: true }),
    results: bind({ method: "GET", path: "/v1/eval-runs/{runId}/results", query: true, cursorIn: "query" }),
    end: bind({ method: "POST", path: "/v1/eval-runs/{runId}/end", keyed: true }),
  },
  judgments: {
    create: bind({ method: "POST", path: "/v1/judgments", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/judgments", query: true, cursorIn: "query" }),
    get: bind({ method: "GET", path: "/v1/judgments/{judgmentId}" }),
    unregister: bind({ method: "POST", path: "/v1/judgments/{judgmentId}/unregister", keyed: true }),
  },
  judgeClasses: {
    create: bind({ method: "POST", path: "/v1/judge-classes", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/judge-classes", query: true, cursorIn: "query" }),
    get: bind({ method: "GET", path: "/v1/judge-classes/{judgeClassId}" }),
    update: bind({ method: "PATCH", path: "/v1/judge-classes/{judgeClassId}", body: "json" }),
    unregister: bind({ method: "POST", path: "/v1/judge-classes/{judgeClassId}/unregister", keyed: true }),
  },
  judgingRules: {
    create: bind({ method: "POST", path: "/v1/projects/{projectId}/judging-rules", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/projects/{projectId}/judging-rules", query: true, cursorIn: "query" }),
    update: bind({ method: "PATCH", path: "/v1/projects/{projectId}/judging-rules/{ruleId}", body: "json" }),
    results: bind({ method: "GET", path: "/v1/projects/{projectId}/judging-rules/{ruleId}/results" }),
  },
  judgingQueue: {
    list: bind({ method: "GET", path: "/v1/projects/{projectId}/judging-queue", query: true, cursorIn: "query" }),
    dismiss: bind({ method: "POST", path: "/v1/projects/{projectId}/judging-queue/{runId}/dismiss", body: "json", keyed: true }),
    reopen: bind({ method: "POST", path: "/v1/projects/{projectId}/judging-queue/{runId}/reopen", keyed: true }),
  },
  observations: {
    list: bind({ method: "GET", path: "/v1/observations", query: true, cursorIn: "query" }),
  },
  cost: {
    records: {
      list: bind({ method: "GET", path: "/v1/cost/records", query: true, cursorIn: "query" }),
      get: bind({ method: "GET", path: "/v1/cost/records/{recordId}" }),
    },
  },
  webhookEndpoints: {
    deliveries: bind({ method: "GET", path: "/v1/webhook-endpoints/{endpointId}/deliveries", query: true, cursorIn: "query" }),
  },
  policies: {
    publish: bind({ method: "POST", path: "/v1/policies", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/policies", query: true, cursorIn: "query" }),
    get: bind({ method: "GET", path: "/v1/policies/{policyId}" }),
    versions: {
      list: bind({ method: "GET", path: "/v1/policies/{policyId}/versions", query: true, cursorIn: "query" }),
      get: bind({ method: "GET", path: "/v1/policies/{policyId}/versions/{version}" }),
      unregister: bind({ method: "POST", path: "/v1/policies/{policyId}/versions/{version}/unregister", keyed: true }),
      reinstate: bind({ method: "POST", path: "/v1/policies/{policyId}/versions/{version}/reinstate", keyed: true }),
    },
  },
  probes: {
    health: bind({ method: "GET", path: "/health" }),
    ready: bind({ method: "GET", path: "/ready" }),
  },
  doctor: {
    report: bind({ method: "GET", path: "/v1/doctor" }),
  },
  registry: {
    register: bind({ method: "POST", path: "/v1/registry/{domain}", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/registry/{domain}", query: true, cursorIn: "query" }),
    get: bind({ method: "GET", path: "/v1/registry/{domain}/{id}", query: true }),
    unregister: bind({ method: "POST", path: "/v1/registry/{domain}/{id}/unregister", body: "json", keyed: true }),
    reinstate: bind({ method: "POST", path: "/v1/registry/{domain}/{id}/reinstate", body: "json", keyed: true }),
  },
  retention: {
    scheduled: bind({ method: "GET", path: "/v1/retention/scheduled", query: true, cursorIn: "query" }),
    sweep: bind({ method: "POST", path: "/v1/retention/sweep", body: "json" }),
    sweepDomain: bind({ method: "POST", path: "/v1/retention/sweep/{domain}", body: "json" }),
  },
  runs: {
    list: bind({ method: "GET", path: "/v1/runs", query: true, cursorIn: "query" }),
    begin: bind({ method: "POST", path: "/v1/runs/begin", body: "json", keyed: true }),
    get: bind({ method: "GET", path: "/v1/runs/{runId}" }),
    record: bind({ method: "POST", path: "/v1/runs/{runId}/records", body: "json", keyed: true }),
    suspend: bind({ method: "POST", path: "/v1/runs/{runId}/suspend", body: "json", keyed: true }),
    resume: bind({ method: "POST", path: "/v1/runs/{runId}/resume", body: "json", keyed: true }),
    end: bind({ method: "POST", path: "/v1/runs/{runId}/end", body: "json", keyed: true }),
    cancel: bind({ method: "POST", path: "/v1/runs/{runId}/cancel", keyed: true }),
    journal: bind({ method: "GET", path: "/v1/runs/{runId}/journal", query: true, cursorIn: "query" }),
  },
  provenance: {
    get: bind({ method: "GET", path: "/v1/provenance/{runId}" }),
  },
  webhooks: {
    create: bind({ method: "POST", path: "/v1/webhooks", body: "json", keyed: true }),
    list: bind({ method: "GET", path: "/v1/webhooks", query: true, cursorIn: "query" }),
    get: bind({ method: "GET", path: "/v1/webhooks/{triggerId}" }),
    update: bind({ method: "PATCH", path: "/v1/webhooks/{triggerId}", body: "json" }),
    rotateSecret: bind({ method: "POST", path: "/v1/webhooks/{triggerId}/rotate-secret", keyed: true }),
    unregister: bind({ method: "POST", path: "/v1/webhooks/{triggerId}/unregister", keyed: true }),
    fires: bind({ method: "GET", path: "/v1/webhooks/{triggerId}/fires", query: true, cursorIn: "query" }),
    deliver: bind({ method: "POST", path: "/v1/hooks/{tenantId}/{webhookId}", body: "json" }),
  },
});
