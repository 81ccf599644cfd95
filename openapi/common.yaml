components:
  parameters:
    Limit:
      name: limit
      in: query
      description: Items per page. More than 100 counts as 100, and anything but a positive number as 25.
      schema: { type: integer }
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before.
      schema: { type: string }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        For 24 hours, the same request under the same key is not done again. Its answer shows the
        record as it now stands, with `X-Idempotent-Replay: true`.
      schema: { type: string }

  schemas:
    FactId: { type: string, format: uuid, x-brand: true }
    ConversationId: { type: string, format: uuid, x-brand: true }
    RunId: { type: string, format: uuid, x-brand: true }
    ApprovalId: { type: string, format: uuid, x-brand: true }
    ExternalId:
      description: An id that your app chose. It is compared exactly.
      type: string
      minLength: 1
      maxLength: 256
      pattern: '\S'
    Subject:
      description: A person whom a record is about. A `user` is one of your staff, and can't be erased.
      type: object
      additionalProperties: false
      required: [kind, id]
      properties:
        kind: { type: string, enum: [participant, user, external] }
        id: { $ref: "#/components/schemas/ExternalId" }
    Embedding:
      description: A vector from your embedding model. All of a tenant's vectors have one length.
      type: array
      minItems: 1
      maxItems: 16000
      items: { type: number }
    SearchQuery: { type: string, minLength: 1, maxLength: 20000 }
    ErrorDetail:
      type: object
      required: [code, message, requestId]
      properties:
        code: { type: string }
        message: { type: string }
        details: { type: object, additionalProperties: true }
        requestId: { type: string }
    ErrorResponse:
      type: object
      required: [error]
      properties:
        error: { $ref: "#/components/schemas/ErrorDetail" }

  responses:
    BadInput:
      description: The request is malformed. The message names the field, and nothing was changed.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: bad-input
              message: "`subject.id` must not be blank."
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    Unauthenticated:
      description: The key is missing, unknown, expired or revoked.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: auth-missing
              message: "Send an API key as a bearer token."
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    PermissionDenied:
      description: The key's role is too low.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: permission-denied
              message: "This takes an admin key."
              details:
                { action: admin, resource: "tenant:8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28", reason: role }
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    NotFound:
      description: The tenant has no such record.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: not-found
              message: "No such record."
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    Conflict:
      description: The record's state, or an earlier use of the idempotency key, does not allow it.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: idempotency-key-body-mismatch
              message: "This idempotency key was used for another request."
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    Gone:
      description: The record was erased or removed.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: run-erased
              message: "This run was erased."
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    TooLarge:
      description: The body is over the limit.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: request-too-large
              message: "The body is over 10485760 bytes."
              details: { maxBytes: 10485760 }
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    Unprocessable:
      description: The request lacks something that the server does not supply.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: semantic-unavailable
              message: "A semantic search needs `embedding`."
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    ServerError:
      description: The server failed. Its log has the request id.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: internal-server-error
              message: "The server failed to handle this request."
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
    Unavailable:
      description: The database is busy or out of reach. Try again after `Retry-After` seconds.
      headers:
        Retry-After:
          schema: { type: integer }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: database-busy
              message: "The database is not answering."
              requestId: req-5f0c2a9e-7b41-4d36-8e15-a6c3d9f07b82
