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
        key can't tell, and answers 503 `ledger-unavailable`.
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
