paths:
  /v1/retention/scheduled:
    get:
      operationId: retention.scheduled
      x-role: admin
      tags: [Retention]
      summary: List the deleted records that will be purged
      description: >-
        `limit` counts per domain. Records that are kept for good or on legal hold are not listed.
      parameters:
        - name: domain
          in: query
          schema: { $ref: "#/components/schemas/RetentionDomain" }
        - name: pastGraceOnly
          in: query
          description: Only what a sweep would purge now.
          schema: { type: boolean }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Records by domain, and then oldest delete first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RetentionScheduledPage" }
              examples:
                default: { $ref: "#/components/examples/RetentionScheduledPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/retention/sweep:
    post:
      operationId: retention.sweep
      x-role: admin
      tags: [Retention]
      summary: Purge the records that are past their grace
      description: >-
        It stops at `maxPerDomain`, or after 20 seconds. Call it again while `remaining` is above zero
        and it still purges something.
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RetentionSweepBody" }
      responses:
        "200":
          description: What was purged and what is left.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RetentionSweepResult" }
              examples:
                default: { $ref: "#/components/examples/RetentionSweepResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/retention/sweep/{domain}:
    post:
      operationId: retention.sweepDomain
      x-role: admin
      tags: [Retention]
      summary: Purge one domain's records that are past their grace
      parameters:
        - name: domain
          in: path
          required: true
          schema: { $ref: "#/components/schemas/RetentionDomain" }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RetentionSweepDomainBody" }
      responses:
        "200":
          description: What was purged and what is left.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RetentionSweepResult" }
              examples:
                default: { $ref: "#/components/examples/RetentionSweepResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    RetentionDomain:
      type: string
      enum:
        - org
        - agent
        - flow
        - tool
        - eval_suite
        - guardrail
        - mcp_endpoint
        - env
        - secret
        - run
        - artifact
        - policy
        - judgment
        - judge_class
        - provider
        - memory
        - conversation
        - api_key
        - service_account
        - "*"
      description: >-
        A kind of record. `*` is for policies alone, and covers each domain that has none of its own,
        except `memory` and `conversation`.
    RetentionScheduledItem:
      type: object
      required: [domain, id, unregisteredAt, purgeAt, pastGrace, graceSeconds]
      properties:
        domain: { $ref: "#/components/schemas/RetentionDomain" }
        id: { type: string }
        label:
          type: string
          x-reference-only: true
          description: The name and version that it was registered under.
        unregisteredAt:
          type: string
          format: date-time
          description: When it was deleted or expired, or when a run finished.
        purgeAt: { type: string, format: date-time }
        pastGrace:
          type: boolean
          description: A sweep would purge it now.
        policyId: { $ref: policies.yaml#/components/schemas/PolicyId }
        policyVersion: { type: string }
        graceSeconds: { type: integer, minimum: 0, maximum: 31557600000 }
        limitApplied:
          type: boolean
          const: true
          description: The server's limit decides, and `graceSeconds` is that limit.
        waitsForDependants:
          type: boolean
          const: true
          x-reference-only: true
          description: An org that stays while it has environment values, secrets or MCP endpoints.
    RetentionPolicyConflict:
      description: Several policies for one domain. Unregister all but one.
      type: object
      required: [domain, policyIds, appliedPolicyId]
      properties:
        domain: { $ref: "#/components/schemas/RetentionDomain" }
        policyIds:
          type: array
          items: { $ref: policies.yaml#/components/schemas/PolicyId }
        appliedPolicyId: { $ref: policies.yaml#/components/schemas/PolicyId }
    RetentionScheduledPage:
      type: object
      required: [data, domainsMissingAdapter, unpolicedDomains, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/RetentionScheduledItem" }
        domainsMissingAdapter:
          type: array
          items: { $ref: "#/components/schemas/RetentionDomain" }
          description: Domains that a policy covers and the server can't purge.
        unpolicedDomains:
          type: array
          items: { $ref: "#/components/schemas/RetentionDomain" }
          description: Domains with no policy and no limit. Their deleted records are kept.
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
        conflicts:
          type: array
          items: { $ref: "#/components/schemas/RetentionPolicyConflict" }
    RetentionSweepBody:
      type: object
      additionalProperties: false
      properties:
        domain:
          $ref: "#/components/schemas/RetentionDomain"
          description: Every domain unless given.
        maxPerDomain:
          type: integer
          minimum: 1
          maximum: 10000
          description: 500 unless given.
    RetentionSweepDomainBody:
      type: object
      additionalProperties: false
      properties:
        maxPerDomain:
          type: integer
          minimum: 1
          maximum: 10000
          description: 500 unless given.
    RetentionDomainSweep:
      type: object
      required: [domain, purged, remaining]
      properties:
        domain: { $ref: "#/components/schemas/RetentionDomain" }
        purged: { type: integer }
        remaining:
          type: integer
          description: >-
            Records that are still due, the failed ones among them. Above 10,000 it is counted once a minute, less
            what has been purged since.
        failed:
          type: integer
          x-reference-only: true
          description: Records whose purge failed. Each has a `retention:purge` audit event.
        policyId: { $ref: policies.yaml#/components/schemas/PolicyId }
        limitApplied: { type: boolean, const: true }
        missingAdapter: { type: boolean, const: true }
    RetentionSweepResult:
      type: object
      required: [perDomain, totalPurged]
      properties:
        perDomain:
          type: array
          items: { $ref: "#/components/schemas/RetentionDomainSweep" }
          description: Each domain that a policy or the limit purges.
        totalPurged: { type: integer }
        conflicts:
          type: array
          items: { $ref: "#/components/schemas/RetentionPolicyConflict" }

  examples:
    RetentionScheduledPage:
      value:
        data:
          - domain: run
            id: 6a1d9c40-2e7b-4f53-8c16-d0b4e9a7f325
            unregisteredAt: "2027-01-02T10:00:00.000Z"
            purgeAt: "2027-02-01T10:00:00.000Z"
            pastGrace: false
            policyId: shop.keep-runs
            policyVersion: 1.0.0
            graceSeconds: 2592000
        domainsMissingAdapter: []
        unpolicedDomains: [memory, conversation]
        hasMore: false
    RetentionSweepResult:
      value:
        perDomain:
          - domain: run
            purged: 12
            remaining: 0
            policyId: shop.keep-runs
        totalPurged: 12
