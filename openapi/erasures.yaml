paths:
  /v1/memory/erasures:
    post:
      operationId: memory.createErasure
      x-sdk-method: memory.erasures.create
      x-role: admin
      tags: [Erasures]
      summary: Start an erasure
      description: >-
        From this answer on, no read returns the facts or messages that the selector names, and new turns,
        conversations and facts for it get 409 `erasure-in-progress`. A selector that reaches a fact on
        hold gets 409 `legal-hold`, with `details.factIds`, and nothing changes.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
        - name: Prefer
          in: header
          x-reference-only: true
          description: >-
            With `wait=N`, the answer is held for up to N seconds, 20 at most, until the erasure ends or waits on
            a shared flow. It shows the erasure as it then stands.
          schema: { type: string }
          example: wait=1
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ErasureSelector" }
      responses:
        "202":
          description: The erasure has started and goes on in the background.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MemoryErasureCreated" }
              examples:
                default: { $ref: "#/components/examples/MemoryErasureCreated" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: memory.listErasures
      x-sdk-method: memory.erasures.list
      x-role: admin
      tags: [Erasures]
      summary: List erasures
      parameters:
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Erasures, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MemoryErasurePage" }
              examples:
                default: { $ref: "#/components/examples/MemoryErasurePage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/erasures/export:
    get:
      operationId: memory.exportErasures
      x-sdk-method: memory.erasures.export
      x-sdk-unwrap: data
      x-role: admin
      tags: [Erasures]
      summary: Export the erasure ledger
      description: >-
        An entry names nobody: it holds a keyed hash of the selector. Keep the export away from the database,
        and replay it after a restore.
      responses:
        "200":
          description: Every erasure, oldest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ErasureLedger" }
              examples:
                default: { $ref: "#/components/examples/ErasureLedger" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/erasures/replay:
    post:
      operationId: memory.replayErasures
      x-sdk-method: memory.erasures.replay
      x-role: admin
      tags: [Erasures]
      summary: Replay ledger entries after a restore
      description: >-
        Erases again whatever an entry's hash matches, in the background. Records begun after the entry
        completed are spared, so a person who came back keeps their new data.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ReplayErasuresBody" }
      responses:
        "200":
          description: What became of each entry.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ReplayErasuresResult" }
              examples:
                default: { $ref: "#/components/examples/ReplayErasuresResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/erasures/{erasureId}:
    get:
      operationId: memory.getErasure
      x-sdk-method: memory.erasures.get
      x-role: admin
      tags: [Erasures]
      summary: Get an erasure
      parameters:
        - name: erasureId
          in: path
          required: true
          description: The id of the erasure.
          schema: { type: string }
        - name: waitSeconds
          in: query
          description: >-
            Hold the answer this long at most, until the erasure ends or waits on a shared flow.
          x-reference-only: true
          schema: { type: number, minimum: 0, maximum: 20 }
      responses:
        "200":
          description: The erasure as it stands.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MemoryErasure" }
              examples:
                default: { $ref: "#/components/examples/MemoryErasure" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/erasures/{erasureId}/resume:
    post:
      operationId: memory.resumeErasure
      x-sdk-method: memory.erasures.resume
      x-role: admin
      tags: [Erasures]
      summary: Try an erasure again now
      description: >-
        Starts a failed erasure again, or makes a waiting one look again. A completed one is returned
        unchanged.
      parameters:
        - name: erasureId
          in: path
          required: true
          description: The id of the erasure.
          schema: { type: string }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ResumeErasureBody" }
      responses:
        "200":
          description: The erasure as it stands.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MemoryErasure" }
              examples:
                default: { $ref: "#/components/examples/MemoryErasure" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    ErasureId: { type: string, format: uuid, x-brand: true }
    ErasureSelector:
      description: Whom or what to erase. Give exactly one field.
      type: object
      additionalProperties: false
      properties:
        subject: { $ref: "#/components/schemas/ErasureSubject" }
        conversationId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: One conversation, with its runs and the facts whose `scope.threadId` it is.
        factId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: One fact, in every revision.
      minProperties: 1
      maxProperties: 1
    ErasureSubject:
      description: >-
        A person. `participant` is an end user of your app; `external` is someone whom facts or runs name
        as a subject.
      type: object
      additionalProperties: false
      required: [kind, id]
      properties:
        kind:
          type: string
          enum: [participant, external]
        id: { $ref: common.yaml#/components/schemas/ExternalId }
    ErasureSelectorKind:
      type: string
      enum: [fact, participant, external, conversation]
    ErasureStatus:
      type: string
      enum: [pending, running, waiting-on-run, completed, failed]
    ErasurePhase:
      type: string
      enum: [seed, expand, settle, erase, done]
    ErasureWait:
      description: The shared flow that an erasure waits, or waited, for.
      type: object
      required: [runId]
      properties:
        runId: { $ref: common.yaml#/components/schemas/RunId }
        until:
          type: string
          format: date-time
          description: When the erasure stops waiting and cancels the run.
    MemoryErasure:
      type: object
      required:
        - id
        - selectorKind
        - status
        - phase
        - requestedBy
        - matchable
        - counts
        - attempts
        - createdAt
      properties:
        id: { $ref: "#/components/schemas/ErasureId" }
        selectorKind: { $ref: "#/components/schemas/ErasureSelectorKind" }
        selector:
          $ref: "#/components/schemas/ErasureSelector"
          description: Absent once the erasure has completed or failed.
        status: { $ref: "#/components/schemas/ErasureStatus" }
        phase: { $ref: "#/components/schemas/ErasurePhase" }
        requestedBy:
          type: string
          description: "`user:<id>` or `service:<id>`."
        matchable:
          type: boolean
          description: Whether the ledger has a keyed hash, by which a replay finds the person.
        counts:
          type: object
          additionalProperties: { type: integer }
          description: What each store has cleared so far.
        attempts:
          type: integer
          minimum: 0
          description: Failed tries. Waiting is not one.
        lastError:
          type: string
          description: The code of the last failure, or `not-yet:<reason>` during a wait.
        waitingOn: { $ref: "#/components/schemas/ErasureWait" }
        forced:
          type: boolean
          const: true
          description: An admin ended its wait.
        settleRoundsCapped:
          type: boolean
          const: true
          description: A run began after the erasure had settled, and was cancelled with no wait.
        createdAt: { type: string, format: date-time }
        startedAt: { type: string, format: date-time }
        completedAt: { type: string, format: date-time }
        replayedAt: { type: string, format: date-time }
        scrubbedAt:
          type: string
          format: date-time
          description: Since when the erased bytes are also gone from the database's live files.
          x-reference-only: true
    MemoryErasureCreated:
      allOf:
        - { $ref: "#/components/schemas/MemoryErasure" }
        - type: object
          properties:
            warnings:
              type: array
              items: { $ref: "#/components/schemas/ErasureWarning" }
    ErasureWarning:
      type: object
      required: [code, message]
      properties:
        code:
          type: string
          enum: [erasure-unmatchable]
        message: { type: string }
    ResumeErasureBody:
      type: object
      additionalProperties: false
      properties:
        force:
          type: boolean
          description: "Stop waiting: cancel the runs in the way and go on."
    LedgerEntry:
      type: object
      required: [id, selectorKind, requestedBy, status, createdAt]
      properties:
        id: { $ref: "#/components/schemas/ErasureId" }
        selectorKind: { $ref: "#/components/schemas/ErasureSelectorKind" }
        selectorHmac:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: HMAC-SHA256 of the selector, under the tenant's ledger key.
        keyId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: Names the ledger key that made the hash.
        requestedBy: { $ref: common.yaml#/components/schemas/ExternalId }
        status: { $ref: "#/components/schemas/ErasureStatus" }
        createdAt: { type: string, format: date-time }
        completedAt: { type: string, format: date-time }
    ErasureLedger:
      type: object
      required: [data]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/LedgerEntry" }
    ReplayErasuresBody:
      type: object
      additionalProperties: false
      required: [erasures]
      properties:
        erasures:
          type: array
          items: { $ref: "#/components/schemas/LedgerEntry" }
          maxItems: 10000
    UnmatchedErasure:
      type: object
      required: [id, reason]
      properties:
        id: { $ref: "#/components/schemas/ErasureId" }
        reason:
          type: string
          enum: [no-keyed-hash, unknown-key]
    ReplayErasuresResult:
      type: object
      required: [replayed, restored, unmatched]
      properties:
        replayed:
          type: array
          items: { $ref: "#/components/schemas/ErasureId" }
          description: These matched records, and are running again.
        restored:
          type: array
          items: { $ref: "#/components/schemas/ErasureId" }
          description: These are in the ledger, with nothing left to clear.
        unmatched:
          type: array
          items: { $ref: "#/components/schemas/UnmatchedErasure" }
          description: These could not be checked, so their people may still be stored.
    MemoryErasurePage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/MemoryErasure" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    MemoryErasureCreated:
      value:
        id: 6f1d2c34-8a57-4c0e-9b21-3d5e7f90a1b2
        selectorKind: participant
        selector:
          subject: { kind: participant, id: customer-204 }
        status: pending
        phase: seed
        requestedBy: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
        matchable: true
        counts: {}
        attempts: 0
        createdAt: "2027-01-04T09:15:02.120Z"
    MemoryErasure:
      value:
        id: 6f1d2c34-8a57-4c0e-9b21-3d5e7f90a1b2
        selectorKind: participant
        status: completed
        phase: done
        requestedBy: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
        matchable: true
        counts: { memory_facts: 2, agent_conversations: 1, kernel_runs: 5 }
        attempts: 0
        createdAt: "2027-01-04T09:15:02.120Z"
        startedAt: "2027-01-04T09:15:02.123Z"
        completedAt: "2027-01-04T09:15:02.131Z"
    ErasureLedger:
      value:
        data:
          - id: 6f1d2c34-8a57-4c0e-9b21-3d5e7f90a1b2
            selectorKind: participant
            selectorHmac: 9c1185a5c5e9fc54612808977ee8f548b2258d31a0f3c7e6d4b2a19087f6e5d4
            keyId: v1.4be07a9d13c2f856
            requestedBy: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
            status: completed
            createdAt: "2027-01-04T09:15:02.120Z"
            completedAt: "2027-01-04T09:15:02.131Z"
    ReplayErasuresResult:
      value:
        replayed: [6f1d2c34-8a57-4c0e-9b21-3d5e7f90a1b2]
        restored: []
        unmatched: []
    MemoryErasurePage:
      value:
        data:
          - id: 6f1d2c34-8a57-4c0e-9b21-3d5e7f90a1b2
            selectorKind: participant
            status: completed
            phase: done
            requestedBy: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
            matchable: true
            counts: { memory_facts: 2, agent_conversations: 1, kernel_runs: 5 }
            attempts: 0
            createdAt: "2027-01-04T09:15:02.120Z"
            startedAt: "2027-01-04T09:15:02.123Z"
            completedAt: "2027-01-04T09:15:02.131Z"
        hasMore: false
