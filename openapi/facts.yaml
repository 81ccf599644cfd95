paths:
  /v1/memory/facts:
    post:
      operationId: memory.writeFact
      x-sdk-method: memory.facts.write
      x-role: member
      tags: [Memory]
      summary: Write a fact
      description: >-
        Name the people that the fact is about in `scope.participantId` or `subjects`: that is how an
        erasure finds it. Writing one on hold takes an admin key.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WriteFactBody" }
      responses:
        "201":
          description: The fact.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Fact" }
              examples:
                default: { $ref: "#/components/examples/Fact" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: memory.listFacts
      x-sdk-method: memory.facts.list
      x-role: member
      tags: [Memory]
      summary: List facts
      parameters:
        - name: type
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: scope
          in: query
          description: >-
            A JSON object, all of whose fields the fact's scope must have. `POST /v1/memory/retrieve`
            keeps a person's id out of the URL.
          schema: { type: string }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Live facts, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FactPage" }
              examples:
                default: { $ref: "#/components/examples/FactPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/facts/{factId}:
    get:
      operationId: memory.getFact
      x-sdk-method: memory.facts.read
      x-role: member
      tags: [Memory]
      summary: Get a fact
      parameters:
        - name: factId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/FactId }
        - name: version
          in: query
          description: An earlier revision.
          schema: { $ref: "#/components/schemas/Revision" }
      responses:
        "200":
          description: The fact.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Fact" }
              examples:
                default: { $ref: "#/components/examples/Fact" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    delete:
      operationId: memory.deleteFact
      x-sdk-method: memory.facts.delete
      x-role: member
      tags: [Memory]
      summary: Delete a fact
      description: >-
        The fact leaves reads at once, and stays stored until a retention policy purges it or an erasure
        reaches it.
      parameters:
        - name: factId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/FactId }
        - name: expectVersion
          in: query
          schema: { $ref: "#/components/schemas/Revision" }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The revision that ended.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Fact" }
              examples:
                default: { $ref: "#/components/examples/Fact" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/facts/{factId}/revisions:
    get:
      operationId: memory.listFactRevisions
      x-sdk-method: memory.facts.revisions
      x-role: member
      tags: [Memory]
      summary: List a fact's revisions
      parameters:
        - name: factId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/FactId }
      responses:
        "200":
          description: Every revision, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FactRevisions" }
              examples:
                default: { $ref: "#/components/examples/FactRevisions" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/facts/{factId}/log:
    get:
      operationId: memory.listFactLog
      x-sdk-method: memory.facts.log
      x-role: member
      x-reference-only: true
      tags: [Memory]
      summary: List what was done to a fact
      parameters:
        - name: factId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/FactId }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Log entries, oldest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MemoryLogEntryPage" }
              examples:
                default: { $ref: "#/components/examples/MemoryLogEntryPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/facts/{factId}/supersede:
    post:
      operationId: memory.supersedeFact
      x-sdk-method: memory.facts.supersede
      x-role: member
      tags: [Memory]
      summary: Write a fact's next revision
      description: >-
        Fields left out carry over, except `embedding` and `contentHash`, which described the old content.
      parameters:
        - name: factId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/FactId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SupersedeFactBody" }
      responses:
        "200":
          description: The new revision.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Fact" }
              examples:
                default: { $ref: "#/components/examples/Fact" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/facts/{factId}/verify:
    post:
      operationId: memory.verifyFact
      x-sdk-method: memory.facts.verify
      x-role: member
      tags: [Memory]
      summary: Mark a fact as verified
      parameters:
        - name: factId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/FactId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VerifyFactBody" }
      responses:
        "200":
          description: The new revision.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Fact" }
              examples:
                default: { $ref: "#/components/examples/Fact" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/facts/{factId}/hold:
    put:
      operationId: memory.setFactHold
      x-sdk-method: memory.facts.hold
      x-role: admin
      x-reference-only: true
      tags: [Memory]
      summary: Set or lift a legal hold
      description: >-
        A held fact can't be changed, deleted, purged or erased. Deleted and expired facts can be held
        too; one that is being erased can't.
      parameters:
        - name: factId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/FactId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SetFactHoldBody" }
      responses:
        "200":
          description: The fact.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Fact" }
              examples:
                default: { $ref: "#/components/examples/Fact" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/retrieve:
    post:
      operationId: memory.retrieve
      x-sdk-method: memory.search
      x-sdk-unwrap: results
      x-role: member
      tags: [Memory]
      summary: Search facts
      description: >-
        `keyword` finds facts that have every word of `query`; `semantic` ranks by cosine similarity to
        `embedding`; `both` merges the two rankings; `list` gives the newest.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RetrieveBody" }
      responses:
        "200":
          description: The best matches, best first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RetrieveResult" }
              examples:
                default: { $ref: "#/components/examples/RetrieveResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "422": { $ref: common.yaml#/components/responses/Unprocessable }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    Revision: { type: integer, minimum: 1, maximum: 2147483647 }
    FactScope:
      description: >-
        Where a fact applies. Other keys are stored as given, and an erasure does not search by them.
      type: object
      properties:
        tenantId: { type: string, format: uuid }
        projectId: { type: string, format: uuid }
        participantId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: The end user whose fact it is.
        threadId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: The id of the conversation that it came from.
        userId: { $ref: common.yaml#/components/schemas/ExternalId }
        orgId: { $ref: common.yaml#/components/schemas/ExternalId }
        sessionId: { $ref: common.yaml#/components/schemas/ExternalId }
      additionalProperties: true
    FactRetention:
      type: object
      additionalProperties: false
      properties:
        keepUntil: { type: string, format: date-time }
        keepDays:
          type: integer
          minimum: 1
          maximum: 365000
          description: Counted from the first write. With `keepUntil`, the earlier applies.
        legalHold: { type: boolean }
    FactOrigin:
      type: object
      additionalProperties: false
      required: [runId]
      properties:
        runId: { $ref: common.yaml#/components/schemas/RunId }
        stepId: { type: string, minLength: 1, maxLength: 256 }
        toolCallId: { type: string, minLength: 1, maxLength: 256 }
    FactAuthor:
      type: object
      required: [kind, id]
      properties:
        kind:
          type: string
          enum: [user, service, agent]
        id: { type: string }
        agentVersion: { type: string }
    Fact:
      type: object
      required: [id, type, version, scope, createdAt]
      properties:
        id: { $ref: common.yaml#/components/schemas/FactId }
        type: { type: string }
        version: { type: integer, minimum: 1 }
        scope: { $ref: "#/components/schemas/FactScope" }
        content:
          description: Any JSON.
        contentHash: { type: string }
        size:
          type: integer
          description: Bytes of `content` as JSON.
        subjects:
          type: array
          items: { $ref: common.yaml#/components/schemas/Subject }
        retention: { $ref: "#/components/schemas/FactRetention" }
        expiresAt: { type: string, format: date-time }
        revisionId:
          type: string
          format: uuid
          description: Absent on the first revision, whose id is the fact's.
        supersedes: { type: string, format: uuid }
        trust:
          type: string
          enum: [asserted, unverified, verified]
        verifiedBy: { type: string }
        verifiedAt: { type: string, format: date-time }
        attributedTo: { $ref: "#/components/schemas/FactAuthor" }
        generatedBy: { $ref: "#/components/schemas/FactOrigin" }
        derivedFrom:
          type: array
          items: { $ref: common.yaml#/components/schemas/FactId }
          x-reference-only: true
        review:
          type: string
          enum: [pending]
        validFrom: { type: string, format: date-time }
        validUntil: { type: string, format: date-time }
        observedAt: { type: string, format: date-time }
        invalidatedAt: { type: string, format: date-time }
        invalidatedBy: { type: string }
        invalidationReason:
          type: string
          enum: [superseded, deleted, erased, expired]
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
    WriteFactBody:
      type: object
      additionalProperties: false
      required: [content, type, scope]
      properties:
        content:
          description: Any JSON.
        subjects:
          type: array
          items: { $ref: common.yaml#/components/schemas/Subject }
          maxItems: 20
        retention: { $ref: "#/components/schemas/FactRetention" }
        contentHash: { type: string, minLength: 1, maxLength: 256 }
        validFrom: { type: string, format: date-time }
        validUntil: { type: string, format: date-time }
        observedAt: { type: string, format: date-time }
        embedding:
          $ref: common.yaml#/components/schemas/Embedding
          x-reference-only: true
        type: { type: string, minLength: 1, maxLength: 256 }
        scope: { $ref: "#/components/schemas/FactScope" }
        derivedFrom:
          type: array
          items: { $ref: common.yaml#/components/schemas/FactId }
          maxItems: 1000
          x-reference-only: true
          description: The facts that it was written from. It goes to review if one is erased.
        generatedBy:
          $ref: "#/components/schemas/FactOrigin"
          x-reference-only: true
          description: The run that wrote it. It goes to review if that run is erased.
    SupersedeFactBody:
      type: object
      additionalProperties: false
      required: [content]
      properties:
        content:
          description: Any JSON.
        subjects:
          type: array
          items: { $ref: common.yaml#/components/schemas/Subject }
          maxItems: 20
        retention: { $ref: "#/components/schemas/FactRetention" }
        contentHash: { type: string, minLength: 1, maxLength: 256 }
        validFrom: { type: string, format: date-time }
        validUntil: { type: string, format: date-time }
        observedAt: { type: string, format: date-time }
        embedding:
          $ref: common.yaml#/components/schemas/Embedding
          x-reference-only: true
        expectVersion: { $ref: "#/components/schemas/Revision" }
    VerifyFactBody:
      type: object
      additionalProperties: false
      properties:
        expectVersion: { $ref: "#/components/schemas/Revision" }
    SetFactHoldBody:
      type: object
      additionalProperties: false
      required: [legalHold]
      properties:
        legalHold: { type: boolean }
    FactRevisions:
      type: object
      required: [data]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Fact" }
    MemoryLogEntry:
      type: object
      required: [id, action, version, actor, createdAt]
      properties:
        id: { type: string, format: uuid }
        action:
          type: string
          enum: [write, supersede, verify, delete, hold, release]
        version: { type: integer }
        actor: { type: string }
        createdAt: { type: string, format: date-time }
    RetrieveBody:
      type: object
      additionalProperties: false
      required: [mode]
      properties:
        mode:
          type: string
          enum: [list, keyword, semantic, both]
        query: { $ref: common.yaml#/components/schemas/SearchQuery }
        embedding:
          $ref: common.yaml#/components/schemas/Embedding
          x-reference-only: true
        type: { type: string, minLength: 1, maxLength: 256 }
        scope: { $ref: "#/components/schemas/FactScope" }
        limit:
          type: integer
          minimum: 1
          maximum: 100
          description: 25 unless given.
    RetrievedFact:
      type: object
      required: [fact]
      properties:
        fact: { $ref: "#/components/schemas/Fact" }
        score:
          type: number
          description: Higher is better. Absent in `list` mode.
    RetrieveResult:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items: { $ref: "#/components/schemas/RetrievedFact" }
    FactPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Fact" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    MemoryLogEntryPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/MemoryLogEntry" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    Fact:
      value:
        id: 3a7e91c0-52bd-4e6f-8c14-d09b6a2f7e35
        type: preference
        version: 1
        scope:
          tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
          participantId: customer-204
        content: Wants parcels left with the concierge
        trust: asserted
        createdAt: "2027-01-03T16:40:11.502Z"
    FactRevisions:
      value:
        data:
          - id: 3a7e91c0-52bd-4e6f-8c14-d09b6a2f7e35
            type: preference
            version: 1
            scope:
              tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
              participantId: customer-204
            content: Wants parcels left with the concierge
            trust: asserted
            createdAt: "2027-01-03T16:40:11.502Z"
    MemoryLogEntry:
      value:
        id: c41b7d92-0e63-4a85-9f27-6b1d8e3a5c04
        action: write
        version: 1
        actor: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
        createdAt: "2027-01-03T16:40:11.502Z"
    RetrieveResult:
      value:
        results:
          - fact:
              id: 3a7e91c0-52bd-4e6f-8c14-d09b6a2f7e35
              type: preference
              version: 1
              scope:
                tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
                participantId: customer-204
              content: Wants parcels left with the concierge
              trust: asserted
              createdAt: "2027-01-03T16:40:11.502Z"
            score: 0.62
    FactPage:
      value:
        data:
          - id: 3a7e91c0-52bd-4e6f-8c14-d09b6a2f7e35
            type: preference
            version: 1
            scope:
              tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
              participantId: customer-204
            content: Wants parcels left with the concierge
            trust: asserted
            createdAt: "2027-01-03T16:40:11.502Z"
        hasMore: false
    MemoryLogEntryPage:
      value:
        data:
          - id: c41b7d92-0e63-4a85-9f27-6b1d8e3a5c04
            action: write
            version: 1
            actor: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
            createdAt: "2027-01-03T16:40:11.502Z"
        hasMore: false
