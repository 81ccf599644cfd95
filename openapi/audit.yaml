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

components:
  schemas:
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

  examples:
    AuditEventReceipt:
      value:
        id: 019b7e52-3c41-7a90-8d26-5f1e0c7b4a93
        kind: person-added
        timestamp: "2027-01-02T10:00:00.000Z"
