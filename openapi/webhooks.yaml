paths:
  /v1/webhooks:
    post:
      operationId: webhooks.create
      x-role: admin
      tags: [Webhooks]
      summary: Create a webhook trigger
      description: The server makes its secret and shows it once.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateWebhookTriggerBody" }
      responses:
        "201":
          description: The trigger, with its secret.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookTrigger" }
              examples:
                default: { $ref: "#/components/examples/WebhookTriggerWithSecret" }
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
      operationId: webhooks.list
      x-role: admin
      tags: [Webhooks]
      summary: List webhook triggers
      parameters:
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Triggers that are registered, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookTriggerPage" }
              examples:
                default: { $ref: "#/components/examples/WebhookTriggerPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/webhooks/{triggerId}:
    get:
      operationId: webhooks.get
      x-role: admin
      tags: [Webhooks]
      summary: Get a webhook trigger
      parameters:
        - name: triggerId
          in: path
          required: true
          schema: { type: string, format: uuid }
      responses:
        "200":
          description: The trigger, registered or not.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookTrigger" }
              examples:
                default: { $ref: "#/components/examples/WebhookTrigger" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    patch:
      operationId: webhooks.update
      x-role: admin
      x-reference-only: true
      tags: [Webhooks]
      summary: Pause or resume a webhook trigger
      parameters:
        - name: triggerId
          in: path
          required: true
          schema: { type: string, format: uuid }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UpdateWebhookTriggerBody" }
      responses:
        "200":
          description: The trigger.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookTrigger" }
              examples:
                default: { $ref: "#/components/examples/WebhookTrigger" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/webhooks/{triggerId}/rotate-secret:
    post:
      operationId: webhooks.rotateSecret
      x-role: admin
      x-reference-only: true
      tags: [Webhooks]
      summary: Replace a trigger's secret
      description: The old secret stops working at once.
      parameters:
        - name: triggerId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The trigger, with its new secret.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookTrigger" }
              examples:
                default: { $ref: "#/components/examples/WebhookTriggerWithSecret" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/webhooks/{triggerId}/unregister:
    post:
      operationId: webhooks.unregister
      x-role: admin
      tags: [Webhooks]
      summary: Unregister a webhook trigger
      description: Later deliveries get 410.
      parameters:
        - name: triggerId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The trigger.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookTrigger" }
              examples:
                default: { $ref: "#/components/examples/WebhookTrigger" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/webhooks/{triggerId}/fires:
    get:
      operationId: webhooks.fires
      x-role: admin
      tags: [Webhooks]
      summary: List a trigger's deliveries
      parameters:
        - name: triggerId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: The fires of the last 30 days, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookFirePage" }
              examples:
                default: { $ref: "#/components/examples/WebhookFirePage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/hooks/{tenantId}/{webhookId}:
    post:
      operationId: webhooks.deliver
      x-role: public
      x-max-body-bytes: 1048576
      tags: [Webhooks]
      summary: Deliver an event
      description: >-
        It takes no API key. The trigger's signature header holds the HMAC-SHA256 of the body's bytes.
        The body is at most 1 MiB. While the event's person is being erased the answer is 503, so that
        the sender tries again.
      security: []
      parameters:
        - name: tenantId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - name: webhookId
          in: path
          required: true
          schema: { type: string, format: uuid }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookEvent" }
      responses:
        "202":
          description: A `pending` run was made, or the trigger is paused.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookReceipt" }
              examples:
                default: { $ref: "#/components/examples/WebhookReceipt" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
        "200":
          description: This delivery came before.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookReceipt" }
              examples:
                default: { $ref: "#/components/examples/RepeatedWebhookReceipt" }

components:
  schemas:
    HeaderName: { type: string, pattern: "^[A-Za-z0-9_-]{1,100}$" }
    WebhookSignature:
      description: Where and how the sender writes its HMAC-SHA256.
      type: object
      additionalProperties: false
      properties:
        header:
          $ref: "#/components/schemas/HeaderName"
          description: "`X-Kindgi-Signature` unless given."
        encoding:
          type: string
          enum: [hex, base64]
          description: "`hex` unless given."
        prefix:
          type: string
          maxLength: 32
          description: What comes before it in the header, such as `sha256=`.
    WebhookSubject:
      description: >-
        The field of the event that holds a person's id. Their erasure then reaches the run.
      x-reference-only: true
      type: object
      additionalProperties: false
      required: [kind, pointer]
      properties:
        kind:
          type: string
          enum: [participant, external]
        pointer:
          type: string
          maxLength: 1000
          pattern: ^(/([^/~]|~[01])*)+$
          description: A JSON Pointer, such as `/customer/id`.
        optional:
          type: boolean
          description: Accept an event that lacks the field. No erasure finds its run.
    CreateWebhookTriggerBody:
      type: object
      additionalProperties: false
      required: [flowId, flowVersion]
      properties:
        flowId: { type: string, minLength: 1, maxLength: 256 }
        flowVersion: { type: string, minLength: 1, maxLength: 256 }
        signature: { $ref: "#/components/schemas/WebhookSignature" }
        deliveryIdHeader:
          $ref: "#/components/schemas/HeaderName"
          description: >-
            The header that tells one delivery from another. Without it, the body's bytes do.
        subject: { $ref: "#/components/schemas/WebhookSubject" }
        projectId: { type: string, format: uuid }
    UpdateWebhookTriggerBody:
      type: object
      additionalProperties: false
      required: [paused]
      properties:
        paused: { type: boolean }
    WebhookTrigger:
      type: object
      required:
        - triggerId
        - webhookId
        - path
        - flowId
        - flowVersion
        - signature
        - paused
        - createdAt
      properties:
        triggerId: { type: string, format: uuid }
        webhookId: { type: string, format: uuid }
        path:
          type: string
          x-reference-only: true
          description: Where senders post.
        flowId: { type: string }
        flowVersion: { type: string }
        signature: { $ref: "#/components/schemas/WebhookSignature" }
        deliveryIdHeader: { type: string }
        subject: { $ref: "#/components/schemas/WebhookSubject" }
        paused: { type: boolean }
        secret:
          type: string
          x-reference-only: true
          description: Only in the first answer to creating the trigger or rotating its secret.
        createdAt: { type: string, format: date-time }
        unregisteredAt: { type: string, format: date-time }
    WebhookFire:
      type: object
      required: [fireId, triggerId, firedAt, outcome]
      properties:
        fireId: { type: string, format: uuid }
        triggerId: { type: string, format: uuid }
        firedAt: { type: string, format: date-time }
        outcome:
          type: string
          enum: [pending, started, skipped, refused, failed]
        runId: { $ref: common.yaml#/components/schemas/RunId }
        detail:
          type: string
          description: Why it was skipped or refused.
        duplicates:
          type: integer
          description: How often it came again.
    WebhookEvent:
      type: object
      additionalProperties: true
      description: Any JSON object. It becomes the run's input.
    WebhookReceipt:
      type: object
      properties:
        fireId: { type: string, format: uuid }
        duplicate: { type: boolean }
        skipped:
          type: string
          enum: [paused]
    WebhookTriggerPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/WebhookTrigger" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    WebhookFirePage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/WebhookFire" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    WebhookTrigger:
      value:
        triggerId: 27e8c4b1-a950-4d7e-b3c6-f18d0a52e974
        webhookId: 9b3f60d2-4e87-41ac-a519-7c2d8e6b04f3
        path: /v1/hooks/8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28/9b3f60d2-4e87-41ac-a519-7c2d8e6b04f3
        flowId: shop.new-order
        flowVersion: 1.0.0
        signature:
          header: X-Kindgi-Signature
          encoding: hex
          prefix: ""
        subject: { kind: participant, pointer: /customer/id }
        paused: false
        createdAt: "2027-01-03T16:40:09.310Z"
    WebhookTriggerWithSecret:
      value:
        triggerId: 27e8c4b1-a950-4d7e-b3c6-f18d0a52e974
        webhookId: 9b3f60d2-4e87-41ac-a519-7c2d8e6b04f3
        path: /v1/hooks/8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28/9b3f60d2-4e87-41ac-a519-7c2d8e6b04f3
        flowId: shop.new-order
        flowVersion: 1.0.0
        signature:
          header: X-Kindgi-Signature
          encoding: hex
          prefix: ""
        subject: { kind: participant, pointer: /customer/id }
        paused: false
        createdAt: "2027-01-03T16:40:09.310Z"
        secret: kgi_wh_made-up-for-this-example
    WebhookFire:
      value:
        fireId: 6d02a7f5-3c19-48be-90e3-5b8f1d4c7a26
        triggerId: 27e8c4b1-a950-4d7e-b3c6-f18d0a52e974
        firedAt: "2027-01-03T16:40:09.310Z"
        outcome: started
        runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        duplicates: 0
    WebhookReceipt:
      value: { fireId: 6d02a7f5-3c19-48be-90e3-5b8f1d4c7a26 }
    RepeatedWebhookReceipt:
      value:
        fireId: 6d02a7f5-3c19-48be-90e3-5b8f1d4c7a26
        duplicate: true
    WebhookTriggerPage:
      value:
        data:
          - triggerId: 27e8c4b1-a950-4d7e-b3c6-f18d0a52e974
            webhookId: 9b3f60d2-4e87-41ac-a519-7c2d8e6b04f3
            path: /v1/hooks/8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28/9b3f60d2-4e87-41ac-a519-7c2d8e6b04f3
            flowId: shop.new-order
            flowVersion: 1.0.0
            signature:
              header: X-Kindgi-Signature
              encoding: hex
              prefix: ""
            subject: { kind: participant, pointer: /customer/id }
            paused: false
            createdAt: "2027-01-03T16:40:09.310Z"
        hasMore: false
    WebhookFirePage:
      value:
        data:
          - fireId: 6d02a7f5-3c19-48be-90e3-5b8f1d4c7a26
            triggerId: 27e8c4b1-a950-4d7e-b3c6-f18d0a52e974
            firedAt: "2027-01-03T16:40:09.310Z"
            outcome: started
            runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
            duplicates: 0
        hasMore: false
