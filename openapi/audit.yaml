paths:
  /v1/audit/events:
    post:
      operationId: audit.events.create
      x-role: admin
      x-reference-only: true
      tags: [Audit]
      summary: Add an event to the audit trail
      description: >-
        For what happens in your app, such as a sign-in. Name the run or the person that `evidence` speaks
        of, so that their erasure finds it. The kinds that state what this server did, such as `run-outcome`,
        are refused.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateAuditEventBody" }
      responses:
        "201":
          description: The event is recorded.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AuditEventReceipt" }
              examples:
                default: { $ref: "#/components/examples/AuditEventReceipt" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/audit/authz:
    get:
      operationId: audit.authz.list
      x-role: admin
      tags: [Audit]
      summary: List access decisions
      description: >-
        One for each request that came with a valid key. It works with or without a classifier.
      parameters:
        - name: actorSubject
          in: query
          description: As in `user:<id>`.
          schema: { type: string }
        - name: onBehalfOf
          in: query
          schema: { type: string }
        - name: action
          in: query
          description: An operation's id, as in `tokens.mint`.
          schema: { type: string }
        - name: resource
          in: query
          schema: { type: string }
        - name: outcome
          in: query
          schema: { $ref: "#/components/schemas/AuthzOutcome" }
        - name: runId
          in: query
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - name: from
          in: query
          description: Inclusive.
          schema: { type: string, format: date-time }
        - name: to
          in: query
          description: Inclusive.
          schema: { type: string, format: date-time }
        - name: order
          in: query
          description: Oldest first unless given.
          schema:
            type: string
            enum: [asc, desc]
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Access decisions.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AuthzDecisionPage" }
              examples:
                default: { $ref: "#/components/examples/AuthzDecisionPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    AuthzOutcome:
      type: string
      enum: [allowed, denied]
    AuthzDecision:
      type: object
      required:
        - id
        - tenantId
        - timestamp
        - actorSubject
        - action
        - resource
        - outcome
        - reason
      properties:
        id: { type: string }
        tenantId: { type: string, format: uuid }
        timestamp: { type: string, format: date-time }
        actorSubject: { type: string }
        action: { type: string }
        resource: { type: string }
        outcome: { $ref: "#/components/schemas/AuthzOutcome" }
        reason: { type: string }
        onBehalfSubject: { type: string }
        evidence: { type: object, additionalProperties: true }
        runId: { $ref: common.yaml#/components/schemas/RunId }
    AuditKind:
      type: string
      maxLength: 128
      pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]*$
      description: What happened, as in `person-added`.
    AuditOutcome:
      type: string
      enum: [allowed, denied, succeeded, failed, escalated]
    CreateAuditEventBody:
      type: object
      additionalProperties: false
      required: [kind]
      properties:
        kind: { $ref: "#/components/schemas/AuditKind" }
        outcome: { $ref: "#/components/schemas/AuditOutcome" }
        runId: { $ref: common.yaml#/components/schemas/RunId }
        participantId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: Lets this person's erasure find the event. No answer shows it.
        evidence:
          type: object
          additionalProperties: true
          description: 64 KiB at most. An erasure of the run or the participant clears it.
    AuditEventReceipt:
      type: object
      required: [id, kind, timestamp]
      properties:
        id: { type: string, format: uuid }
        kind: { type: string }
        timestamp: { type: string, format: date-time }
    AuthzDecisionPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/AuthzDecision" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    AuditEventReceipt:
      value:
        id: 019b7e52-3c41-7a90-8d26-5f1e0c7b4a93
        kind: person-added
        timestamp: "2027-01-02T10:00:00.000Z"
    AuthzDecision:
      value:
        id: 019b7e52-4d18-7b62-9f03-c7a5e2d8b146
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        timestamp: "2027-01-02T10:00:00.000Z"
        actorSubject: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
        action: tokens.mint
        resource: tenant:8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        outcome: denied
        reason: takes the role admin
        evidence: { tokenId: 4d82a6f5-3c17-4b90-ae64-1f5c8d0b7e29 }
    AuthzDecisionPage:
      value:
        data:
          - id: 019b7e52-4d18-7b62-9f03-c7a5e2d8b146
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            timestamp: "2027-01-02T10:00:00.000Z"
            actorSubject: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
            action: tokens.mint
            resource: tenant:8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            outcome: denied
            reason: takes the role admin
            evidence: { tokenId: 4d82a6f5-3c17-4b90-ae64-1f5c8d0b7e29 }
        hasMore: false
