// Generated from openapi.yaml by `npm run generate`. Do not edit.
import type { Id } from '../core/id.ts';

export interface paths {
    "/v1/identity/whoami": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Describe the calling key */
        get: operations["identity.whoami"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List API keys */
        get: operations["tokens.list"];
        put?: never;
        /**
         * Make an API key
         * @description The secret is shown once, and only its hash is stored.
         */
        post: operations["tokens.mint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens/{tokenId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an API key */
        get: operations["tokens.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens/{tokenId}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revoke an API key
         * @description It stops working at once, on every replica. The first admin token and a tenant's last working admin key are refused with 403.
         */
        post: operations["tokens.revoke"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tenants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a tenant
         * @description Only the server's first admin token may.
         */
        post: operations["tenants.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List approvals */
        get: operations["approvals.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{approvalId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an approval */
        get: operations["approvals.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{approvalId}/fact": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the fact under review
         * @description Every other read hides it until the review is approved.
         */
        get: operations["approvals.fact"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{approvalId}/complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decide an approval
         * @description A run that waited for it can then resume. Approving a fact's review shows the fact again; rejecting starts an erasure of it.
         */
        post: operations["approvals.complete"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/artifacts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List artifacts */
        get: operations["artifacts.list"];
        put?: never;
        /**
         * Store a file
         * @description 100 MiB at most. Give `ownerRunId` for a file that holds a person's data: an erasure finds it by that run alone.
         */
        post: operations["artifacts.upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/artifacts/{blobId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a file
         * @description `HEAD` gives the headers alone.
         */
        get: operations["artifacts.download"];
        put?: never;
        post?: never;
        /**
         * Delete an artifact
         * @description It leaves lists and reads at once. Its bytes stay until a retention policy for `artifact` purges them.
         */
        delete: operations["artifacts.delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add an event to the audit trail
         * @description For what happens in your app, such as a sign-in. Name the run or the person that `evidence` speaks of, so that their erasure finds it. The kinds that state what this server did, such as `run-outcome`, are refused.
         */
        post: operations["audit.events.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/authz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List access decisions
         * @description One for each request that came with a valid key. It works with or without a classifier.
         */
        get: operations["audit.authz.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/compliance/evidence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List audit events as evidence
         * @description Only kinds that the classifier makes exportable are shown. Without a classifier the answer is 404.
         */
        get: operations["compliance.evidence.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/compliance/evidence/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Export evidence as a signed bundle
         * @description A bundle holds 50,000 records and 32 MiB of payloads at most. A filter that matches more is refused, never cut short. Each export is audited.
         */
        post: operations["compliance.evidence.export"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/compliance/evidence/{evidenceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get one piece of evidence */
        get: operations["compliance.evidence.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/export-signing-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the keys that verify exports and receipts */
        get: operations["exportSigningKeys.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List conversations */
        get: operations["conversations.list"];
        put?: never;
        /** Open a conversation */
        post: operations["conversations.open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List one person's conversations
         * @description A POST, so that the person's id stays out of URLs and access logs.
         */
        post: operations["conversations.search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/recall": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Search past messages
         * @description Give `query` to match words or `embedding` to rank by cosine similarity.
         */
        post: operations["conversations.recall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{conversationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a conversation */
        get: operations["conversations.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{conversationId}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a conversation's messages */
        get: operations["conversations.messages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{conversationId}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close a conversation to new turns */
        post: operations["conversations.close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{conversationId}/unregister": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete a conversation
         * @description It leaves reads at once, and stays stored until a retention policy purges it or an erasure reaches it.
         */
        post: operations["conversations.unregister"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List erasures */
        get: operations["memory.listErasures"];
        put?: never;
        /**
         * Start an erasure
         * @description From this answer on, no read returns the facts or messages that the selector names, and new turns, conversations and facts for it get 409 `erasure-in-progress`. A selector that reaches a fact on hold gets 409 `legal-hold`, with `details.factIds`, and nothing changes.
         */
        post: operations["memory.createErasure"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export the erasure ledger
         * @description An entry names nobody: it holds a keyed hash of the selector. Keep the export away from the database, and replay it after a restore.
         */
        get: operations["memory.exportErasures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay ledger entries after a restore
         * @description Erases again whatever an entry's hash matches, in the background. Records begun after the entry completed are spared, so a person who came back keeps their new data.
         */
        post: operations["memory.replayErasures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures/{erasureId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an erasure */
        get: operations["memory.getErasure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures/{erasureId}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try an erasure again now
         * @description Starts a failed erasure again, or makes a waiting one look again. A completed one is returned unchanged.
         */
        post: operations["memory.resumeErasure"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-suites/{suiteId}/versions/from-judgments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Build a test set from judgments
         * @description Each judged run of the agent or flow becomes a case, newest first. Erased runs are left out, and purged ones are not.
         */
        post: operations["evalSuites.fromJudgments"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-suites/{suiteId}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a test set's versions */
        get: operations["evalSuites.versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-suites/{suiteId}/versions/{version}/cases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a test set's cases */
        get: operations["evalSuites.cases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-suites/{suiteId}/versions/{version}/unregister": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Unregister a test set's version
         * @description An `eval_suite` policy purges it later, with its comparisons and proposals.
         */
        post: operations["evalSuites.unregister"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-suites/{suiteId}/versions/{version}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reinstate a test set's version */
        post: operations["evalSuites.reinstate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-suites/{suiteId}/versions/{version}/proposals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a test set's proposals */
        get: operations["proposals.list"];
        put?: never;
        /**
         * Propose an improvement
         * @description No erasure reaches a proposal. So a draft that quotes eight words in a row of a case is refused with `draft-quotes-case`, and such quotes are cut from the hypothesis.
         */
        post: operations["proposals.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-suites/{suiteId}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a comparison
         * @description Your app runs the candidate on each case, and posts the results.
         */
        post: operations["evalSuites.run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List comparisons */
        get: operations["evalRuns.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-runs/{runId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a comparison */
        get: operations["evalRuns.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-runs/{runId}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a comparison's results */
        get: operations["evalRuns.results"];
        put?: never;
        /**
         * Post results of a comparison
         * @description A result replaces the case's earlier one. The result of an erased case is dropped, and counted in `erased`.
         */
        post: operations["evalRuns.record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/eval-runs/{runId}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a comparison */
        post: operations["evalRuns.end"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/facts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List facts */
        get: operations["memory.listFacts"];
        put?: never;
        /**
         * Write a fact
         * @description Name the people that the fact is about in `scope.participantId` or `subjects`: that is how an erasure finds it. Writing one on hold takes an admin key.
         */
        post: operations["memory.writeFact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/facts/{factId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a fact */
        get: operations["memory.getFact"];
        put?: never;
        post?: never;
        /**
         * Delete a fact
         * @description The fact leaves reads at once, and stays stored until a retention policy purges it or an erasure reaches it.
         */
        delete: operations["memory.deleteFact"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/facts/{factId}/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a fact's revisions */
        get: operations["memory.listFactRevisions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/facts/{factId}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what was done to a fact */
        get: operations["memory.listFactLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/facts/{factId}/supersede": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Write a fact's next revision
         * @description Fields left out carry over, except `embedding` and `contentHash`, which described the old content.
         */
        post: operations["memory.supersedeFact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/facts/{factId}/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a fact as verified */
        post: operations["memory.verifyFact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/facts/{factId}/hold": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set or lift a legal hold
         * @description A held fact can't be changed, deleted, purged or erased. Deleted and expired facts can be held too; one that is being erased can't.
         */
        put: operations["memory.setFactHold"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/retrieve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Search facts
         * @description `keyword` finds facts that have every word of `query`; `semantic` ranks by cosine similarity to `embedding`; `both` merges the two rankings; `list` gives the newest.
         */
        post: operations["memory.retrieve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/judgments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List judgments */
        get: operations["judgments.list"];
        put?: never;
        /**
         * Rate an item of a run's output
         * @description The run must have completed with an output. Its input and output are copied, so that the judgment outlives it. The same judge's earlier judgment of the item is removed.
         */
        post: operations["judgments.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/judgments/{judgmentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a judgment */
        get: operations["judgments.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/judgments/{judgmentId}/unregister": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove a judgment
         * @description A `judgment` policy purges it later.
         */
        post: operations["judgments.unregister"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/judge-classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List judge classes */
        get: operations["judgeClasses.list"];
        put?: never;
        /** Create a judge class */
        post: operations["judgeClasses.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/judge-classes/{judgeClassId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a judge class */
        get: operations["judgeClasses.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change a judge class */
        patch: operations["judgeClasses.update"];
        trace?: never;
    };
    "/v1/judge-classes/{judgeClassId}/unregister": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retire a judge class
         * @description A `judge_class` policy purges it later.
         */
        post: operations["judgeClasses.unregister"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projects/{projectId}/judging-rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List judging rules */
        get: operations["judgingRules.list"];
        put?: never;
        /** Queue completed runs for judging */
        post: operations["judgingRules.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projects/{projectId}/judging-rules/{ruleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a judging rule
         * @description Its `version` goes up by one.
         */
        patch: operations["judgingRules.update"];
        trace?: never;
    };
    "/v1/projects/{projectId}/judging-rules/{ruleId}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count what a rule queued and skipped */
        get: operations["judgingRules.results"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projects/{projectId}/judging-queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the judging queue */
        get: operations["judgingQueue.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projects/{projectId}/judging-queue/{runId}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close an item without judging it */
        post: operations["judgingQueue.dismiss"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projects/{projectId}/judging-queue/{runId}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reopen a dismissed item */
        post: operations["judgingQueue.reopen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/observations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List observations */
        get: operations["observations.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cost/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List model calls' costs */
        get: operations["cost.records.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cost/records/{recordId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a cost record */
        get: operations["cost.records.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhook-endpoints/{endpointId}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what was sent to an endpoint
         * @description Your app sends the deliveries, and records them with their run.
         */
        get: operations["webhookEndpoints.deliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/policies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List policies */
        get: operations["policies.list"];
        put?: never;
        /**
         * Publish a version of a policy
         * @description A tenant has one retention policy per domain, and one for `*`. A published version never changes, and the highest active one applies.
         */
        post: operations["policies.publish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/policies/{policyId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a policy */
        get: operations["policies.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/policies/{policyId}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a policy's versions */
        get: operations["policies.versions.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/policies/{policyId}/versions/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a version of a policy */
        get: operations["policies.versions.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/policies/{policyId}/versions/{version}/unregister": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retire a version of a policy
         * @description The next highest active version then applies, if there is one.
         */
        post: operations["policies.versions.unregister"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/policies/{policyId}/versions/{version}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bring back a retired version of a policy
         * @description It is checked as if it were being published.
         */
        post: operations["policies.reinstateVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the process is up */
        get: operations["probes.health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the server can serve */
        get: operations["probes.ready"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview an erasure
         * @description Changes nothing, and holds up no write.
         */
        post: operations["memory.previewErasure"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures/lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find the erasures of a person or record
         * @description Matches by keyed hash, which ties a receipt to the request behind it. A server with no ledger key can't tell, and answers 409 `erasure-unmatchable`.
         */
        post: operations["memory.lookupErasures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures/{erasureId}/receipt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the signed receipt of an erasure
         * @description It says what was cleared and kept, and how the database's files stand now. An unfinished erasure gets 409 `erasure-not-completed`, and a server with no signing key 404 `signing-not-configured`.
         */
        get: operations["memory.getErasureReceipt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/erasures/scrub": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove erased bytes from the database's files
         * @description Rewrites the tables that erasures and purges have touched, and drops the old write-ahead log. Each table is locked for every tenant while it is rewritten, so only the first tenant's admins may ask. It can take minutes. A second call meanwhile gets 409 `scrub-in-progress`.
         */
        post: operations["memory.scrubErasures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memory/access-export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Export all that an erasure would clear
         * @description For a request of access or portability. A selector that is being erased gets 409 `erasure-in-progress`.
         */
        post: operations["memory.exportAccess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/doctor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check how erasures and purges stand */
        get: operations["doctor.report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/registry/{domain}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a domain's entries */
        get: operations["registry.list"];
        put?: never;
        /**
         * Register a definition
         * @description An id that was unregistered can be registered again, as a new record. No erasure reaches the registry, so keep people's words out of it.
         */
        post: operations["registry.register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/registry/{domain}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an entry */
        get: operations["registry.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/registry/{domain}/{id}/unregister": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete an entry
         * @description It leaves lists and reads at once, and is kept until a sweep purges it. A service account's keys are revoked.
         */
        post: operations["registry.unregister"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/registry/{domain}/{id}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bring back a deleted entry
         * @description The one deleted last comes back, if it is not yet purged. A service account's keys stay revoked.
         */
        post: operations["registry.reinstate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/retention/scheduled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the deleted records that will be purged
         * @description `limit` counts per domain. Records that are kept for good or on legal hold are not listed.
         */
        get: operations["retention.scheduled"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/retention/sweep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Purge the records that are past their grace
         * @description It stops at `maxPerDomain`, or after 20 seconds. Call it again while `remaining` is above zero and it still purges something.
         */
        post: operations["retention.sweep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/retention/sweep/{domain}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Purge one domain's records that are past their grace */
        post: operations["retention.sweepDomain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List runs */
        get: operations["runs.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/begin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin recording a run
         * @description Your app runs the agent or flow, and records it here. An agent's run with no `conversationId` opens a conversation. The run fails if its lease lapses; every write renews the lease.
         */
        post: operations["runs.begin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{runId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a run */
        get: operations["runs.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{runId}/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add records to a running run
         * @description All are stored, or none. An empty list only renews the lease.
         */
        post: operations["runs.record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{runId}/suspend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause a run
         * @description A suspended run holds no lease. With `approval`, it can't resume until an admin decides.
         */
        post: operations["runs.suspend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{runId}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take up a waiting run
         * @description One caller wins; the others get 409, as does a call while the run's approval is open.
         */
        post: operations["runs.resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{runId}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a run */
        post: operations["runs.end"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{runId}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a run
         * @description Its open approvals are withdrawn.
         */
        post: operations["runs.cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{runId}/journal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a run's journal
         * @description An erased run's entries have no payloads.
         */
        get: operations["runs.journal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/provenance/{runId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a run's provenance */
        get: operations["provenance.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List webhook triggers */
        get: operations["webhooks.list"];
        put?: never;
        /**
         * Create a webhook trigger
         * @description The server makes its secret and shows it once.
         */
        post: operations["webhooks.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{triggerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a webhook trigger */
        get: operations["webhooks.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Pause or resume a webhook trigger */
        patch: operations["webhooks.update"];
        trace?: never;
    };
    "/v1/webhooks/{triggerId}/rotate-secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a trigger's secret
         * @description The old secret stops working at once.
         */
        post: operations["webhooks.rotateSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{triggerId}/unregister": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Unregister a webhook trigger
         * @description Later deliveries get 410.
         */
        post: operations["webhooks.unregister"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{triggerId}/fires": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a trigger's deliveries */
        get: operations["webhooks.fires"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/hooks/{tenantId}/{webhookId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deliver an event
         * @description It takes no API key. The trigger's signature header holds the HMAC-SHA256 of the body's bytes. The body is at most 1 MiB. While the event's person is being erased the answer is 503, so that the sender tries again.
         */
        post: operations["webhooks.deliver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Identity: {
            /** Format: uuid */
            tenantId: string;
            scopes: string[];
            tenantAdmin?: boolean;
            actor?: string;
            userId?: string;
        };
        ErrorDetail: {
            code: string;
            message: string;
            details?: {
                [key: string]: unknown;
            };
            requestId: string;
        };
        ErrorResponse: {
            error: components["schemas"]["ErrorDetail"];
        };
        /** Format: uuid */
        TokenId: Id<'TokenId'>;
        /**
         * @description A member records and reads turns and facts. All else takes an admin.
         * @enum {string}
         */
        TokenRole: "admin" | "member";
        /** @description An id that your app chose. It is compared exactly. */
        ExternalId: string;
        Principal: {
            /** @enum {string} */
            kind: "user" | "service-account";
            id: components["schemas"]["ExternalId"];
        };
        ApiToken: {
            tokenId: components["schemas"]["TokenId"];
            role: components["schemas"]["TokenRole"];
            capabilities: string[];
            principal?: components["schemas"]["Principal"];
            label?: string;
            createdBy?: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt?: string;
            /** Format: date-time */
            revokedAt?: string;
        };
        ApiTokenPage: {
            data: components["schemas"]["ApiToken"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        MintTokenBody: {
            /** @description `member` unless given. */
            role?: components["schemas"]["TokenRole"];
            /** @description Whom the key acts as. The caller unless given. */
            for?: components["schemas"]["Principal"];
            label?: string;
            /** Format: date-time */
            expiresAt?: string;
        };
        MintedToken: components["schemas"]["ApiToken"] & {
            /** @description The secret. A repeat under the same idempotency key leaves it out. */
            token?: string;
        };
        RevokeTokenResult: {
            tokenId: components["schemas"]["TokenId"];
            /** @constant */
            revoked: true;
        };
        CreateTenantBody: {
            name: string;
        };
        CreatedTenant: {
            /** Format: uuid */
            tenantId: string;
            /** @description The secret. A repeat under the same idempotency key leaves it out. */
            token?: string;
        };
        /** @enum {string} */
        ApprovalStatus: "pending" | "assigned" | "in_review" | "approved" | "rejected" | "escalated" | "expired" | "withdrawn";
        /** Format: uuid */
        ApprovalId: Id<'ApprovalId'>;
        /** Format: uuid */
        RunId: Id<'RunId'>;
        RunRef: {
            runId: components["schemas"]["RunId"];
        };
        /** @enum {string} */
        ApprovalVerdict: "approve" | "reject" | "withdraw";
        ApprovalDecision: {
            /** Format: uuid */
            id?: string;
            approvalId?: components["schemas"]["ApprovalId"];
            decision: components["schemas"]["ApprovalVerdict"];
            reviewerId: string;
            reviewerRoleAtDecision: string;
            decidedBy?: string;
            /** Format: date-time */
            decidedAt: string;
            rationale?: string;
        };
        Approval: {
            id: components["schemas"]["ApprovalId"];
            /** Format: uuid */
            tenantId: string;
            /** @description `memory-fact` for the review of a fact that was written from erased words. */
            subjectKind: string;
            /** @description What is to be decided. Empty once erased. */
            subjectRef: {
                [key: string]: unknown;
            };
            title?: string;
            /** @enum {string} */
            requiredRole: "standard" | "senior" | "admin";
            status: components["schemas"]["ApprovalStatus"];
            provenanceRef?: components["schemas"]["RunRef"];
            /** Format: uuid */
            waitTokenId?: string;
            requestedBy?: string;
            decision?: components["schemas"]["ApprovalDecision"];
            /** @enum {string} */
            withdrawnBecause?: "run-cancelled" | "run-ended";
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: date-time */
            decidedAt?: string;
        };
        ApprovalPage: {
            data: components["schemas"]["Approval"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /** Format: uuid */
        FactId: Id<'FactId'>;
        /** @description Where a fact applies. Other keys are stored as given, and an erasure does not search by them. */
        FactScope: {
            /** Format: uuid */
            tenantId?: string;
            /** Format: uuid */
            projectId?: string;
            /** @description The end user whose fact it is. */
            participantId?: components["schemas"]["ExternalId"];
            /** @description The id of the conversation that it came from. */
            threadId?: components["schemas"]["ExternalId"];
            userId?: components["schemas"]["ExternalId"];
            orgId?: components["schemas"]["ExternalId"];
            sessionId?: components["schemas"]["ExternalId"];
        } & {
            [key: string]: unknown;
        };
        /** @description A person whom a record is about. A `user` is one of your staff, and can't be erased. */
        Subject: {
            /** @enum {string} */
            kind: "participant" | "user" | "external";
            id: components["schemas"]["ExternalId"];
        };
        FactRetention: {
            /** Format: date-time */
            keepUntil?: string;
            /** @description Counted from the first write. With `keepUntil`, the earlier applies. */
            keepDays?: number;
            legalHold?: boolean;
        };
        FactAuthor: {
            /** @enum {string} */
            kind: "user" | "service" | "agent";
            id: string;
            agentVersion?: string;
        };
        FactOrigin: {
            runId: components["schemas"]["RunId"];
            stepId?: string;
            toolCallId?: string;
        };
        Fact: {
            id: components["schemas"]["FactId"];
            type: string;
            version: number;
            scope: components["schemas"]["FactScope"];
            /** @description Any JSON. */
            content?: unknown;
            contentHash?: string;
            /** @description Bytes of `content` as JSON. */
            size?: number;
            subjects?: components["schemas"]["Subject"][];
            retention?: components["schemas"]["FactRetention"];
            /** Format: date-time */
            expiresAt?: string;
            /**
             * Format: uuid
             * @description Absent on the first revision, whose id is the fact's.
             */
            revisionId?: string;
            /** Format: uuid */
            supersedes?: string;
            /** @enum {string} */
            trust?: "asserted" | "unverified" | "verified";
            verifiedBy?: string;
            /** Format: date-time */
            verifiedAt?: string;
            attributedTo?: components["schemas"]["FactAuthor"];
            generatedBy?: components["schemas"]["FactOrigin"];
            derivedFrom?: components["schemas"]["FactId"][];
            /** @enum {string} */
            review?: "pending";
            /** Format: date-time */
            validFrom?: string;
            /** Format: date-time */
            validUntil?: string;
            /** Format: date-time */
            observedAt?: string;
            /** Format: date-time */
            invalidatedAt?: string;
            invalidatedBy?: string;
            /** @enum {string} */
            invalidationReason?: "superseded" | "deleted" | "erased" | "expired";
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt?: string;
        };
        CompleteApprovalBody: {
            decision: components["schemas"]["ApprovalVerdict"];
            rationale?: string;
            /** @description Given to the run when it resumes. */
            value?: unknown;
        };
        CompleteApprovalResult: {
            /** @enum {string} */
            kind: "terminal";
            approval: components["schemas"]["Approval"];
            decision: components["schemas"]["ApprovalDecision"];
            waitpointResolved: boolean;
        };
        /** Format: uuid */
        BlobId: Id<'BlobId'>;
        /** @description A SHA-256 in hex. */
        ArtifactHash: string;
        /** @description 16 KiB of JSON at most. */
        ArtifactTags: {
            [key: string]: string;
        };
        Artifact: {
            blobId: components["schemas"]["BlobId"];
            /** Format: uuid */
            tenantId: string;
            name: string;
            contentType: string;
            /** @description In bytes. */
            size: number;
            hash: components["schemas"]["ArtifactHash"];
            tags: components["schemas"]["ArtifactTags"];
            /** Format: date-time */
            createdAt: string;
            ownerRunId?: components["schemas"]["RunId"];
            /** Format: uuid */
            projectId?: string;
            createdBy?: string;
        };
        ArtifactPage: {
            data: components["schemas"]["Artifact"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        ArtifactName: string;
        /** @description A media type, as in `text/csv`. */
        ArtifactContentType: string;
        UploadArtifactBody: {
            /** Format: binary */
            file: Blob;
            /** @description The file's own name unless given. */
            name?: components["schemas"]["ArtifactName"];
            /** @description The file's own type unless given. */
            contentType?: components["schemas"]["ArtifactContentType"];
            tags?: components["schemas"]["ArtifactTags"];
            /** @description An erasure that reaches this run deletes the artifact. */
            ownerRunId?: components["schemas"]["RunId"];
            /** Format: uuid */
            projectId?: string;
            /** @description Nothing is stored unless the bytes have this hash. */
            expectedHash?: components["schemas"]["ArtifactHash"];
        };
        DeleteArtifactResult: {
            blobId: components["schemas"]["BlobId"];
            /** @description False if it had been deleted before. */
            deleted: boolean;
        };
        /** @description What happened, as in `person-added`. */
        AuditKind: string;
        /** @enum {string} */
        AuditOutcome: "allowed" | "denied" | "succeeded" | "failed" | "escalated";
        CreateAuditEventBody: {
            kind: components["schemas"]["AuditKind"];
            outcome?: components["schemas"]["AuditOutcome"];
            runId?: components["schemas"]["RunId"];
            /** @description Lets this person's erasure find the event. No answer shows it. */
            participantId?: components["schemas"]["ExternalId"];
            /** @description 64 KiB at most. An erasure of the run or the participant clears it. */
            evidence?: {
                [key: string]: unknown;
            };
        };
        AuditEventReceipt: {
            /** Format: uuid */
            id: string;
            kind: string;
            /** Format: date-time */
            timestamp: string;
        };
        /** @enum {string} */
        AuthzOutcome: "allowed" | "denied";
        AuthzDecision: {
            id: string;
            /** Format: uuid */
            tenantId: string;
            /** Format: date-time */
            timestamp: string;
            actorSubject: string;
            action: string;
            resource: string;
            outcome: components["schemas"]["AuthzOutcome"];
            reason: string;
            onBehalfSubject?: string;
            evidence?: {
                [key: string]: unknown;
            };
            runId?: components["schemas"]["RunId"];
        };
        AuthzDecisionPage: {
            data: components["schemas"]["AuthzDecision"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        EvidenceActor: {
            /** @enum {string} */
            kind: "user" | "agent" | "system" | "admin" | "external";
            id: string;
        };
        EvidenceProvenanceRef: {
            runId?: components["schemas"]["RunId"];
        };
        ComplianceEvidence: {
            id: string;
            /** Format: uuid */
            tenantId: string;
            kind: string;
            /** Format: date-time */
            timestamp: string;
            /** @description What the event says. After an erasure, its ids and codes alone. */
            payload: {
                [key: string]: unknown;
            };
            outcome?: components["schemas"]["AuditOutcome"];
            actor?: components["schemas"]["EvidenceActor"];
            /** @description The actor as `<type>:<id>`. Unlike `actor`, it also shows a service account. */
            actorSubject?: string;
            provenanceRef?: components["schemas"]["EvidenceProvenanceRef"];
            agentId?: string;
            flowId?: string;
            /** @description It came through `POST /v1/audit/events`, so the server did not see it happen. */
            reportedByApp?: boolean;
        };
        ComplianceEvidencePage: {
            data: components["schemas"]["ComplianceEvidence"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        EvidenceFilter: {
            kind?: components["schemas"]["AuditKind"];
            runId?: components["schemas"]["RunId"];
            agentId?: string;
            flowId?: string;
            /**
             * Format: date-time
             * @description Inclusive.
             */
            from?: string;
            /**
             * Format: date-time
             * @description Inclusive.
             */
            to?: string;
        };
        ExportEvidenceBody: {
            /** @description Refuse unless this is the key that signs. */
            signingKeyId?: string;
            filter?: components["schemas"]["EvidenceFilter"];
        };
        /** @enum {string} */
        SigningAlgorithm: "ed25519" | "ecdsa-p256-sha256";
        /** @description A document and its signature. The signature covers `bundle` alone, so read the facts from there. */
        SignedBundle: {
            /** Format: uuid */
            tenantId: string;
            /** @enum {string} */
            kind: "compliance" | "erasure-receipt";
            /** @description The signed bytes in base64. They are compact JSON with sorted keys, in UTF-8. */
            bundle: string;
            bundleSchemaVersion: string;
            algorithm: components["schemas"]["SigningAlgorithm"];
            signingKeyId: string;
            /** @description 64 bytes in base64. For ECDSA they are r, then s. */
            signature: string;
            /** @description SPKI in PEM. Trust it only if you already know it as the server's. */
            publicKey: string;
            /** @enum {string} */
            canonicalization: "sorted-key-json";
            /** Format: date-time */
            exportedAt: string;
        };
        ExportSigningKey: {
            keyId: string;
            algorithm: components["schemas"]["SigningAlgorithm"];
            publicKeyPem: string;
            /** @description `sha256:` and the hex digest of the key's SPKI bytes. */
            fingerprint: string;
            /** @description It signs now. A retired key only verifies. */
            active: boolean;
        };
        ExportSigningKeyList: {
            data: components["schemas"]["ExportSigningKey"][];
        };
        /** @enum {string} */
        ConversationStatus: "open" | "closed";
        /** Format: uuid */
        ConversationId: Id<'ConversationId'>;
        Conversation: {
            id: components["schemas"]["ConversationId"];
            /** Format: uuid */
            tenantId: string;
            /** Format: uuid */
            projectId?: string;
            agentId: string;
            agentVersion: string;
            title: string;
            scope: {
                [key: string]: unknown;
            };
            metadata?: {
                [key: string]: unknown;
            };
            participantId?: string;
            status: components["schemas"]["ConversationStatus"];
            turnCount: number;
            openedBy?: string;
            /** Format: date-time */
            openedAt: string;
            /** Format: date-time */
            lastMessageAt?: string;
            /** Format: date-time */
            closedAt?: string;
            /** Format: date-time */
            unregisteredAt?: string;
        };
        ConversationPage: {
            data: components["schemas"]["Conversation"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        OpenConversationBody: {
            agentId: string;
            agentVersion: string;
            /** @description The end user. An erasure finds the conversation by it. */
            participantId?: components["schemas"]["ExternalId"];
            title?: string;
            /** Format: uuid */
            projectId?: string;
            scope?: components["schemas"]["FactScope"];
            metadata?: {
                [key: string]: unknown;
            };
        };
        SearchConversationsBody: {
            participantId: components["schemas"]["ExternalId"];
            limit?: number;
            cursor?: string;
        };
        SearchQuery: string;
        /** @description A vector from your embedding model. All of a tenant's vectors have one length. */
        Embedding: number[];
        RecallBody: {
            query?: components["schemas"]["SearchQuery"];
            embedding?: components["schemas"]["Embedding"];
            /** @description Search this person's conversations only. */
            participantId?: components["schemas"]["ExternalId"];
            /** @description 25 unless given. */
            limit?: number;
        };
        /** @enum {string} */
        MessageRole: "user" | "agent" | "tool" | "system";
        Message: {
            sequence: number;
            role: components["schemas"]["MessageRole"];
            /** @description Text or an object. */
            content: unknown;
            runId?: components["schemas"]["RunId"];
            /** Format: date-time */
            createdAt: string;
        };
        RecalledMessage: {
            conversationId: components["schemas"]["ConversationId"];
            message: components["schemas"]["Message"];
            /** @description Higher is better. */
            score: number;
        };
        RecallResult: {
            results: components["schemas"]["RecalledMessage"][];
        };
        MessagePage: {
            data: components["schemas"]["Message"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /** Format: uuid */
        ErasureId: Id<'ErasureId'>;
        /** @enum {string} */
        ErasureSelectorKind: "fact" | "participant" | "external" | "conversation";
        /** @description A person. `participant` is an end user of your app; `external` is someone whom facts or runs name as a subject. */
        ErasureSubject: {
            /** @enum {string} */
            kind: "participant" | "external";
            id: components["schemas"]["ExternalId"];
        };
        /** @description Whom or what to erase. Give exactly one field. */
        ErasureSelector: {
            subject?: components["schemas"]["ErasureSubject"];
            /** @description One conversation, with its runs and the facts whose `scope.threadId` it is. */
            conversationId?: components["schemas"]["ExternalId"];
            /** @description One fact, in every revision. */
            factId?: components["schemas"]["ExternalId"];
        };
        /** @enum {string} */
        ErasureStatus: "pending" | "running" | "waiting-on-run" | "completed" | "failed";
        /** @enum {string} */
        ErasurePhase: "seed" | "expand" | "settle" | "erase" | "done";
        /** @description The shared flow that an erasure waits, or waited, for. */
        ErasureWait: {
            runId: components["schemas"]["RunId"];
            /**
             * Format: date-time
             * @description When the erasure stops waiting and cancels the run.
             */
            until?: string;
        };
        MemoryErasure: {
            id: components["schemas"]["ErasureId"];
            selectorKind: components["schemas"]["ErasureSelectorKind"];
            /** @description Absent once the erasure has completed or failed. */
            selector?: components["schemas"]["ErasureSelector"];
            status: components["schemas"]["ErasureStatus"];
            phase: components["schemas"]["ErasurePhase"];
            /** @description `user:<id>` or `service:<id>`. */
            requestedBy: string;
            /** @description Whether the ledger has a keyed hash, by which a replay finds the person. */
            matchable: boolean;
            /** @description What each store has cleared so far. */
            counts: {
                [key: string]: number;
            };
            /** @description Failed tries. Waiting is not one. */
            attempts: number;
            /** @description The code of the last failure, or `not-yet:<reason>` during a wait. */
            lastError?: string;
            waitingOn?: components["schemas"]["ErasureWait"];
            /**
             * @description An admin ended its wait.
             * @constant
             */
            forced?: true;
            /**
             * @description A run began after the erasure had settled, and was cancelled with no wait.
             * @constant
             */
            settleRoundsCapped?: true;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            startedAt?: string;
            /** Format: date-time */
            completedAt?: string;
            /** Format: date-time */
            replayedAt?: string;
            /**
             * Format: date-time
             * @description Since when the erased bytes are also gone from the database's live files.
             */
            scrubbedAt?: string;
        };
        MemoryErasurePage: {
            data: components["schemas"]["MemoryErasure"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        ErasureWarning: {
            /** @enum {string} */
            code: "erasure-unmatchable";
            message: string;
        };
        MemoryErasureCreated: components["schemas"]["MemoryErasure"] & {
            warnings?: components["schemas"]["ErasureWarning"][];
        };
        LedgerEntry: {
            id: components["schemas"]["ErasureId"];
            selectorKind: components["schemas"]["ErasureSelectorKind"];
            /** @description HMAC-SHA256 of the selector, under the tenant's ledger key. */
            selectorHmac?: string;
            /** @description Names the ledger key that made the hash. */
            keyId?: components["schemas"]["ExternalId"];
            requestedBy: components["schemas"]["ExternalId"];
            status: components["schemas"]["ErasureStatus"];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            completedAt?: string;
        };
        ErasureLedger: {
            data: components["schemas"]["LedgerEntry"][];
        };
        ReplayErasuresBody: {
            erasures: components["schemas"]["LedgerEntry"][];
        };
        UnmatchedErasure: {
            id: components["schemas"]["ErasureId"];
            /** @enum {string} */
            reason: "no-keyed-hash" | "unknown-key";
        };
        ReplayErasuresResult: {
            /** @description These matched records, and are running again. */
            replayed: components["schemas"]["ErasureId"][];
            /** @description These are in the ledger, with nothing left to clear. */
            restored: components["schemas"]["ErasureId"][];
            /** @description These could not be checked, so their people may still be stored. */
            unmatched: components["schemas"]["UnmatchedErasure"][];
        };
        ResumeErasureBody: {
            /** @description Stop waiting: cancel the runs in the way and go on. */
            force?: boolean;
        };
        /** @description Give `agentId` or `flowId`. */
        BuildTestSetBody: {
            version: string;
            agentId?: string;
            flowId?: string;
            /** Format: uuid */
            projectId?: string;
            /** @description 1000 unless given. */
            maxCases?: number;
        };
        TestSet: {
            suiteId: string;
            version: string;
            /** @enum {string} */
            kind: "judged";
            caseCount: number;
            /** @description There were more judged runs than `maxCases`. */
            truncated: boolean;
            /** Format: date-time */
            createdAt?: string;
        };
        TestSetPage: {
            data: components["schemas"]["TestSet"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /** @description The agent or flow that made the run. */
        JudgedSubject: {
            /** @enum {string} */
            kind: "agent" | "flow";
            id: string;
            version: string;
        };
        /** @enum {string} */
        Verdict: "yes" | "no";
        EvalCaseReason: {
            verdict: components["schemas"]["Verdict"];
            reason: string;
        };
        EvalCaseItem: {
            key: string;
            yes: number;
            no: number;
            yesWeight: number;
            totalWeight: number;
            reasons: components["schemas"]["EvalCaseReason"][];
        };
        /** @description An erased case has a null input and output, and no items. */
        EvalCase: {
            /** @description The run that it was copied from. */
            caseId: components["schemas"]["RunId"];
            subject: components["schemas"]["JudgedSubject"];
            input: unknown;
            output: unknown;
            items: components["schemas"]["EvalCaseItem"][];
            erased?: boolean;
        };
        EvalCasePage: {
            data: components["schemas"]["EvalCase"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        UnregisterTestSetResult: {
            suiteId: string;
            version: string;
            unregistered: boolean;
        };
        ReinstateTestSetResult: {
            suiteId: string;
            version: string;
            wasTombstoned: boolean;
        };
        Proposal: {
            /** Format: uuid */
            id: string;
            suiteId: string;
            suiteVersion: string;
            draft: string;
            hypothesis: string;
            /** @description How many passages were cut from the hypothesis. */
            quotesCut: number;
            createdBy: string;
            /** Format: date-time */
            createdAt: string;
        };
        ProposalPage: {
            data: components["schemas"]["Proposal"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        CreateProposalBody: {
            /** @description The proposed prompt. */
            draft: string;
            /** @description Why it should do better. */
            hypothesis: string;
        };
        EvalAgentRef: {
            agentId: string;
            version?: string;
        };
        EvalFlowRef: {
            flowId: string;
            version?: string;
        };
        /** @description Name the candidate with `agentRef` or `flowRef`. */
        StartEvalRunBody: {
            agentRef?: components["schemas"]["EvalAgentRef"];
            flowRef?: components["schemas"]["EvalFlowRef"];
            /** @description The newest registered version unless given. */
            suiteVersion?: string;
            /** Format: uuid */
            projectId?: string;
        };
        StartEvalRunResult: {
            /** Format: uuid */
            runId: string;
        };
        EvalCandidate: {
            /** @enum {string} */
            kind: "agent" | "flow";
            id: string;
            version?: string;
        };
        /** @enum {string} */
        EvalRunStatus: "running" | "completed" | "partial" | "failed";
        EvalSuiteRef: {
            id: string;
            version: string;
        };
        /** @description Means over the scored cases that are not erased. */
        EvalMetrics: {
            baseline?: number;
            candidate?: number;
        };
        EvalSummary: {
            /** Format: uuid */
            evalRunId: string;
            status: components["schemas"]["EvalRunStatus"];
            /** Format: date-time */
            completedAt: string;
            suite: components["schemas"]["EvalSuiteRef"];
            candidate: components["schemas"]["EvalCandidate"];
            /** @description The test set's cases that are not erased. */
            cases: number;
            /** @description Those whose result is an error. */
            errors: number;
            /** @description Those with no result. */
            stopped: number;
            /** @description The erased cases, which no other figure includes. Absent at zero. */
            erased?: number;
            metrics: components["schemas"]["EvalMetrics"];
        };
        EvalCaseScore: {
            caseId: components["schemas"]["RunId"];
            /** @description The weighted share of `yes` in the case's judgments. */
            baseline?: number;
            score?: number;
            failed?: boolean;
            erased?: boolean;
        };
        EvalRunResult: {
            summary: components["schemas"]["EvalSummary"];
            perCase: components["schemas"]["EvalCaseScore"][];
        };
        EvalRun: {
            /** Format: uuid */
            runId: string;
            /** Format: uuid */
            tenantId: string;
            suiteId: string;
            suiteVersion: string;
            /** @enum {string} */
            kind: "judged";
            candidate?: components["schemas"]["EvalCandidate"];
            status: components["schemas"]["EvalRunStatus"];
            dryRun: boolean;
            /** Format: date-time */
            startedAt: string;
            /** Format: date-time */
            completedAt?: string;
            result?: components["schemas"]["EvalRunResult"];
        };
        EvalRunPage: {
            data: components["schemas"]["EvalRun"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        EvalResult: {
            caseId: components["schemas"]["RunId"];
            score?: number;
            output?: unknown;
            note?: string;
            error?: string;
            erased?: boolean;
        };
        EvalResultPage: {
            data: components["schemas"]["EvalResult"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /** @description Give `score` or `error`. The text is erased with this case's run, so it must not quote other cases. */
        EvalResultInput: {
            caseId: components["schemas"]["RunId"];
            /** @description How good the answer was, from 0 to 1. */
            score?: number;
            /** @description The candidate's answer. */
            output?: unknown;
            note?: string;
            error?: string;
        };
        RecordEvalResultsBody: {
            results: components["schemas"]["EvalResultInput"][];
        };
        RecordEvalResultsResult: {
            recorded: number;
            erased: number;
        };
        FactPage: {
            data: components["schemas"]["Fact"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        WriteFactBody: {
            /** @description Any JSON. */
            content: unknown;
            subjects?: components["schemas"]["Subject"][];
            retention?: components["schemas"]["FactRetention"];
            contentHash?: string;
            /** Format: date-time */
            validFrom?: string;
            /** Format: date-time */
            validUntil?: string;
            /** Format: date-time */
            observedAt?: string;
            embedding?: components["schemas"]["Embedding"];
            type: string;
            scope: components["schemas"]["FactScope"];
            /** @description The facts that it was written from. It goes to review if one is erased. */
            derivedFrom?: components["schemas"]["FactId"][];
            /** @description The run that wrote it. It goes to review if that run is erased. */
            generatedBy?: components["schemas"]["FactOrigin"];
        };
        Revision: number;
        FactRevisions: {
            data: components["schemas"]["Fact"][];
        };
        MemoryLogEntry: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            action: "write" | "supersede" | "verify" | "delete" | "hold" | "release";
            version: number;
            actor: string;
            /** Format: date-time */
            createdAt: string;
        };
        MemoryLogEntryPage: {
            data: components["schemas"]["MemoryLogEntry"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        SupersedeFactBody: {
            /** @description Any JSON. */
            content: unknown;
            subjects?: components["schemas"]["Subject"][];
            retention?: components["schemas"]["FactRetention"];
            contentHash?: string;
            /** Format: date-time */
            validFrom?: string;
            /** Format: date-time */
            validUntil?: string;
            /** Format: date-time */
            observedAt?: string;
            embedding?: components["schemas"]["Embedding"];
            expectVersion?: components["schemas"]["Revision"];
        };
        VerifyFactBody: {
            expectVersion?: components["schemas"]["Revision"];
        };
        SetFactHoldBody: {
            legalHold: boolean;
        };
        RetrieveBody: {
            /** @enum {string} */
            mode: "list" | "keyword" | "semantic" | "both";
            query?: components["schemas"]["SearchQuery"];
            embedding?: components["schemas"]["Embedding"];
            type?: string;
            scope?: components["schemas"]["FactScope"];
            /** @description 25 unless given. */
            limit?: number;
        };
        RetrievedFact: {
            fact: components["schemas"]["Fact"];
            /** @description Higher is better. Absent in `list` mode. */
            score?: number;
        };
        RetrieveResult: {
            results: components["schemas"]["RetrievedFact"][];
        };
        /** @description A part of a run's output. `key` outlives an erasure, so keep people's words out of it. */
        JudgedItem: {
            key: string;
            /** @description A JSON Pointer to the item in the output. */
            pointer?: string;
            rank?: number;
        };
        /** @description Whose API key sent the judgment. */
        Judge: {
            /** @enum {string} */
            kind: "user" | "service";
            id: string;
        };
        Judgment: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            tenantId: string;
            /** Format: uuid */
            projectId: string;
            runId: components["schemas"]["RunId"];
            subject: components["schemas"]["JudgedSubject"];
            item: components["schemas"]["JudgedItem"];
            verdict: components["schemas"]["Verdict"];
            reason?: string;
            /** Format: uuid */
            judgeClassId?: string;
            assertedBy: components["schemas"]["Judge"];
            participantId?: string;
            /** Format: date-time */
            createdAt: string;
        };
        JudgmentPage: {
            data: components["schemas"]["Judgment"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        CreateJudgmentBody: {
            runId: components["schemas"]["RunId"];
            item: components["schemas"]["JudgedItem"];
            verdict: components["schemas"]["Verdict"];
            reason?: string;
            /** Format: uuid */
            judgeClassId?: string;
            /** @description The end user who judged. */
            participantId?: components["schemas"]["ExternalId"];
        };
        /** @description The copy of a judged run. Its input and output are null once the run is erased. */
        JudgedRun: {
            runId: components["schemas"]["RunId"];
            subject: components["schemas"]["JudgedSubject"];
            input: unknown;
            output: unknown;
            /** Format: date-time */
            capturedAt: string;
        };
        JudgmentDetail: components["schemas"]["Judgment"] & {
            run: components["schemas"]["JudgedRun"];
            /** @description What `item.pointer` selects in the output. */
            itemValue?: unknown;
        };
        UnregisterJudgmentResult: {
            /** Format: uuid */
            judgmentId: string;
            unregistered: boolean;
        };
        /** @description Whose runs the class may judge. `agentId` goes with the kind `agent`. */
        JudgeClassScope: {
            /** @enum {string} */
            kind: "tenant" | "project" | "agent";
            /** Format: uuid */
            projectId?: string;
            agentId?: string;
        };
        JudgeClass: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            tenantId: string;
            scope: components["schemas"]["JudgeClassScope"];
            name: string;
            weight: number;
            description?: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: date-time */
            unregisteredAt?: string;
        };
        JudgeClassPage: {
            data: components["schemas"]["JudgeClass"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        CreateJudgeClassBody: {
            scope: components["schemas"]["JudgeClassScope"];
            name: string;
            /** @description What one of its judgments counts for in a test set. */
            weight: number;
            description?: string;
        };
        UpdateJudgeClassBody: {
            weight?: number;
            description?: string;
        };
        UnregisterJudgeClassResult: {
            /** Format: uuid */
            judgeClassId: string;
            unregistered: boolean;
        };
        /** @description Which completed runs a rule takes. Give `agentIds`, `flowIds` or neither. Replays and eval runs never match. */
        JudgingMatch: {
            agentIds?: string[];
            flowIds?: string[];
            versions?: string[];
            includeDryRuns?: boolean;
        };
        JudgingRule: {
            /** Format: uuid */
            ruleId: string;
            /** Format: uuid */
            projectId: string;
            version: number;
            name: string;
            when: components["schemas"]["JudgingMatch"];
            sample: number;
            maxOpen?: number;
            /** Format: uuid */
            judgeClassId?: string;
            enabled: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        JudgingRulePage: {
            data: components["schemas"]["JudgingRule"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        CreateJudgingRuleBody: {
            name: string;
            when?: components["schemas"]["JudgingMatch"];
            /** @description The share of matching runs to take. 1 unless given. */
            sample?: number;
            /** @description With this many of its items open, it skips runs. */
            maxOpen?: number;
            /**
             * Format: uuid
             * @description The class whose judgment closes its items. Any judgment unless given.
             */
            judgeClassId?: string;
            enabled?: boolean;
        };
        UpdateJudgingRuleBody: {
            sample?: number;
            maxOpen?: number;
            enabled?: boolean;
        };
        JudgingRuleGroup: {
            subject: components["schemas"]["JudgedSubject"];
            open: number;
            judged: number;
            dismissed: number;
            erased: number;
            skippedByCap: number;
        };
        JudgingRuleResults: {
            /** Format: uuid */
            ruleId: string;
            /** @description One for each version of an agent or flow. */
            groups: components["schemas"]["JudgingRuleGroup"][];
        };
        /** @enum {string} */
        JudgingState: "open" | "judged" | "dismissed" | "erased";
        /** @enum {string} */
        RunStatus: "pending" | "running" | "suspended" | "completed" | "failed" | "cancelled";
        JudgingRuleRef: {
            /** Format: uuid */
            ruleId: string;
            version: number;
        };
        JudgingClassCount: {
            /** Format: uuid */
            judgeClassId: string;
            count: number;
        };
        JudgingProgress: {
            total: number;
            byClass: components["schemas"]["JudgingClassCount"][];
        };
        JudgingActions: {
            dismiss: boolean;
            reopen: boolean;
        };
        JudgingItem: {
            runId: components["schemas"]["RunId"];
            /** Format: uuid */
            projectId: string;
            flowId: string;
            agentId?: string;
            agentVersion?: string;
            runStatus: components["schemas"]["RunStatus"];
            /** Format: date-time */
            completedAt: string;
            rules: components["schemas"]["JudgingRuleRef"][];
            /** @description It closes as `judged` once each of these has judged the run. */
            wantedClassIds: string[];
            /** @description One of its rules asks for no class. */
            anyJudgment: boolean;
            progress: components["schemas"]["JudgingProgress"];
            state: components["schemas"]["JudgingState"];
            can: components["schemas"]["JudgingActions"];
            /** Format: date-time */
            addedAt: string;
            /** Format: date-time */
            closedAt?: string;
            closedBy?: string;
            reason?: string;
        };
        JudgingItemPage: {
            data: components["schemas"]["JudgingItem"][];
            /** @description How many items the filters match. */
            total: number;
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        DismissJudgingItemBody: {
            reason?: string;
        };
        /** @enum {string} */
        ObservationStatus: "succeeded" | "guardrail-violation" | "guardrail-warning" | "tool-error" | "model-error" | "budget-exceeded" | "aborted" | "other";
        ObservedRun: {
            runId: components["schemas"]["RunId"];
        };
        Observation: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            tenantId: string;
            supervisorId: string;
            agentId: string;
            agentVersion: string;
            conversationId: components["schemas"]["ConversationId"];
            /** @description How many turns the conversation had when this was recorded. */
            turnNumber: number;
            status: components["schemas"]["ObservationStatus"];
            violations: {
                [key: string]: unknown;
            }[];
            failureCode?: string;
            failureDetail?: string;
            /** @description From the run's start to this record. */
            durationMs: number;
            /** @description The sum of the run's model calls, as a decimal. */
            costUsd: string;
            provenanceRef?: components["schemas"]["ObservedRun"];
            /** Format: date-time */
            observedAt: string;
        };
        ObservationPage: {
            data: components["schemas"]["Observation"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        ModelUsage: {
            promptTokens: number;
            completionTokens: number;
        };
        ModelCallError: {
            message: string;
        };
        CostRecord: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            tenantId: string;
            category: string;
            quantity: number;
            unit: string;
            runId?: components["schemas"]["RunId"];
            conversationId?: components["schemas"]["ConversationId"];
            agentId?: string;
            providerId?: string;
            model?: string;
            costUsd?: number;
            /** @enum {string} */
            status?: "ok" | "failed";
            usage?: components["schemas"]["ModelUsage"];
            error?: components["schemas"]["ModelCallError"];
            /** Format: date-time */
            occurredAt: string;
        };
        CostRecordPage: {
            data: components["schemas"]["CostRecord"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /** @enum {string} */
        DeliveryStatus: "pending" | "delivered" | "failed";
        DeliveryEvent: {
            id: string;
            type: string;
            /** Format: date-time */
            createdAt: string;
            data: {
                [key: string]: unknown;
            };
        };
        OutboundDelivery: {
            /** Format: uuid */
            deliveryId: string;
            endpointId: string;
            event: components["schemas"]["DeliveryEvent"];
            status: components["schemas"]["DeliveryStatus"];
            attempts: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            nextAttemptAt: string | null;
            /** Format: date-time */
            lastAttemptAt: string | null;
            /** Format: date-time */
            deliveredAt: string | null;
            lastResponseStatus: number | null;
            lastError: string | null;
        };
        OutboundDeliveryPage: {
            data: components["schemas"]["OutboundDelivery"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /**
         * @description This server applies `retention`. It stores `model-routing`, `tool-errors` and `hitl` for your app to read, and refuses the rest.
         * @enum {string}
         */
        PolicyKind: "retention" | "model-routing" | "tool-errors" | "hitl" | "access-control" | "adapter-allowlist" | "rate-limit" | "compliance";
        PolicyId: Id<'PolicyId'>;
        /** @description Three numbers, compared as numbers. */
        PolicyVersion: string;
        Policy: {
            id: components["schemas"]["PolicyId"];
            /** Format: uuid */
            tenantId: string;
            version: components["schemas"]["PolicyVersion"];
            kind: components["schemas"]["PolicyKind"];
            description?: string;
            spec: {
                [key: string]: unknown;
            };
            /** Format: date-time */
            unregisteredAt?: string;
        };
        PolicyPage: {
            data: components["schemas"]["Policy"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /**
         * @description A kind of record. `*` is for policies alone, and covers each domain that has none of its own, except `memory` and `conversation`.
         * @enum {string}
         */
        RetentionDomain: "org" | "agent" | "flow" | "tool" | "eval_suite" | "guardrail" | "mcp_endpoint" | "env" | "secret" | "run" | "artifact" | "policy" | "judgment" | "judge_class" | "provider" | "memory" | "conversation" | "api_key" | "service_account" | "*";
        /** @description The `spec` of a retention policy. */
        RetentionPolicySpec: {
            domain: components["schemas"]["RetentionDomain"];
            /** @description How long a record is kept after its delete, up to 1,000 years. `-1` keeps it for good. */
            graceSeconds: number;
            /** @enum {string} */
            mode: "purge";
        };
        WrappedRetentionPolicySpec: {
            /** @constant */
            v?: 1;
            doc: components["schemas"]["RetentionPolicySpec"];
        };
        PublishPolicyBody: {
            id: components["schemas"]["PolicyId"];
            version: components["schemas"]["PolicyVersion"];
            kind: components["schemas"]["PolicyKind"];
            /** @description For `retention`, a RetentionPolicySpec, bare or as `{ v: 1, doc }`. It is given back as it was sent. */
            spec: {
                [key: string]: unknown;
            };
            description?: string;
            /** Format: uuid */
            tenantId?: string;
        };
        PublishPolicyResult: {
            policyId: components["schemas"]["PolicyId"];
            version: components["schemas"]["PolicyVersion"];
        };
        UnregisterPolicyResult: {
            policyId: components["schemas"]["PolicyId"];
            version: components["schemas"]["PolicyVersion"];
            /** @constant */
            unregistered: true;
        };
        ReinstatePolicyResult: {
            policyId: components["schemas"]["PolicyId"];
            version: components["schemas"]["PolicyVersion"];
            /** @description False if it was already active. */
            wasTombstoned: boolean;
        };
        Health: {
            ok: boolean;
        };
        Readiness: {
            ok: boolean;
            /**
             * @description `unchecked`: it may have been restored, and has not yet been checked against the erasure ledger.
             * @enum {string}
             */
            database: "ok" | "unreachable" | "unchecked";
            /**
             * @description Whether the server has a ledger key.
             * @enum {string}
             */
            erasures?: "replayable" | "unreplayable";
            /**
             * @description It does no background work.
             * @constant
             */
            passive?: true;
        };
        ErasurePreview: {
            /** @description The counts that the erasure would report, if every unfinished run had to be cancelled. */
            counts: {
                [key: string]: number;
            };
            /** @description Facts under legal hold. While there are any, the erasure is refused. */
            heldFactIds: string[];
            /** @description Facts written from the erased words, which would be hidden and sent to review. */
            reviewFactIds: string[];
            /** @description The roots of flows that also serve someone else. The erasure waits for an unfinished one. */
            sharedRunIds: components["schemas"]["RunId"][];
        };
        ErasureLookup: {
            data: components["schemas"]["MemoryErasure"][];
        };
        /** @description Something that keeps erased bytes in the database's files. */
        ScrubObstacle: {
            /** @enum {string} */
            code: "old-snapshot" | "table-busy" | "missing-right" | "replication-slot" | "wal-recycling" | "wal-kept";
            message: string;
            remedy: string;
        };
        ScrubResult: {
            /** @description Nothing that was erased or purged before the call is left in the live files. */
            complete: boolean;
            /** @description The tables rewritten. */
            rewritten: string[];
            /** @description The erasures, of every tenant, that gained `scrubbedAt`. */
            scrubbedErasures: number;
            obstacles: components["schemas"]["ScrubObstacle"][];
        };
        ScrubState: {
            /**
             * @description `automatic` is the embedded database, when idle and at a stop.
             * @enum {string}
             */
            mode: "automatic" | "scheduled" | "manual";
            /** @description Erased or purged bytes, of any tenant, may still be in the files. */
            owed: boolean;
            /** @description This tenant's completed erasures with no `scrubbedAt`. */
            unscrubbedErasures: number;
            /** @description What is wrong with the database's setup, and what stopped this replica's last scrub. */
            obstacles: components["schemas"]["ScrubObstacle"][];
        };
        OpenErasure: {
            id: components["schemas"]["ErasureId"];
            status: components["schemas"]["ErasureStatus"];
            lastError?: string;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description One calendar month after `createdAt`.
             */
            deadline: string;
            overdue: boolean;
        };
        DoctorReport: {
            /** @description There is a ledger key, so an erasure can be repeated after a restore. */
            replayable: boolean;
            /** @description Erasures go into a ledger outside the database, which is replayed with no manual step. */
            ledgered: boolean;
            /** @description What is wrong with the ledger's folder. */
            ledgerProblem?: string;
            /** @description There is a key to sign receipts and exports with. */
            signed: boolean;
            /** @description Audit events are classified and purged. */
            compliance: boolean;
            /** @description Deleted records are purged on a schedule. */
            sweepScheduled: boolean;
            scrub: components["schemas"]["ScrubState"];
            /** @description Erasures that have not completed, failed ones included. */
            openErasures: number;
            /** @description The ten oldest of them, oldest first. */
            longestOpen: components["schemas"]["OpenErasure"][];
            /** @description Records past their grace period that a sweep has yet to purge. */
            purgeBacklog: number;
        };
        /** @enum {string} */
        RegistryDomain: "agent" | "flow" | "tool" | "eval_suite" | "guardrail" | "mcp_endpoint" | "env" | "secret" | "org" | "provider" | "service_account";
        RegistryEntry: {
            domain: components["schemas"]["RegistryDomain"];
            id: string;
            /**
             * Format: uuid
             * @description Its id in the retention list and the audit trail.
             */
            recordId: string;
            version?: string;
            orgId?: string;
            spec: {
                [key: string]: unknown;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            unregisteredAt?: string;
        };
        RegistryEntryPage: {
            data: components["schemas"]["RegistryEntry"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        RegisterEntryBody: {
            id: components["schemas"]["ExternalId"];
            /** @description For `agent`, `flow`, `tool` and `eval_suite`. `1.0.0` unless given. */
            version?: string;
            /** @description For `env`, `secret` and `mcp_endpoint`, the registered org that it belongs to. */
            orgId?: components["schemas"]["ExternalId"];
            /** @description The definition. A secret's says where its value is kept, and is refused if it has a `value`. */
            spec: {
                [key: string]: unknown;
            };
        };
        RegistryVersionBody: {
            /** @description Needed when the id has several versions to choose from. */
            version?: string;
        };
        RetentionScheduledItem: {
            domain: components["schemas"]["RetentionDomain"];
            id: string;
            /** @description The name and version that it was registered under. */
            label?: string;
            /**
             * Format: date-time
             * @description When it was deleted or expired, or when a run finished.
             */
            unregisteredAt: string;
            /** Format: date-time */
            purgeAt: string;
            /** @description A sweep would purge it now. */
            pastGrace: boolean;
            policyId?: components["schemas"]["PolicyId"];
            policyVersion?: string;
            graceSeconds: number;
            /**
             * @description The server's limit decides, and `graceSeconds` is that limit.
             * @constant
             */
            limitApplied?: true;
            /**
             * @description An org that stays while it has environment values, secrets or MCP endpoints.
             * @constant
             */
            waitsForDependants?: true;
        };
        /** @description Several policies for one domain. Unregister all but one. */
        RetentionPolicyConflict: {
            domain: components["schemas"]["RetentionDomain"];
            policyIds: components["schemas"]["PolicyId"][];
            appliedPolicyId: components["schemas"]["PolicyId"];
        };
        RetentionScheduledPage: {
            data: components["schemas"]["RetentionScheduledItem"][];
            /** @description Domains that a policy covers and the server can't purge. */
            domainsMissingAdapter: components["schemas"]["RetentionDomain"][];
            /** @description Domains with no policy and no limit. Their deleted records are kept. */
            unpolicedDomains: components["schemas"]["RetentionDomain"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
            conflicts?: components["schemas"]["RetentionPolicyConflict"][];
        };
        RetentionSweepBody: {
            /** @description Every domain unless given. */
            domain?: components["schemas"]["RetentionDomain"];
            /** @description 500 unless given. */
            maxPerDomain?: number;
        };
        RetentionDomainSweep: {
            domain: components["schemas"]["RetentionDomain"];
            purged: number;
            /** @description Records that are still due, the failed ones among them. Above 10,000 it is counted once a minute, less what has been purged since. */
            remaining: number;
            /** @description Records whose purge failed. Each has a `retention:purge` audit event. */
            failed?: number;
            policyId?: components["schemas"]["PolicyId"];
            /** @constant */
            limitApplied?: true;
            /** @constant */
            missingAdapter?: true;
        };
        RetentionSweepResult: {
            /** @description Each domain that a policy or the limit purges. */
            perDomain: components["schemas"]["RetentionDomainSweep"][];
            totalPurged: number;
            conflicts?: components["schemas"]["RetentionPolicyConflict"][];
        };
        RetentionSweepDomainBody: {
            /** @description 500 unless given. */
            maxPerDomain?: number;
        };
        RunAgent: {
            id: string;
            version: string;
            conversationId: components["schemas"]["ConversationId"];
        };
        /** @description What started a run that no app began. */
        RunTrigger: {
            /** Format: uuid */
            triggerId: string;
            /** @description `webhook` on this server. */
            kind: string;
            /** Format: uuid */
            fireId: string;
        };
        RunFailure: {
            code: string;
            message: string;
        };
        Run: {
            id: components["schemas"]["RunId"];
            /** Format: uuid */
            tenantId: string;
            /** Format: uuid */
            projectId?: string;
            /** @description `agent.turn` for an agent's run. */
            flowId: string;
            flowVersion: string;
            agent?: components["schemas"]["RunAgent"];
            trigger?: components["schemas"]["RunTrigger"];
            status: components["schemas"]["RunStatus"];
            dryRun: boolean;
            parentRunId?: components["schemas"]["RunId"];
            replayOf?: components["schemas"]["RunId"];
            /** Format: uuid */
            evalRunId?: string;
            output?: unknown;
            failureMessage?: string;
            failure?: components["schemas"]["RunFailure"];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: date-time */
            completedAt?: string;
            /**
             * Format: date-time
             * @description When an erasure took its input, output and records.
             */
            contentErasedAt?: string;
        };
        RunPage: {
            data: components["schemas"]["Run"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /** @description Give `agent` or `flow`. The name need not be registered. */
        BeginRunBody: {
            agent?: string;
            agentVersion?: string;
            flow?: string;
            flowVersion?: string;
            /** @description Any JSON. */
            input: unknown;
            conversationId?: components["schemas"]["ConversationId"];
            /** @description The end user whom it serves. In a conversation, it must be that conversation's. */
            participantId?: components["schemas"]["ExternalId"];
            /** @description Other people whom it is about. */
            subjects?: components["schemas"]["Subject"][];
            parentRunId?: components["schemas"]["RunId"];
            replayOf?: components["schemas"]["RunId"];
            /** Format: uuid */
            evalRunId?: string;
            /** Format: uuid */
            projectId?: string;
            dryRun?: boolean;
            /** @description 300 unless given. */
            leaseSeconds?: number;
        };
        /** @description A message of the run's conversation. */
        MessageRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "message";
            role: components["schemas"]["MessageRole"];
            /** @description Text or an object. */
            content: unknown;
            embedding?: components["schemas"]["Embedding"];
        };
        /** @description A step of the run. `kind` and `nodeId` outlive an erasure, so keep people's words in `payload`. */
        JournalRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "journal";
            /** @description The server writes the `run.*` and `wait.*` kinds itself. */
            kind: string;
            nodeId?: string;
            payload?: unknown;
        };
        SnapshotRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "snapshot";
            state: unknown;
        };
        ProvenanceNode: {
            id: string;
            kind: string;
            /** Format: date-time */
            timestamp: string;
            actor?: unknown;
            contentHash?: string;
            contentRef?: string;
            attributes?: {
                [key: string]: unknown;
            };
        } & {
            [key: string]: unknown;
        };
        ProvenanceEdge: {
            from: string;
            to: string;
            kind: string;
        } & {
            [key: string]: unknown;
        };
        ProvenanceDag: {
            nodes: components["schemas"]["ProvenanceNode"][];
            edges: components["schemas"]["ProvenanceEdge"][];
        };
        ProvenanceRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "provenance";
            dag: components["schemas"]["ProvenanceDag"];
        };
        /** @description How an agent's turn went. An erasure clears `failureDetail` and `violations`. */
        ObservationRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "observation";
            status: components["schemas"]["ObservationStatus"];
            failureCode?: string;
            failureDetail?: string;
            violations?: {
                [key: string]: unknown;
            }[];
            /** @description What observed the turn. `app` unless given. */
            supervisorId?: string;
        };
        /** @description A call to a model. An erasure clears `error`, and the rest stays for good. */
        ModelCallRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "model-call";
            model: string;
            costUsd: number;
            providerId?: string;
            usage?: components["schemas"]["ModelUsage"];
            error?: components["schemas"]["ModelCallError"];
        };
        /** @description A webhook that your app sent about the run. An erasure clears `lastError`. */
        DeliveryRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "delivery";
            endpointId: string;
            status: components["schemas"]["DeliveryStatus"];
            /** @description `run.finished` unless given. */
            eventType?: string;
            /** @description 1 unless given. */
            attempts?: number;
            lastResponseStatus?: number;
            lastError?: string;
        };
        /** @description A guardrail blocked a step's answer, or let it through with a violation. It makes one audit event per guardrail, run and step, and takes no text. */
        GuardrailViolationRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "guardrail-violation";
            guardrailId: string;
            nodeId: string;
            /** @enum {string} */
            outcome: "blocked" | "allowed";
        };
        RunRecord: components["schemas"]["MessageRecord"] | components["schemas"]["JournalRecord"] | components["schemas"]["SnapshotRecord"] | components["schemas"]["ProvenanceRecord"] | components["schemas"]["ObservationRecord"] | components["schemas"]["ModelCallRecord"] | components["schemas"]["DeliveryRecord"] | components["schemas"]["GuardrailViolationRecord"];
        RecordRunBody: {
            records: components["schemas"]["RunRecord"][];
        };
        RecordRunResult: {
            recorded: number;
        };
        /** @description `subjectKind` and `title` outlive an erasure, so keep people's words in `subjectRef`. */
        ApprovalRequest: {
            subjectKind: string;
            title: string;
            subjectRef: {
                [key: string]: unknown;
            };
        };
        SuspendRunBody: {
            nodeId?: string;
            /** @description Given back on resume. */
            state?: unknown;
            approval?: components["schemas"]["ApprovalRequest"];
        };
        SuspendRunResult: {
            /** Format: uuid */
            waitpointId: string;
            approvalId?: components["schemas"]["ApprovalId"];
        };
        ResumeRunBody: {
            /**
             * Format: uuid
             * @description Resume only if the run still waits here.
             */
            waitpointId?: string;
            value?: unknown;
        };
        ResumedRun: components["schemas"]["Run"] & {
            /** @description What the run began with. */
            input?: unknown;
            /** @description What it saved when it was suspended. */
            state?: unknown;
            /** @description The value given to `resume`, or else with the decision. */
            value?: unknown;
            decision?: components["schemas"]["ApprovalDecision"];
        };
        EndRunBody: {
            /** @enum {string} */
            status: "completed" | "failed";
            output?: unknown;
            failureMessage?: string;
            records?: components["schemas"]["RunRecord"][];
        };
        JournalEntry: {
            sequence: number;
            kind: string;
            nodeId?: string;
            payload?: unknown;
            /** Format: date-time */
            timestamp: string;
        };
        JournalEntryPage: {
            data: components["schemas"]["JournalEntry"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        FlowRef: {
            id: string;
            version: string;
        };
        Provenance: {
            /** Format: uuid */
            id: string;
            runId: components["schemas"]["RunId"];
            /** Format: uuid */
            tenantId: string;
            version: string;
            flowRef?: components["schemas"]["FlowRef"];
            dag: components["schemas"]["ProvenanceDag"];
            /** Format: date-time */
            createdAt: string;
        };
        HeaderName: string;
        /** @description Where and how the sender writes its HMAC-SHA256. */
        WebhookSignature: {
            /** @description `X-Kindgi-Signature` unless given. */
            header?: components["schemas"]["HeaderName"];
            /**
             * @description `hex` unless given.
             * @enum {string}
             */
            encoding?: "hex" | "base64";
            /** @description What comes before it in the header, such as `sha256=`. */
            prefix?: string;
        };
        /** @description The field of the event that holds a person's id. Their erasure then reaches the run. */
        WebhookSubject: {
            /** @enum {string} */
            kind: "participant" | "external";
            /** @description A JSON Pointer, such as `/customer/id`. */
            pointer: string;
            /** @description Accept an event that lacks the field. No erasure finds its run. */
            optional?: boolean;
        };
        WebhookTrigger: {
            /** Format: uuid */
            triggerId: string;
            /** Format: uuid */
            webhookId: string;
            /** @description Where senders post. */
            path: string;
            flowId: string;
            flowVersion: string;
            signature: components["schemas"]["WebhookSignature"];
            deliveryIdHeader?: string;
            subject?: components["schemas"]["WebhookSubject"];
            paused: boolean;
            /** @description Only in the first answer to creating the trigger or rotating its secret. */
            secret?: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            unregisteredAt?: string;
        };
        WebhookTriggerPage: {
            data: components["schemas"]["WebhookTrigger"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        CreateWebhookTriggerBody: {
            flowId: string;
            flowVersion: string;
            signature?: components["schemas"]["WebhookSignature"];
            /** @description The header that tells one delivery from another. Without it, the body's bytes do. */
            deliveryIdHeader?: components["schemas"]["HeaderName"];
            subject?: components["schemas"]["WebhookSubject"];
            /** Format: uuid */
            projectId?: string;
        };
        UpdateWebhookTriggerBody: {
            paused: boolean;
        };
        WebhookFire: {
            /** Format: uuid */
            fireId: string;
            /** Format: uuid */
            triggerId: string;
            /** Format: date-time */
            firedAt: string;
            /** @enum {string} */
            outcome: "pending" | "started" | "skipped" | "refused" | "failed";
            runId?: components["schemas"]["RunId"];
            /** @description Why it was skipped or refused. */
            detail?: string;
            /** @description How often it came again. */
            duplicates?: number;
        };
        WebhookFirePage: {
            data: components["schemas"]["WebhookFire"][];
            hasMore: boolean;
            /** @description Pass it back as `cursor` for the next page. */
            nextCursor?: string;
        };
        /** @description Any JSON object. It becomes the run's input. */
        WebhookEvent: {
            [key: string]: unknown;
        };
        WebhookReceipt: {
            /** Format: uuid */
            fireId?: string;
            duplicate?: boolean;
            /** @enum {string} */
            skipped?: "paused";
        };
    };
    responses: {
        /** @description The request is malformed. The message names the field, and nothing was changed. */
        BadInput: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "bad-input",
                 *         "message": "`subject.id` must not be blank.",
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The key is missing, unknown, expired or revoked. */
        Unauthenticated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "auth-missing",
                 *         "message": "Send an API key as a bearer token.",
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The server failed. Its log has the request id. */
        ServerError: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "internal-server-error",
                 *         "message": "The server failed to handle this request.",
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The database is busy or out of reach. Try again after `Retry-After` seconds. */
        Unavailable: {
            headers: {
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "database-busy",
                 *         "message": "The database is not answering.",
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The key's role is too low. */
        PermissionDenied: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "permission-denied",
                 *         "message": "This takes an admin key.",
                 *         "details": {
                 *           "action": "admin",
                 *           "resource": "tenant:8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28",
                 *           "reason": "role"
                 *         },
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The tenant has no such record. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "not-found",
                 *         "message": "No such record.",
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The record's state, or an earlier use of the idempotency key, does not allow it. */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "idempotency-key-body-mismatch",
                 *         "message": "This idempotency key was used for another request.",
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The record was erased or removed. */
        Gone: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "run-erased",
                 *         "message": "This run was erased.",
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The body is over the limit. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "request-too-large",
                 *         "message": "The body is over 10485760 bytes.",
                 *         "details": {
                 *           "maxBytes": 10485760
                 *         },
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        /** @description The request lacks something that the server does not supply. */
        Unprocessable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "semantic-unavailable",
                 *         "message": "A semantic search needs `embedding`.",
                 *         "requestId": "req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
    };
    parameters: {
        /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
        Limit: number;
        /** @description The `nextCursor` of the page before. */
        Cursor: string;
        /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
        IdempotencyKey: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    "identity.whoami": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key's tenant and rights. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Identity"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "tokens.list": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Keys, newest first, revoked ones too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiTokenPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "tokens.mint": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MintTokenBody"];
            };
        };
        responses: {
            /** @description The key, with its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MintedToken"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "tokens.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tokenId: components["schemas"]["TokenId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key, without its secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiToken"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "tokens.revoke": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                tokenId: components["schemas"]["TokenId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key is revoked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RevokeTokenResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "tenants.create": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateTenantBody"];
            };
        };
        responses: {
            /** @description The tenant, with its first admin key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedTenant"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "approvals.list": {
        parameters: {
            query?: {
                status?: components["schemas"]["ApprovalStatus"];
                subjectKind?: string;
                waitTokenId?: string;
                createdAfter?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Approvals, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApprovalPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "approvals.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                approvalId: components["schemas"]["ApprovalId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The approval. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "approvals.fact": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                approvalId: components["schemas"]["ApprovalId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The fact. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fact"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "approvals.complete": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                approvalId: components["schemas"]["ApprovalId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CompleteApprovalBody"];
            };
        };
        responses: {
            /** @description The decided approval. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CompleteApprovalResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "artifacts.list": {
        parameters: {
            query?: {
                ownerRunId?: components["schemas"]["RunId"];
                projectId?: string;
                /** @description One tag, as `key=value`. Over plain HTTP, any number of `tag.<key>=<value>` parameters do the same. */
                tag?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Artifacts that are not deleted, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ArtifactPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "artifacts.upload": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["UploadArtifactBody"];
            };
        };
        responses: {
            /** @description The file is stored. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Artifact"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "artifacts.download": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                blobId: components["schemas"]["BlobId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes, as an attachment, under the content type that they were stored with. */
            200: {
                headers: {
                    /** @description The SHA-256 of the bytes. */
                    "X-Kindgi-Blob-Hash"?: string;
                    /** @description The name, URL-encoded. */
                    "X-Kindgi-Blob-Name"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /** @example hello */
                    "application/octet-stream": Blob;
                    /** @example hello */
                    "*/*": Blob;
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "artifacts.delete": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                blobId: components["schemas"]["BlobId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The artifact is deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeleteArtifactResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "audit.events.create": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateAuditEventBody"];
            };
        };
        responses: {
            /** @description The event is recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditEventReceipt"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "audit.authz.list": {
        parameters: {
            query?: {
                /** @description As in `user:<id>`. */
                actorSubject?: string;
                onBehalfOf?: string;
                /** @description An operation's id, as in `tokens.mint`. */
                action?: string;
                resource?: string;
                outcome?: components["schemas"]["AuthzOutcome"];
                runId?: components["schemas"]["RunId"];
                /** @description Inclusive. */
                from?: string;
                /** @description Inclusive. */
                to?: string;
                /** @description Oldest first unless given. */
                order?: "asc" | "desc";
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Access decisions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthzDecisionPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "compliance.evidence.list": {
        parameters: {
            query?: {
                kind?: components["schemas"]["AuditKind"];
                runId?: components["schemas"]["RunId"];
                agentId?: string;
                flowId?: string;
                /** @description Inclusive. */
                from?: string;
                /** @description Inclusive. */
                to?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Evidence, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ComplianceEvidencePage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "compliance.evidence.export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ExportEvidenceBody"];
            };
        };
        responses: {
            /** @description The evidence, oldest first, signed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedBundle"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "compliance.evidence.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                evidenceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The evidence. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ComplianceEvidence"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "exportSigningKeys.list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The active key, then the retired ones. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExportSigningKeyList"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "conversations.list": {
        parameters: {
            query?: {
                status?: components["schemas"]["ConversationStatus"];
                agentId?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Conversations, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConversationPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "conversations.open": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OpenConversationBody"];
            };
        };
        responses: {
            /** @description The conversation. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "conversations.search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchConversationsBody"];
            };
        };
        responses: {
            /** @description Conversations, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConversationPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "conversations.recall": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RecallBody"];
            };
        };
        responses: {
            /** @description The best matches, best first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecallResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "conversations.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversationId: components["schemas"]["ConversationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The conversation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "conversations.messages": {
        parameters: {
            query?: {
                /** @description `desc` gives the newest first. */
                order?: "asc" | "desc";
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                conversationId: components["schemas"]["ConversationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Messages, by sequence. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessagePage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "conversations.close": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                conversationId: components["schemas"]["ConversationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The conversation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "conversations.unregister": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                conversationId: components["schemas"]["ConversationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The deleted conversation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.listErasures": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Erasures, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemoryErasurePage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.createErasure": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /**
                 * @description With `wait=N`, the answer is held for up to N seconds, 20 at most, until the erasure ends or waits on a shared flow. It shows the erasure as it then stands.
                 * @example wait=1
                 */
                Prefer?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ErasureSelector"];
            };
        };
        responses: {
            /** @description The erasure has started and goes on in the background. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemoryErasureCreated"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.exportErasures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every erasure, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErasureLedger"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.replayErasures": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReplayErasuresBody"];
            };
        };
        responses: {
            /** @description What became of each entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplayErasuresResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.getErasure": {
        parameters: {
            query?: {
                /** @description Hold the answer this long at most, until the erasure ends or waits on a shared flow. */
                waitSeconds?: number;
            };
            header?: never;
            path: {
                /** @description The id of the erasure. */
                erasureId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The erasure as it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemoryErasure"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.resumeErasure": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the erasure. */
                erasureId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ResumeErasureBody"];
            };
        };
        responses: {
            /** @description The erasure as it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemoryErasure"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalSuites.fromJudgments": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                suiteId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BuildTestSetBody"];
            };
        };
        responses: {
            /** @description The new version. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TestSet"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalSuites.versions": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                suiteId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Versions that are registered, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TestSetPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalSuites.cases": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                suiteId: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Cases, by id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalCasePage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalSuites.unregister": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                suiteId: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It was unregistered. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnregisterTestSetResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalSuites.reinstate": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                suiteId: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is registered. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReinstateTestSetResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "proposals.list": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                suiteId: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Proposals, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProposalPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "proposals.create": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                suiteId: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateProposalBody"];
            };
        };
        responses: {
            /** @description The proposal as it was stored. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Proposal"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalSuites.run": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                suiteId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StartEvalRunBody"];
            };
        };
        responses: {
            /** @description The comparison's id. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartEvalRunResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalRuns.list": {
        parameters: {
            query?: {
                suiteId?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comparisons, newest first, without `result`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRunPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalRuns.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                runId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The comparison, with its `result` once it has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRun"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalRuns.results": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                runId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Results with their text, by case id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalResultPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalRuns.record": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RecordEvalResultsBody"];
            };
        };
        responses: {
            /** @description How many were stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecordEvalResultsResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "evalRuns.end": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The comparison, with its `result`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRun"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.listFacts": {
        parameters: {
            query?: {
                type?: string;
                /** @description A JSON object, all of whose fields the fact's scope must have. `POST /v1/memory/retrieve` keeps a person's id out of the URL. */
                scope?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Live facts, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FactPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.writeFact": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WriteFactBody"];
            };
        };
        responses: {
            /** @description The fact. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fact"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.getFact": {
        parameters: {
            query?: {
                /** @description An earlier revision. */
                version?: components["schemas"]["Revision"];
            };
            header?: never;
            path: {
                factId: components["schemas"]["FactId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The fact. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fact"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.deleteFact": {
        parameters: {
            query?: {
                expectVersion?: components["schemas"]["Revision"];
            };
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                factId: components["schemas"]["FactId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The revision that ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fact"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.listFactRevisions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                factId: components["schemas"]["FactId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every revision, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FactRevisions"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.listFactLog": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                factId: components["schemas"]["FactId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Log entries, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemoryLogEntryPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.supersedeFact": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                factId: components["schemas"]["FactId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SupersedeFactBody"];
            };
        };
        responses: {
            /** @description The new revision. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fact"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.verifyFact": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                factId: components["schemas"]["FactId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["VerifyFactBody"];
            };
        };
        responses: {
            /** @description The new revision. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fact"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.setFactHold": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                factId: components["schemas"]["FactId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetFactHoldBody"];
            };
        };
        responses: {
            /** @description The fact. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fact"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.retrieve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RetrieveBody"];
            };
        };
        responses: {
            /** @description The best matches, best first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RetrieveResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgments.list": {
        parameters: {
            query?: {
                runId?: components["schemas"]["RunId"];
                agentId?: string;
                agentVersion?: string;
                flowId?: string;
                verdict?: components["schemas"]["Verdict"];
                judgeClassId?: string;
                participantId?: components["schemas"]["ExternalId"];
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Judgments that were not removed, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgmentPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgments.create": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateJudgmentBody"];
            };
        };
        responses: {
            /** @description The judgment. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Judgment"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgments.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                judgmentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The judgment, with its copy of the run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgmentDetail"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgments.unregister": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                judgmentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It was removed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnregisterJudgmentResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgeClasses.list": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Classes that are not retired, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgeClassPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgeClasses.create": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateJudgeClassBody"];
            };
        };
        responses: {
            /** @description The class. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgeClass"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgeClasses.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                judgeClassId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The class, retired or not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgeClass"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgeClasses.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                judgeClassId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateJudgeClassBody"];
            };
        };
        responses: {
            /** @description The class. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgeClass"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgeClasses.unregister": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                judgeClassId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It was retired. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnregisterJudgeClassResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgingRules.list": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                /** @description The tenant's project id, or `default`. */
                projectId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Rules, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgingRulePage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgingRules.create": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tenant's project id, or `default`. */
                projectId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateJudgingRuleBody"];
            };
        };
        responses: {
            /** @description The rule. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgingRule"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgingRules.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tenant's project id, or `default`. */
                projectId: string;
                ruleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateJudgingRuleBody"];
            };
        };
        responses: {
            /** @description The rule. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgingRule"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgingRules.results": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tenant's project id, or `default`. */
                projectId: string;
                ruleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts of what has not been purged. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgingRuleResults"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgingQueue.list": {
        parameters: {
            query?: {
                state?: components["schemas"]["JudgingState"];
                agentId?: string;
                ruleId?: string;
                judgeClassId?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                /** @description The tenant's project id, or `default`. */
                projectId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Items, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgingItemPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgingQueue.dismiss": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tenant's project id, or `default`. */
                projectId: string;
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DismissJudgingItemBody"];
            };
        };
        responses: {
            /** @description The item. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgingItem"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "judgingQueue.reopen": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tenant's project id, or `default`. */
                projectId: string;
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The item. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JudgingItem"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "observations.list": {
        parameters: {
            query?: {
                agentId?: string;
                conversationId?: components["schemas"]["ConversationId"];
                runId?: components["schemas"]["RunId"];
                status?: components["schemas"]["ObservationStatus"];
                /** @description Observed at this time or later. */
                since?: string;
                /** @description Observed before this time. */
                until?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Observations, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObservationPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "cost.records.list": {
        parameters: {
            query?: {
                runId?: components["schemas"]["RunId"];
                conversationId?: components["schemas"]["ConversationId"];
                agentId?: string;
                category?: string;
                /** @description Recorded at this time or later. */
                from?: string;
                /** @description Recorded before this time. */
                to?: string;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Cost records, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CostRecordPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "cost.records.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                recordId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CostRecord"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhookEndpoints.deliveries": {
        parameters: {
            query?: {
                status?: components["schemas"]["DeliveryStatus"];
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                endpointId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deliveries, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OutboundDeliveryPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "policies.list": {
        parameters: {
            query?: {
                kind?: components["schemas"]["PolicyKind"];
                /** @description Only ids that start with this. */
                name?: string;
                /** @description Also policies that have no active version. */
                includeRetired?: boolean;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The highest active version of each policy, by id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PolicyPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "policies.publish": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PublishPolicyBody"];
            };
        };
        responses: {
            /** @description The version is published. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublishPolicyResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "policies.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                policyId: components["schemas"]["PolicyId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its highest active version. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Policy"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            410: components["responses"]["Gone"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "policies.versions.list": {
        parameters: {
            query?: {
                /** @description Also the unregistered ones. */
                includeTombstoned?: boolean;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                policyId: components["schemas"]["PolicyId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Versions, highest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PolicyPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "policies.versions.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                policyId: components["schemas"]["PolicyId"];
                version: components["schemas"]["PolicyVersion"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The version, also if it is unregistered. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Policy"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "policies.versions.unregister": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                policyId: components["schemas"]["PolicyId"];
                version: components["schemas"]["PolicyVersion"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The version is retired. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnregisterPolicyResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "policies.reinstateVersion": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                policyId: components["schemas"]["PolicyId"];
                version: components["schemas"]["PolicyVersion"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The version is active. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReinstatePolicyResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "probes.health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            400: components["responses"]["BadInput"];
        };
    };
    "probes.ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It can. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Readiness"];
                };
            };
            400: components["responses"]["BadInput"];
            /** @description The database gave no answer in two seconds, or is `unchecked`. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "ok": false,
                     *       "database": "unreachable"
                     *     }
                     */
                    "application/json": components["schemas"]["Readiness"];
                };
            };
        };
    };
    "memory.previewErasure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ErasureSelector"];
            };
        };
        responses: {
            /** @description What an erasure started now would do. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErasurePreview"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.lookupErasures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ErasureSelector"];
            };
        };
        responses: {
            /** @description The erasures of exactly this selector, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErasureLookup"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.getErasureReceipt": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the erasure. */
                erasureId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed bundle of the kind `erasure-receipt`. It names nobody. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedBundle"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.scrubErasures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What was rewritten, and what stood in the way. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScrubResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "memory.exportAccess": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ErasureSelector"];
            };
        };
        responses: {
            /** @description A line of JSON per record, `{store, record}`, then `{done: true, counts}`. A stream without that last line was cut off. A record that is also tied to someone else has `withheld: true`, and its ids alone. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {"store":"kernel_run_contents","record":{"run_id":"2c8e1b70-5d4a-4f39-8e62-7a0b9c3d1e54"},"withheld":true}
                     *     {"done":true,"counts":{"kernel_runs":1}}
                     */
                    "application/x-ndjson": string;
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "doctor.report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How the server is set up, and what this tenant has outstanding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoctorReport"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "registry.list": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                domain: components["schemas"]["RegistryDomain"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Registered entries, by id and version. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegistryEntryPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "registry.register": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                domain: components["schemas"]["RegistryDomain"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegisterEntryBody"];
            };
        };
        responses: {
            /** @description The entry. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegistryEntry"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "registry.get": {
        parameters: {
            query?: {
                /** @description The one registered last unless given. */
                version?: string;
            };
            header?: never;
            path: {
                domain: components["schemas"]["RegistryDomain"];
                id: components["schemas"]["ExternalId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegistryEntry"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "registry.unregister": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                domain: components["schemas"]["RegistryDomain"];
                id: components["schemas"]["ExternalId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RegistryVersionBody"];
            };
        };
        responses: {
            /** @description The entry, with `unregisteredAt`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegistryEntry"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "registry.reinstate": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                domain: components["schemas"]["RegistryDomain"];
                id: components["schemas"]["ExternalId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RegistryVersionBody"];
            };
        };
        responses: {
            /** @description The entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegistryEntry"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "retention.scheduled": {
        parameters: {
            query?: {
                domain?: components["schemas"]["RetentionDomain"];
                /** @description Only what a sweep would purge now. */
                pastGraceOnly?: boolean;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Records by domain, and then oldest delete first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RetentionScheduledPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "retention.sweep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RetentionSweepBody"];
            };
        };
        responses: {
            /** @description What was purged and what is left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RetentionSweepResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "retention.sweepDomain": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                domain: components["schemas"]["RetentionDomain"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RetentionSweepDomainBody"];
            };
        };
        responses: {
            /** @description What was purged and what is left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RetentionSweepResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.list": {
        parameters: {
            query?: {
                status?: components["schemas"]["RunStatus"];
                agentId?: string;
                parentRunId?: components["schemas"]["RunId"];
                /** @description Only runs with no parent. */
                topLevel?: boolean;
                triggerId?: string;
                evalRunId?: string;
                /** @description Replays are left out unless you say. */
                replays?: "exclude" | "include" | "only";
                /** @description Add each run's output. */
                include?: "output";
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Runs, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.begin": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BeginRunBody"];
            };
        };
        responses: {
            /** @description The run, `running`. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Run"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run, with its output. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Run"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.record": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RecordRunBody"];
            };
        };
        responses: {
            /** @description How many were stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecordRunResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.suspend": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SuspendRunBody"];
            };
        };
        responses: {
            /** @description What the run waits at. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SuspendRunResult"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.resume": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ResumeRunBody"];
            };
        };
        responses: {
            /** @description The run, `running`, with what it needs to go on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResumedRun"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.end": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EndRunBody"];
            };
        };
        responses: {
            /** @description The finished run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Run"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.cancel": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cancelled run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Run"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "runs.journal": {
        parameters: {
            query?: {
                /** @description Only entries above this sequence. */
                since?: number;
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Entries, by sequence. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JournalEntryPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "provenance.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                runId: components["schemas"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All the nodes and edges that the run recorded. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Provenance"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.list": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Triggers that are registered, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookTriggerPage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.create": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateWebhookTriggerBody"];
            };
        };
        responses: {
            /** @description The trigger, with its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookTrigger"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The trigger, registered or not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookTrigger"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateWebhookTriggerBody"];
            };
        };
        responses: {
            /** @description The trigger. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookTrigger"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.rotateSecret": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The trigger, with its new secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookTrigger"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.unregister": {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same request under the same key is not done again. Its answer shows the record as it now stands, with `X-Idempotent-Replay: true`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The trigger. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookTrigger"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.fires": {
        parameters: {
            query?: {
                /** @description Items per page. More than 100 counts as 100, and anything but a positive number as 25. */
                limit?: components["parameters"]["Limit"];
                /** @description The `nextCursor` of the page before. */
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                triggerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The fires of the last 30 days, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookFirePage"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["PermissionDenied"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.deliver": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenantId: string;
                webhookId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookEvent"];
            };
        };
        responses: {
            /** @description This delivery came before. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookReceipt"];
                };
            };
            /** @description A `pending` run was made, or the trigger is paused. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookReceipt"];
                };
            };
            400: components["responses"]["BadInput"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            410: components["responses"]["Gone"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["ServerError"];
            503: components["responses"]["Unavailable"];
        };
    };
}
