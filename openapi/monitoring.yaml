paths:
  /v1/observations:
    get:
      operationId: observations.list
      x-role: member
      tags: [Monitoring]
      summary: List observations
      parameters:
        - name: agentId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: conversationId
          in: query
          schema: { $ref: common.yaml#/components/schemas/ConversationId }
        - name: runId
          in: query
          x-reference-only: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - name: status
          in: query
          schema: { $ref: "#/components/schemas/ObservationStatus" }
        - name: since
          in: query
          description: Observed at this time or later.
          schema: { type: string, format: date-time }
        - name: until
          in: query
          description: Observed before this time.
          schema: { type: string, format: date-time }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Observations, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ObservationPage" }
              examples:
                default: { $ref: "#/components/examples/ObservationPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/cost/records:
    get:
      operationId: cost.records.list
      x-role: member
      tags: [Monitoring]
      summary: List model calls' costs
      parameters:
        - name: runId
          in: query
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - name: conversationId
          in: query
          schema: { $ref: common.yaml#/components/schemas/ConversationId }
        - name: agentId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: category
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: from
          in: query
          description: Recorded at this time or later.
          schema: { type: string, format: date-time }
        - name: to
          in: query
          description: Recorded before this time.
          schema: { type: string, format: date-time }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Cost records, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CostRecordPage" }
              examples:
                default: { $ref: "#/components/examples/CostRecordPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/cost/records/{recordId}:
    get:
      operationId: cost.records.get
      x-role: member
      tags: [Monitoring]
      summary: Get a cost record
      parameters:
        - name: recordId
          in: path
          required: true
          schema: { type: string, format: uuid }
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CostRecord" }
              examples:
                default: { $ref: "#/components/examples/CostRecord" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/webhook-endpoints/{endpointId}/deliveries:
    get:
      operationId: webhookEndpoints.deliveries
      x-role: member
      tags: [Monitoring]
      summary: List what was sent to an endpoint
      description: Your app sends the deliveries, and records them with their run.
      parameters:
        - name: endpointId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: status
          in: query
          schema: { $ref: "#/components/schemas/DeliveryStatus" }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Deliveries, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OutboundDeliveryPage" }
              examples:
                default: { $ref: "#/components/examples/OutboundDeliveryPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    ObservationStatus:
      type: string
      enum:
        - succeeded
        - guardrail-violation
        - guardrail-warning
        - tool-error
        - model-error
        - budget-exceeded
        - aborted
        - other
    ObservedRun:
      type: object
      required: [runId]
      properties:
        runId: { $ref: common.yaml#/components/schemas/RunId }
    Observation:
      type: object
      required:
        - id
        - tenantId
        - supervisorId
        - agentId
        - agentVersion
        - conversationId
        - turnNumber
        - status
        - violations
        - durationMs
        - costUsd
        - observedAt
      properties:
        id: { type: string, format: uuid }
        tenantId: { type: string, format: uuid }
        supervisorId: { type: string }
        agentId: { type: string }
        agentVersion: { type: string }
        conversationId: { $ref: common.yaml#/components/schemas/ConversationId }
        turnNumber:
          type: integer
          description: How many turns the conversation had when this was recorded.
        status: { $ref: "#/components/schemas/ObservationStatus" }
        violations:
          type: array
          items: { type: object, additionalProperties: true }
        failureCode: { type: string }
        failureDetail: { type: string }
        durationMs:
          type: integer
          description: From the run's start to this record.
        costUsd:
          type: string
          description: The sum of the run's model calls, as a decimal.
        provenanceRef: { $ref: "#/components/schemas/ObservedRun" }
        observedAt: { type: string, format: date-time }
    ModelUsage:
      type: object
      additionalProperties: false
      required: [promptTokens, completionTokens]
      properties:
        promptTokens: { type: integer, minimum: 0, maximum: 1000000000 }
        completionTokens: { type: integer, minimum: 0, maximum: 1000000000 }
    ModelCallError:
      type: object
      additionalProperties: false
      required: [message]
      properties:
        message: { type: string }
    CostRecord:
      type: object
      required: [id, tenantId, category, quantity, unit, occurredAt]
      properties:
        id: { type: string, format: uuid }
        tenantId: { type: string, format: uuid }
        category: { type: string }
        quantity: { type: number }
        unit: { type: string }
        runId: { $ref: common.yaml#/components/schemas/RunId }
        conversationId: { $ref: common.yaml#/components/schemas/ConversationId }
        agentId: { type: string }
        providerId: { type: string }
        model: { type: string }
        costUsd: { type: number }
        status:
          type: string
          enum: [ok, failed]
        usage: { $ref: "#/components/schemas/ModelUsage" }
        error: { $ref: "#/components/schemas/ModelCallError" }
        occurredAt: { type: string, format: date-time }
    DeliveryStatus:
      type: string
      enum: [pending, delivered, failed]
    DeliveryEvent:
      type: object
      required: [id, type, createdAt, data]
      properties:
        id: { type: string }
        type: { type: string }
        createdAt: { type: string, format: date-time }
        data: { type: object, additionalProperties: true }
    OutboundDelivery:
      type: object
      required:
        - deliveryId
        - endpointId
        - event
        - status
        - attempts
        - createdAt
        - nextAttemptAt
        - lastAttemptAt
        - deliveredAt
        - lastResponseStatus
        - lastError
      properties:
        deliveryId: { type: string, format: uuid }
        endpointId: { type: string }
        event: { $ref: "#/components/schemas/DeliveryEvent" }
        status: { $ref: "#/components/schemas/DeliveryStatus" }
        attempts: { type: integer }
        createdAt: { type: string, format: date-time }
        nextAttemptAt:
          type: [string, "null"]
          format: date-time
        lastAttemptAt:
          type: [string, "null"]
          format: date-time
        deliveredAt:
          type: [string, "null"]
          format: date-time
        lastResponseStatus:
          type: [integer, "null"]
        lastError:
          type: [string, "null"]
    ObservationPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Observation" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    CostRecordPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/CostRecord" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    OutboundDeliveryPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/OutboundDelivery" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    Observation:
      value:
        id: 5a90d3c7-e182-4b6f-a7d4-93c2f08b1e56
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        supervisorId: app
        agentId: shop.support
        agentVersion: 1.0.0
        conversationId: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
        turnNumber: 1
        status: tool-error
        violations: []
        failureDetail: Order 5512 was not found.
        durationMs: 1840
        costUsd: "0.0042"
        provenanceRef: { runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960 }
        observedAt: "2027-01-03T16:40:11.150Z"
    CostRecord:
      value:
        id: e6218b4d-7f03-49ca-8b65-d40a9e3c7f12
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        category: llm.inference
        quantity: 1
        unit: call
        runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        conversationId: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
        agentId: shop.support
        model: small-1
        costUsd: 0.0042
        status: ok
        usage: { promptTokens: 812, completionTokens: 96 }
        occurredAt: "2027-01-03T16:40:11.150Z"
    OutboundDelivery:
      value:
        deliveryId: 1c75f9a0-b4d8-4e32-86f1-a3e9d20c58b7
        endpointId: crm
        event:
          id: 1c75f9a0-b4d8-4e32-86f1-a3e9d20c58b7
          type: run.finished
          createdAt: "2027-01-03T16:40:11.150Z"
          data: { runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960 }
        status: failed
        attempts: 3
        createdAt: "2027-01-03T16:40:11.150Z"
        nextAttemptAt: null
        lastAttemptAt: "2027-01-03T16:40:11.150Z"
        deliveredAt: null
        lastResponseStatus: 502
        lastError: Bad gateway
    ObservationPage:
      value:
        data:
          - id: 5a90d3c7-e182-4b6f-a7d4-93c2f08b1e56
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            supervisorId: app
            agentId: shop.support
            agentVersion: 1.0.0
            conversationId: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
            turnNumber: 1
            status: tool-error
            violations: []
            failureDetail: Order 5512 was not found.
            durationMs: 1840
            costUsd: "0.0042"
            provenanceRef: { runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960 }
            observedAt: "2027-01-03T16:40:11.150Z"
        hasMore: false
    CostRecordPage:
      value:
        data:
          - id: e6218b4d-7f03-49ca-8b65-d40a9e3c7f12
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            category: llm.inference
            quantity: 1
            unit: call
            runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
            conversationId: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
            agentId: shop.support
            model: small-1
            costUsd: 0.0042
            status: ok
            usage: { promptTokens: 812, completionTokens: 96 }
            occurredAt: "2027-01-03T16:40:11.150Z"
        hasMore: false
    OutboundDeliveryPage:
      value:
        data:
          - deliveryId: 1c75f9a0-b4d8-4e32-86f1-a3e9d20c58b7
            endpointId: crm
            event:
              id: 1c75f9a0-b4d8-4e32-86f1-a3e9d20c58b7
              type: run.finished
              createdAt: "2027-01-03T16:40:11.150Z"
              data: { runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960 }
            status: failed
            attempts: 3
            createdAt: "2027-01-03T16:40:11.150Z"
            nextAttemptAt: null
            lastAttemptAt: "2027-01-03T16:40:11.150Z"
            deliveredAt: null
            lastResponseStatus: 502
            lastError: Bad gateway
        hasMore: false
