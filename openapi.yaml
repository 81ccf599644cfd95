openapi: 3.1.0
info:
  title: Kindgi erasure, retention, policy and compliance API
  version: 0.1.0
  description: >-
    Record what an AI agent hears and remembers, erase a person from all of it, and purge deleted
    records on time. This is an independent implementation of Kindgi's documented API. What is marked
    `x-reference-only` exists on this project's server and not on a Kindgi runtime. `x-role` is the
    least role that an operation takes. A body holds 10 MiB at most, nested 128 deep at most.
  license:
    name: Apache-2.0
    identifier: Apache-2.0
servers:
  - url: http://127.0.0.1:4000
    description: kindgi dev
security:
  - bearer: []
tags:
  - { name: Erasures, description: "Forget a person, a conversation or a fact." }
  - { name: Memory, description: Facts that an agent remembers. }
  - { name: Conversations, description: Conversations and their messages. }
  - { name: Runs, description: The turns and flows that an app records. }
  - { name: Approvals, description: Decisions that wait for a person. }
  - { name: Retention, description: "What will be purged, and purging it." }
  - { name: Policies, description: "How long deleted records are kept." }
  - { name: Registry, description: "Definitions of agents, flows, tools and the like." }
  - { name: Artifacts, description: "Files that runs and people store." }
  - { name: Audit, description: "The audit trail." }
  - { name: Compliance, description: "The audit trail as signed evidence." }
  - { name: Judging, description: "Ratings of runs, and the queue of runs to rate." }
  - { name: Evals, description: "Test sets, comparisons and proposals." }
  - { name: Monitoring, description: "Observations, costs and outbound deliveries." }
  - { name: Webhooks, description: "Runs started by signed deliveries." }
  - { name: Access, description: Tenants and API keys. }
  - { name: Probes, description: Liveness and readiness. }
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: An API key, which starts with `kgi_bt_` and decides the tenant.
# `npm run generate` lists here every path that a file in openapi/ describes.
paths:
  /v1/identity/whoami:
    $ref: 'openapi/access.yaml#/paths/~1v1~1identity~1whoami'
  /v1/tokens:
    $ref: 'openapi/access.yaml#/paths/~1v1~1tokens'
  /v1/tokens/{tokenId}:
    $ref: 'openapi/access.yaml#/paths/~1v1~1tokens~1{tokenId}'
  /v1/tokens/{tokenId}/revoke:
    $ref: 'openapi/access.yaml#/paths/~1v1~1tokens~1{tokenId}~1revoke'
  /v1/tenants:
    $ref: 'openapi/access.yaml#/paths/~1v1~1tenants'
  /v1/approvals:
    $ref: 'openapi/approvals.yaml#/paths/~1v1~1approvals'
  /v1/approvals/{approvalId}:
    $ref: 'openapi/approvals.yaml#/paths/~1v1~1approvals~1{approvalId}'
  /v1/approvals/{approvalId}/fact:
    $ref: 'openapi/approvals.yaml#/paths/~1v1~1approvals~1{approvalId}~1fact'
  /v1/approvals/{approvalId}/complete:
    $ref: 'openapi/approvals.yaml#/paths/~1v1~1approvals~1{approvalId}~1complete'
  /v1/artifacts:
    $ref: 'openapi/artifacts.yaml#/paths/~1v1~1artifacts'
  /v1/artifacts/{blobId}:
    $ref: 'openapi/artifacts.yaml#/paths/~1v1~1artifacts~1{blobId}'
  /v1/audit/events:
    $ref: 'openapi/audit.yaml#/paths/~1v1~1audit~1events'
  /v1/audit/authz:
    $ref: 'openapi/audit.yaml#/paths/~1v1~1audit~1authz'
  /v1/compliance/evidence:
    $ref: 'openapi/compliance.yaml#/paths/~1v1~1compliance~1evidence'
  /v1/compliance/evidence/export:
    $ref: 'openapi/compliance.yaml#/paths/~1v1~1compliance~1evidence~1export'
  /v1/compliance/evidence/{evidenceId}:
    $ref: 'openapi/compliance.yaml#/paths/~1v1~1compliance~1evidence~1{evidenceId}'
  /v1/export-signing-keys:
    $ref: 'openapi/compliance.yaml#/paths/~1v1~1export-signing-keys'
  /v1/conversations:
    $ref: 'openapi/conversations.yaml#/paths/~1v1~1conversations'
  /v1/conversations/search:
    $ref: 'openapi/conversations.yaml#/paths/~1v1~1conversations~1search'
  /v1/conversations/recall:
    $ref: 'openapi/conversations.yaml#/paths/~1v1~1conversations~1recall'
  /v1/conversations/{conversationId}:
    $ref: 'openapi/conversations.yaml#/paths/~1v1~1conversations~1{conversationId}'
  /v1/conversations/{conversationId}/messages:
    $ref: 'openapi/conversations.yaml#/paths/~1v1~1conversations~1{conversationId}~1messages'
  /v1/conversations/{conversationId}/close:
    $ref: 'openapi/conversations.yaml#/paths/~1v1~1conversations~1{conversationId}~1close'
  /v1/conversations/{conversationId}/unregister:
    $ref: 'openapi/conversations.yaml#/paths/~1v1~1conversations~1{conversationId}~1unregister'
  /v1/memory/erasures:
    $ref: 'openapi/erasures.yaml#/paths/~1v1~1memory~1erasures'
  /v1/memory/erasures/export:
    $ref: 'openapi/erasures.yaml#/paths/~1v1~1memory~1erasures~1export'
  /v1/memory/erasures/replay:
    $ref: 'openapi/erasures.yaml#/paths/~1v1~1memory~1erasures~1replay'
  /v1/memory/erasures/{erasureId}:
    $ref: 'openapi/erasures.yaml#/paths/~1v1~1memory~1erasures~1{erasureId}'
  /v1/memory/erasures/{erasureId}/resume:
    $ref: 'openapi/erasures.yaml#/paths/~1v1~1memory~1erasures~1{erasureId}~1resume'
  /v1/eval-suites/{suiteId}/versions/from-judgments:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-suites~1{suiteId}~1versions~1from-judgments'
  /v1/eval-suites/{suiteId}/versions:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-suites~1{suiteId}~1versions'
  /v1/eval-suites/{suiteId}/versions/{version}/cases:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-suites~1{suiteId}~1versions~1{version}~1cases'
  /v1/eval-suites/{suiteId}/versions/{version}/unregister:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-suites~1{suiteId}~1versions~1{version}~1unregister'
  /v1/eval-suites/{suiteId}/versions/{version}/reinstate:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-suites~1{suiteId}~1versions~1{version}~1reinstate'
  /v1/eval-suites/{suiteId}/versions/{version}/proposals:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-suites~1{suiteId}~1versions~1{version}~1proposals'
  /v1/eval-suites/{suiteId}/runs:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-suites~1{suiteId}~1runs'
  /v1/eval-runs:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-runs'
  /v1/eval-runs/{runId}:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-runs~1{runId}'
  /v1/eval-runs/{runId}/results:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-runs~1{runId}~1results'
  /v1/eval-runs/{runId}/end:
    $ref: 'openapi/evals.yaml#/paths/~1v1~1eval-runs~1{runId}~1end'
  /v1/memory/facts:
    $ref: 'openapi/facts.yaml#/paths/~1v1~1memory~1facts'
  /v1/memory/facts/{factId}:
    $ref: 'openapi/facts.yaml#/paths/~1v1~1memory~1facts~1{factId}'
  /v1/memory/facts/{factId}/revisions:
    $ref: 'openapi/facts.yaml#/paths/~1v1~1memory~1facts~1{factId}~1revisions'
  /v1/memory/facts/{factId}/log:
    $ref: 'openapi/facts.yaml#/paths/~1v1~1memory~1facts~1{factId}~1log'
  /v1/memory/facts/{factId}/supersede:
    $ref: 'openapi/facts.yaml#/paths/~1v1~1memory~1facts~1{factId}~1supersede'
  /v1/memory/facts/{factId}/verify:
    $ref: 'openapi/facts.yaml#/paths/~1v1~1memory~1facts~1{factId}~1verify'
  /v1/memory/facts/{factId}/hold:
    $ref: 'openapi/facts.yaml#/paths/~1v1~1memory~1facts~1{factId}~1hold'
  /v1/memory/retrieve:
    $ref: 'openapi/facts.yaml#/paths/~1v1~1memory~1retrieve'
  /v1/judgments:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1judgments'
  /v1/judgments/{judgmentId}:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1judgments~1{judgmentId}'
  /v1/judgments/{judgmentId}/unregister:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1judgments~1{judgmentId}~1unregister'
  /v1/judge-classes:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1judge-classes'
  /v1/judge-classes/{judgeClassId}:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1judge-classes~1{judgeClassId}'
  /v1/judge-classes/{judgeClassId}/unregister:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1judge-classes~1{judgeClassId}~1unregister'
  /v1/projects/{projectId}/judging-rules:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1projects~1{projectId}~1judging-rules'
  /v1/projects/{projectId}/judging-rules/{ruleId}:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1projects~1{projectId}~1judging-rules~1{ruleId}'
  /v1/projects/{projectId}/judging-rules/{ruleId}/results:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1projects~1{projectId}~1judging-rules~1{ruleId}~1results'
  /v1/projects/{projectId}/judging-queue:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1projects~1{projectId}~1judging-queue'
  /v1/projects/{projectId}/judging-queue/{runId}/dismiss:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1projects~1{projectId}~1judging-queue~1{runId}~1dismiss'
  /v1/projects/{projectId}/judging-queue/{runId}/reopen:
    $ref: 'openapi/judging.yaml#/paths/~1v1~1projects~1{projectId}~1judging-queue~1{runId}~1reopen'
  /v1/observations:
    $ref: 'openapi/monitoring.yaml#/paths/~1v1~1observations'
  /v1/cost/records:
    $ref: 'openapi/monitoring.yaml#/paths/~1v1~1cost~1records'
  /v1/cost/records/{recordId}:
    $ref: 'openapi/monitoring.yaml#/paths/~1v1~1cost~1records~1{recordId}'
  /v1/webhook-endpoints/{endpointId}/deliveries:
    $ref: 'openapi/monitoring.yaml#/paths/~1v1~1webhook-endpoints~1{endpointId}~1deliveries'
  /v1/policies:
    $ref: 'openapi/policies.yaml#/paths/~1v1~1policies'
  /v1/policies/{policyId}:
    $ref: 'openapi/policies.yaml#/paths/~1v1~1policies~1{policyId}'
  /v1/policies/{policyId}/versions:
    $ref: 'openapi/policies.yaml#/paths/~1v1~1policies~1{policyId}~1versions'
  /v1/policies/{policyId}/versions/{version}:
    $ref: 'openapi/policies.yaml#/paths/~1v1~1policies~1{policyId}~1versions~1{version}'
  /v1/policies/{policyId}/versions/{version}/unregister:
    $ref: 'openapi/policies.yaml#/paths/~1v1~1policies~1{policyId}~1versions~1{version}~1unregister'
  /v1/policies/{policyId}/versions/{version}/reinstate:
    $ref: 'openapi/policies.yaml#/paths/~1v1~1policies~1{policyId}~1versions~1{version}~1reinstate'
  /health:
    $ref: 'openapi/probes.yaml#/paths/~1health'
  /ready:
    $ref: 'openapi/probes.yaml#/paths/~1ready'
  /v1/memory/erasures/preview:
    $ref: 'openapi/proof.yaml#/paths/~1v1~1memory~1erasures~1preview'
  /v1/memory/erasures/lookup:
    $ref: 'openapi/proof.yaml#/paths/~1v1~1memory~1erasures~1lookup'
  /v1/memory/erasures/{erasureId}/receipt:
    $ref: 'openapi/proof.yaml#/paths/~1v1~1memory~1erasures~1{erasureId}~1receipt'
  /v1/memory/erasures/scrub:
    $ref: 'openapi/proof.yaml#/paths/~1v1~1memory~1erasures~1scrub'
  /v1/memory/access-export:
    $ref: 'openapi/proof.yaml#/paths/~1v1~1memory~1access-export'
  /v1/doctor:
    $ref: 'openapi/proof.yaml#/paths/~1v1~1doctor'
  /v1/registry/{domain}:
    $ref: 'openapi/registry.yaml#/paths/~1v1~1registry~1{domain}'
  /v1/registry/{domain}/{id}:
    $ref: 'openapi/registry.yaml#/paths/~1v1~1registry~1{domain}~1{id}'
  /v1/registry/{domain}/{id}/unregister:
    $ref: 'openapi/registry.yaml#/paths/~1v1~1registry~1{domain}~1{id}~1unregister'
  /v1/registry/{domain}/{id}/reinstate:
    $ref: 'openapi/registry.yaml#/paths/~1v1~1registry~1{domain}~1{id}~1reinstate'
  /v1/retention/scheduled:
    $ref: 'openapi/retention.yaml#/paths/~1v1~1retention~1scheduled'
  /v1/retention/sweep:
    $ref: 'openapi/retention.yaml#/paths/~1v1~1retention~1sweep'
  /v1/retention/sweep/{domain}:
    $ref: 'openapi/retention.yaml#/paths/~1v1~1retention~1sweep~1{domain}'
  /v1/runs:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs'
  /v1/runs/begin:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs~1begin'
  /v1/runs/{runId}:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs~1{runId}'
  /v1/runs/{runId}/records:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs~1{runId}~1records'
  /v1/runs/{runId}/suspend:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs~1{runId}~1suspend'
  /v1/runs/{runId}/resume:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs~1{runId}~1resume'
  /v1/runs/{runId}/end:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs~1{runId}~1end'
  /v1/runs/{runId}/cancel:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs~1{runId}~1cancel'
  /v1/runs/{runId}/journal:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1runs~1{runId}~1journal'
  /v1/provenance/{runId}:
    $ref: 'openapi/runs.yaml#/paths/~1v1~1provenance~1{runId}'
  /v1/webhooks:
    $ref: 'openapi/webhooks.yaml#/paths/~1v1~1webhooks'
  /v1/webhooks/{triggerId}:
    $ref: 'openapi/webhooks.yaml#/paths/~1v1~1webhooks~1{triggerId}'
  /v1/webhooks/{triggerId}/rotate-secret:
    $ref: 'openapi/webhooks.yaml#/paths/~1v1~1webhooks~1{triggerId}~1rotate-secret'
  /v1/webhooks/{triggerId}/unregister:
    $ref: 'openapi/webhooks.yaml#/paths/~1v1~1webhooks~1{triggerId}~1unregister'
  /v1/webhooks/{triggerId}/fires:
    $ref: 'openapi/webhooks.yaml#/paths/~1v1~1webhooks~1{triggerId}~1fires'
  /v1/hooks/{tenantId}/{webhookId}:
    $ref: 'openapi/webhooks.yaml#/paths/~1v1~1hooks~1{tenantId}~1{webhookId}'
