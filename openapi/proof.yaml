paths:
  /v1/memory/erasures/preview:
    post:
      operationId: memory.previewErasure
      x-sdk-method: memory.erasures.preview
      x-role: admin
      x-reference-only: true
      tags: [Erasures]
      summary: Preview an erasure
      description: Changes nothing, and holds up no write.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: erasures.yaml#/components/schemas/ErasureSelector }
      responses:
        "200":
          description: What an erasure started now would do.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ErasurePreview" }
              examples:
                default: { $ref: "#/components/examples/ErasurePreview" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/erasures/lookup:
    post:
      operationId: memory.lookupErasures
      x-sdk-method: memory.erasures.lookup
      x-sdk-unwrap: data
      x-role: admin
      x-reference-only: true
      tags: [Erasures]
      summary: Find the erasures of a person or record
      description: >-
        Matches by keyed hash, which ties a receipt to the request behind it. A server with no ledger
        key can't tell, and answers 409 `erasure-unmatchable`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: erasures.yaml#/components/schemas/ErasureSelector }
      responses:
        "200":
          description: The erasures of exactly this selector, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ErasureLookup" }
              examples:
                default: { $ref: "#/components/examples/ErasureLookup" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/erasures/{erasureId}/receipt:
    get:
      operationId: memory.getErasureReceipt
      x-sdk-method: memory.erasures.receipt
      x-role: admin
      x-reference-only: true
      tags: [Erasures]
      summary: Get the signed receipt of an erasure
      description: >-
        It says what was cleared and kept, and how the database's files stand now. An unfinished erasure
        gets 409 `erasure-not-completed`, and a server with no signing key 404 `signing-not-configured`.
      parameters:
        - name: erasureId
          in: path
          required: true
          description: The id of the erasure.
          schema: { type: string }
      responses:
        "200":
          description: A signed bundle of the kind `erasure-receipt`. It names nobody.
          content:
            application/json:
              schema: { $ref: compliance.yaml#/components/schemas/SignedBundle }
              examples:
                default: { $ref: "#/components/examples/ErasureReceipt" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/erasures/scrub:
    post:
      operationId: memory.scrubErasures
      x-sdk-method: memory.erasures.scrub
      x-role: admin
      x-reference-only: true
      tags: [Erasures]
      summary: Remove erased bytes from the database's files
      description: >-
        Rewrites the tables that erasures and purges have touched, and drops the old write-ahead log.
        Each table is locked for every tenant while it is rewritten, so only the first tenant's admins
        may ask. It can take minutes. A second call meanwhile gets 409 `scrub-in-progress`.
      responses:
        "200":
          description: What was rewritten, and what stood in the way.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ScrubResult" }
              examples:
                default: { $ref: "#/components/examples/ScrubResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/memory/access-export:
    post:
      operationId: memory.exportAccess
      x-sdk-method: memory.export
      x-role: admin
      x-reference-only: true
      tags: [Erasures]
      summary: Export all that an erasure would clear
      description: >-
        For a request of access or portability. A selector that is being erased gets 409 `erasure-in-progress`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: erasures.yaml#/components/schemas/ErasureSelector }
      responses:
        "200":
          description: >-
            A line of JSON per record, `{store, record}`, then `{done: true, counts}`. A stream without
            that last line was cut off. A record that is also tied to someone else has `withheld: true`,
            and its ids alone.
          content:
            application/x-ndjson:
              schema: { type: string }
              example:
                '{"store":"kernel_run_contents","record":{"run_id":"2c8e1b70-5d4a-4f39-8e62-7a0b9c3d1e54"},"withheld":true}

                {"done":true,"counts":{"kernel_runs":1}}

                '
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/doctor:
    get:
      operationId: doctor.report
      x-role: admin
      x-reference-only: true
      tags: [Erasures]
      summary: Check how erasures and purges stand
      responses:
        "200":
          description: How the server is set up, and what this tenant has outstanding.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DoctorReport" }
              examples:
                default: { $ref: "#/components/examples/DoctorReport" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    ErasurePreview:
      x-reference-only: true
      type: object
      required: [counts, heldFactIds, reviewFactIds, sharedRunIds]
      properties:
        counts:
          type: object
          additionalProperties: { type: integer }
          description: >-
            The counts that the erasure would report, if every unfinished run had to be cancelled.
        heldFactIds:
          type: array
          items: { type: string, format: uuid }
          description: Facts under legal hold. While there are any, the erasure is refused.
        reviewFactIds:
          type: array
          items: { type: string, format: uuid }
          description: Facts written from the erased words, which would be hidden and sent to review.
        sharedRunIds:
          type: array
          items: { $ref: common.yaml#/components/schemas/RunId }
          description: >-
            The roots of flows that also serve someone else. The erasure waits for an unfinished one.
    ErasureLookup:
      x-reference-only: true
      type: object
      required: [data]
      properties:
        data:
          type: array
          items: { $ref: erasures.yaml#/components/schemas/MemoryErasure }
    ScrubObstacle:
      description: Something that keeps erased bytes in the database's files.
      x-reference-only: true
      type: object
      required: [code, message, remedy]
      properties:
        code:
          type: string
          enum:
            - old-snapshot
            - table-busy
            - missing-right
            - replication-slot
            - wal-recycling
            - wal-kept
        message: { type: string }
        remedy: { type: string }
    ScrubResult:
      x-reference-only: true
      type: object
      required: [complete, rewritten, scrubbedErasures, obstacles]
      properties:
        complete:
          type: boolean
          description: Nothing that was erased or purged before the call is left in the live files.
        rewritten:
          type: array
          items: { type: string }
          description: The tables rewritten.
        scrubbedErasures:
          type: integer
          description: The erasures, of every tenant, that gained `scrubbedAt`.
        obstacles:
          type: array
          items: { $ref: "#/components/schemas/ScrubObstacle" }
    ScrubState:
      x-reference-only: true
      type: object
      required: [mode, owed, unscrubbedErasures, obstacles]
      properties:
        mode:
          type: string
          enum: [automatic, scheduled, manual]
          description: "`automatic` is the embedded database, when idle and at a stop."
        owed:
          type: boolean
          description: Erased or purged bytes, of any tenant, may still be in the files.
        unscrubbedErasures:
          type: integer
          description: This tenant's completed erasures with no `scrubbedAt`.
        obstacles:
          type: array
          items: { $ref: "#/components/schemas/ScrubObstacle" }
          description: >-
            What is wrong with the database's setup, and what stopped this replica's last scrub.
    OpenErasure:
      x-reference-only: true
      type: object
      required: [id, status, createdAt, deadline, overdue]
      properties:
        id: { $ref: erasures.yaml#/components/schemas/ErasureId }
        status: { $ref: erasures.yaml#/components/schemas/ErasureStatus }
        lastError: { type: string }
        createdAt: { type: string, format: date-time }
        deadline:
          type: string
          format: date-time
          description: One calendar month after `createdAt`.
        overdue: { type: boolean }
    DoctorReport:
      x-reference-only: true
      type: object
      required:
        - replayable
        - ledgered
        - signed
        - compliance
        - sweepScheduled
        - scrub
        - openErasures
        - longestOpen
        - purgeBacklog
      properties:
        replayable:
          type: boolean
          description: There is a ledger key, so an erasure can be repeated after a restore.
        ledgered:
          type: boolean
          description: >-
            Erasures go into a ledger outside the database, which is replayed with no manual step.
        ledgerProblem:
          type: string
          description: What is wrong with the ledger's folder.
        signed:
          type: boolean
          description: There is a key to sign receipts and exports with.
        compliance:
          type: boolean
          description: Audit events are classified and purged.
        sweepScheduled:
          type: boolean
          description: Deleted records are purged on a schedule.
        scrub: { $ref: "#/components/schemas/ScrubState" }
        openErasures:
          type: integer
          description: Erasures that have not completed, failed ones included.
        longestOpen:
          type: array
          items: { $ref: "#/components/schemas/OpenErasure" }
          description: The ten oldest of them, oldest first.
        purgeBacklog:
          type: integer
          description: Records past their grace period that a sweep has yet to purge.

  examples:
    ErasurePreview:
      value:
        counts:
          memory_facts: 2
          agent_conversations: 1
          kernel_runs: 5
          memory_facts_review: 1
        heldFactIds: []
        reviewFactIds: [8d3a5f12-6b7c-4e90-a1d2-4c5e6f708192]
        sharedRunIds: []
    ErasureLookup:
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
            completedAt: "2027-01-04T09:15:02.131Z"
            scrubbedAt: "2027-01-04T09:15:14.560Z"
    ScrubResult:
      value:
        complete: true
        rewritten: [conversation_messages, erasures, memory_fact_revisions, ties]
        scrubbedErasures: 1
        obstacles: []
    DoctorReport:
      value:
        replayable: true
        ledgered: true
        signed: true
        compliance: false
        sweepScheduled: true
        scrub:
          mode: automatic
          owed: false
          unscrubbedErasures: 0
          obstacles: []
        openErasures: 1
        longestOpen:
          - id: 6f1d2c34-8a57-4c0e-9b21-3d5e7f90a1b2
            status: waiting-on-run
            lastError: not-yet:shared-run
            createdAt: "2027-01-04T09:15:02.120Z"
            deadline: "2027-02-04T09:15:02.120Z"
            overdue: false
        purgeBacklog: 12
    ErasureReceipt:
      value:
        bundleSchemaVersion: 1.0.0
        exportedAt: "2027-01-04T09:20:00.000Z"
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        kind: erasure-receipt
        bundle: eyJidW5kbGVTY2hlbWFWZXJzaW9uIjoiMS4wLjAiLCJjb3VudHMiOnsibWVtb3J5X2ZhY3RzIjoyfSwiZGlzayI6eyJzdGF0ZSI6Im5vdC1zY3J1YmJlZCJ9LCJlbnRyeSI6eyJpZCI6IjZmMWQyYzM0LThhNTctNGMwZS05YjIxLTNkNWU3ZjkwYTFiMiIsInNlbGVjdG9yS2luZCI6InBhcnRpY2lwYW50Iiwic3RhdHVzIjoiY29tcGxldGVkIn0sImV4cG9ydGVkQXQiOiIyMDI3LTAxLTA0VDA5OjIwOjAwLjAwMFoiLCJ0ZW5hbnRJZCI6IjhlMmY2YjEwLTRjOWQtNDdhMy1iNWUxLTdmMGEzYzZkOWIyOCJ9
        algorithm: ed25519
        signingKeyId: ex_e9415b543f563829
        signature: C1vOgihZ2hEoxIhFTcSeU9xc7iGUwYebBHTv0Sf4xorKsrlougIrlkVPREQ2j1PNdlR0WQaU1ITlv6ktSU/iCg==
        publicKey: >
          -----BEGIN PUBLIC KEY-----

          MCowBQYDK2VwAyEAV0NlHfAQ/jy+a/QMy7qH7Eq9gt2uXbEsnfLI5QKkm/M=

          -----END PUBLIC KEY-----
        canonicalization: sorted-key-json
