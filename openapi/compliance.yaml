paths:
  /v1/compliance/evidence:
    get:
      operationId: compliance.evidence.list
      x-role: admin
      tags: [Compliance]
      summary: List audit events as evidence
      description: >-
        Only kinds that the classifier makes exportable are shown. Without a classifier the answer is
        404.
      parameters:
        - name: kind
          in: query
          schema: { $ref: audit.yaml#/components/schemas/AuditKind }
        - name: runId
          in: query
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - name: agentId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: flowId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: from
          in: query
          description: Inclusive.
          schema: { type: string, format: date-time }
        - name: to
          in: query
          description: Inclusive.
          schema: { type: string, format: date-time }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Evidence, oldest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ComplianceEvidencePage" }
              examples:
                default: { $ref: "#/components/examples/ComplianceEvidencePage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/compliance/evidence/export:
    post:
      operationId: compliance.evidence.export
      x-role: admin
      tags: [Compliance]
      summary: Export evidence as a signed bundle
      description: >-
        A bundle holds 50,000 records and 32 MiB of payloads at most. A filter that matches more is refused,
        never cut short. Each export is audited.
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExportEvidenceBody" }
      responses:
        "200":
          description: The evidence, oldest first, signed.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SignedBundle" }
              examples:
                default: { $ref: "#/components/examples/SignedBundle" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/compliance/evidence/{evidenceId}:
    get:
      operationId: compliance.evidence.get
      x-role: admin
      tags: [Compliance]
      summary: Get one piece of evidence
      parameters:
        - name: evidenceId
          in: path
          required: true
          schema: { type: string }
      responses:
        "200":
          description: The evidence.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ComplianceEvidence" }
              examples:
                default: { $ref: "#/components/examples/ComplianceEvidence" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/export-signing-keys:
    get:
      operationId: exportSigningKeys.list
      x-role: member
      tags: [Compliance]
      summary: List the keys that verify exports and receipts
      responses:
        "200":
          description: The active key, then the retired ones.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ExportSigningKeyList" }
              examples:
                default: { $ref: "#/components/examples/ExportSigningKeyList" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    EvidenceActor:
      type: object
      required: [kind, id]
      properties:
        kind:
          type: string
          enum: [user, agent, system, admin, external]
        id: { type: string }
    EvidenceProvenanceRef:
      type: object
      properties:
        runId: { $ref: common.yaml#/components/schemas/RunId }
    ComplianceEvidence:
      type: object
      required: [id, tenantId, kind, timestamp, payload]
      properties:
        id: { type: string }
        tenantId: { type: string, format: uuid }
        kind: { type: string }
        timestamp: { type: string, format: date-time }
        payload:
          type: object
          additionalProperties: true
          description: What the event says. After an erasure, its ids and codes alone.
        outcome: { $ref: audit.yaml#/components/schemas/AuditOutcome }
        actor: { $ref: "#/components/schemas/EvidenceActor" }
        actorSubject:
          type: string
          x-reference-only: true
          description: The actor as `<type>:<id>`. Unlike `actor`, it also shows a service account.
        provenanceRef: { $ref: "#/components/schemas/EvidenceProvenanceRef" }
        agentId: { type: string, x-reference-only: true }
        flowId: { type: string, x-reference-only: true }
        reportedByApp:
          type: boolean
          x-reference-only: true
          description: It came through `POST /v1/audit/events`, so the server did not see it happen.
    EvidenceFilter:
      type: object
      additionalProperties: false
      properties:
        kind: { $ref: audit.yaml#/components/schemas/AuditKind }
        runId: { $ref: common.yaml#/components/schemas/RunId }
        agentId: { type: string, minLength: 1, maxLength: 256 }
        flowId: { type: string, minLength: 1, maxLength: 256 }
        from:
          type: string
          format: date-time
          description: Inclusive.
        to:
          type: string
          format: date-time
          description: Inclusive.
    ExportEvidenceBody:
      type: object
      additionalProperties: false
      properties:
        signingKeyId:
          type: string
          minLength: 1
          maxLength: 256
          description: Refuse unless this is the key that signs.
        filter: { $ref: "#/components/schemas/EvidenceFilter" }
    SigningAlgorithm:
      type: string
      enum: [ed25519, ecdsa-p256-sha256]
    ExportSigningKey:
      type: object
      required: [keyId, algorithm, publicKeyPem, fingerprint, active]
      properties:
        keyId: { type: string }
        algorithm: { $ref: "#/components/schemas/SigningAlgorithm" }
        publicKeyPem: { type: string }
        fingerprint:
          type: string
          description: "`sha256:` and the hex digest of the key's SPKI bytes."
        active:
          type: boolean
          description: It signs now. A retired key only verifies.
    ExportSigningKeyList:
      type: object
      required: [data]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/ExportSigningKey" }
    SignedBundle:
      description: >-
        A document and its signature. The signature covers `bundle` alone, so read the facts from there.
      type: object
      required:
        - tenantId
        - kind
        - bundle
        - bundleSchemaVersion
        - algorithm
        - signingKeyId
        - signature
        - publicKey
        - canonicalization
        - exportedAt
      properties:
        tenantId: { type: string, format: uuid }
        kind:
          type: string
          enum: [compliance, erasure-receipt]
        bundle:
          type: string
          description: The signed bytes in base64. They are compact JSON with sorted keys, in UTF-8.
        bundleSchemaVersion: { type: string }
        algorithm: { $ref: "#/components/schemas/SigningAlgorithm" }
        signingKeyId: { type: string }
        signature:
          type: string
          description: 64 bytes in base64. For ECDSA they are r, then s.
        publicKey:
          type: string
          description: SPKI in PEM. Trust it only if you already know it as the server's.
        canonicalization:
          type: string
          enum: [sorted-key-json]
        exportedAt: { type: string, format: date-time }
    ComplianceEvidencePage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/ComplianceEvidence" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    ExportSigningKeyList:
      value:
        data:
          - keyId: ex_ab9cf29ab1c1a34a
            algorithm: ed25519
            publicKeyPem: >
              -----BEGIN PUBLIC KEY-----

              MCowBQYDK2VwAyEAsZrXiZuioGdniHgOsdnu612yg60IiaxKMeEJl5rYAhQ=

              -----END PUBLIC KEY-----
            fingerprint: sha256:ab9cf29ab1c1a34a184737732e22062050d0ada799fbec69d47ffa71d735028e
            active: true
    SignedBundle:
      value:
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        kind: compliance
        bundle: eyJidW5kbGVTY2hlbWFWZXJzaW9uIjoiMS4wLjAiLCJleHBvcnRlZEF0IjoiMjAyNy0wMS0wMlQxMDowMDowMC4wMDBaIiwiZmlsdGVyIjp7ImV2aWRlbmNlS2luZCI6ImhpdGwtZGVjaXNpb24ifSwicmVjb3JkQ291bnQiOjAsInJlY29yZHMiOltdLCJ0ZW5hbnRJZCI6IjhlMmY2YjEwLTRjOWQtNDdhMy1iNWUxLTdmMGEzYzZkOWIyOCJ9
        bundleSchemaVersion: 1.0.0
        algorithm: ed25519
        signingKeyId: ex_ab9cf29ab1c1a34a
        signature: 0IZj6evhiwkWddMvFJRZumom/othPmTmW84NELMkyX3zWMV7xQ47M3BhyYszTK8EgGFp+VhLLzkRLP8GRTGNCg==
        publicKey: >
          -----BEGIN PUBLIC KEY-----

          MCowBQYDK2VwAyEAsZrXiZuioGdniHgOsdnu612yg60IiaxKMeEJl5rYAhQ=

          -----END PUBLIC KEY-----
        canonicalization: sorted-key-json
        exportedAt: "2027-01-02T10:00:00.000Z"
    ComplianceEvidence:
      value:
        id: 019b7e52-3c41-7a90-8d26-5f1e0c7b4a93
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        kind: run-outcome
        timestamp: "2027-01-02T10:00:00.000Z"
        payload: { status: completed }
        outcome: succeeded
        actor: { kind: user, id: 0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647 }
        provenanceRef: { runId: 019b7e52-1a07-7c35-b4e8-60d2f9a1c573 }
    ComplianceEvidencePage:
      value:
        data:
          - id: 019b7e52-3c41-7a90-8d26-5f1e0c7b4a93
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            kind: run-outcome
            timestamp: "2027-01-02T10:00:00.000Z"
            payload: { status: completed }
            outcome: succeeded
            actor: { kind: user, id: 0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647 }
            provenanceRef: { runId: 019b7e52-1a07-7c35-b4e8-60d2f9a1c573 }
        hasMore: false
