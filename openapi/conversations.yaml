paths:
  /v1/conversations:
    post:
      operationId: conversations.open
      x-role: member
      tags: [Conversations]
      summary: Open a conversation
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OpenConversationBody" }
      responses:
        "201":
          description: The conversation.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Conversation" }
              examples:
                default: { $ref: "#/components/examples/Conversation" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: conversations.list
      x-role: member
      tags: [Conversations]
      summary: List conversations
      parameters:
        - name: status
          in: query
          schema: { $ref: "#/components/schemas/ConversationStatus" }
        - name: agentId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Conversations, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ConversationPage" }
              examples:
                default: { $ref: "#/components/examples/ConversationPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/conversations/search:
    post:
      operationId: conversations.search
      x-role: member
      x-reference-only: true
      tags: [Conversations]
      summary: List one person's conversations
      description: A POST, so that the person's id stays out of URLs and access logs.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SearchConversationsBody" }
      responses:
        "200":
          description: Conversations, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ConversationPage" }
              examples:
                default: { $ref: "#/components/examples/ConversationPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/conversations/recall:
    post:
      operationId: conversations.recall
      x-role: member
      x-reference-only: true
      tags: [Conversations]
      summary: Search past messages
      description: Give `query` to match words or `embedding` to rank by cosine similarity.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecallBody" }
      responses:
        "200":
          description: The best matches, best first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RecallResult" }
              examples:
                default: { $ref: "#/components/examples/RecallResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/conversations/{conversationId}:
    get:
      operationId: conversations.get
      x-role: member
      tags: [Conversations]
      summary: Get a conversation
      parameters:
        - name: conversationId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ConversationId }
      responses:
        "200":
          description: The conversation.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Conversation" }
              examples:
                default: { $ref: "#/components/examples/Conversation" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/conversations/{conversationId}/messages:
    get:
      operationId: conversations.messages
      x-role: member
      tags: [Conversations]
      summary: List a conversation's messages
      parameters:
        - name: conversationId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ConversationId }
        - name: order
          in: query
          description: "`desc` gives the newest first."
          x-reference-only: true
          schema:
            type: string
            enum: [asc, desc]
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Messages, by sequence.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MessagePage" }
              examples:
                default: { $ref: "#/components/examples/MessagePage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/conversations/{conversationId}/close:
    post:
      operationId: conversations.close
      x-role: member
      tags: [Conversations]
      summary: Close a conversation to new turns
      parameters:
        - name: conversationId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ConversationId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The conversation.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Conversation" }
              examples:
                default: { $ref: "#/components/examples/Conversation" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/conversations/{conversationId}/unregister:
    post:
      operationId: conversations.unregister
      x-role: member
      tags: [Conversations]
      summary: Delete a conversation
      description: >-
        It leaves reads at once, and stays stored until a retention policy purges it or an erasure reaches
        it.
      parameters:
        - name: conversationId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ConversationId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The deleted conversation.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Conversation" }
              examples:
                default: { $ref: "#/components/examples/Conversation" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    ConversationStatus:
      type: string
      enum: [open, closed]
    Conversation:
      type: object
      required:
        - id
        - tenantId
        - agentId
        - agentVersion
        - title
        - scope
        - status
        - turnCount
        - openedAt
      properties:
        id: { $ref: common.yaml#/components/schemas/ConversationId }
        tenantId: { type: string, format: uuid }
        projectId: { type: string, format: uuid }
        agentId: { type: string }
        agentVersion: { type: string }
        title: { type: string }
        scope: { type: object, additionalProperties: true }
        metadata: { type: object, additionalProperties: true }
        participantId: { type: string }
        status: { $ref: "#/components/schemas/ConversationStatus" }
        turnCount: { type: integer }
        openedBy: { type: string }
        openedAt: { type: string, format: date-time }
        lastMessageAt: { type: string, format: date-time }
        closedAt: { type: string, format: date-time }
        unregisteredAt: { type: string, format: date-time }
    OpenConversationBody:
      type: object
      additionalProperties: false
      required: [agentId, agentVersion]
      properties:
        agentId: { type: string, minLength: 1, maxLength: 256 }
        agentVersion: { type: string, minLength: 1, maxLength: 256 }
        participantId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: The end user. An erasure finds the conversation by it.
        title: { type: string, maxLength: 4000 }
        projectId: { type: string, format: uuid }
        scope: { $ref: facts.yaml#/components/schemas/FactScope }
        metadata: { type: object, additionalProperties: true }
    SearchConversationsBody:
      type: object
      additionalProperties: false
      required: [participantId]
      properties:
        participantId: { $ref: common.yaml#/components/schemas/ExternalId }
        limit: { type: integer }
        cursor: { type: string }
    MessageRole:
      type: string
      enum: [user, agent, tool, system]
    Message:
      type: object
      required: [sequence, role, content, createdAt]
      properties:
        sequence: { type: integer }
        role: { $ref: "#/components/schemas/MessageRole" }
        content:
          description: Text or an object.
        runId:
          $ref: common.yaml#/components/schemas/RunId
          x-reference-only: true
        createdAt: { type: string, format: date-time }
    RecallBody:
      type: object
      additionalProperties: false
      properties:
        query: { $ref: common.yaml#/components/schemas/SearchQuery }
        embedding: { $ref: common.yaml#/components/schemas/Embedding }
        participantId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: Search this person's conversations only.
        limit:
          type: integer
          minimum: 1
          maximum: 100
          description: 25 unless given.
    RecalledMessage:
      type: object
      required: [conversationId, message, score]
      properties:
        conversationId: { $ref: common.yaml#/components/schemas/ConversationId }
        message: { $ref: "#/components/schemas/Message" }
        score:
          type: number
          description: Higher is better.
    RecallResult:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items: { $ref: "#/components/schemas/RecalledMessage" }
    ConversationPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Conversation" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    MessagePage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Message" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    Conversation:
      value:
        id: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        agentId: shop.support
        agentVersion: 1.0.0
        title: Late parcel
        scope: {}
        participantId: customer-204
        status: open
        turnCount: 1
        openedAt: "2027-01-03T16:40:09.310Z"
    Message:
      value:
        sequence: 0
        role: user
        content: Where is my parcel?
        createdAt: "2027-01-03T16:40:11.870Z"
    RecallResult:
      value:
        results:
          - conversationId: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
            message:
              sequence: 0
              role: user
              content: Where is my parcel?
              createdAt: "2027-01-03T16:40:11.870Z"
            score: 1
    ConversationPage:
      value:
        data:
          - id: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            agentId: shop.support
            agentVersion: 1.0.0
            title: Late parcel
            scope: {}
            participantId: customer-204
            status: open
            turnCount: 1
            openedAt: "2027-01-03T16:40:09.310Z"
        hasMore: false
    MessagePage:
      value:
        data:
          - sequence: 0
            role: user
            content: Where is my parcel?
            createdAt: "2027-01-03T16:40:11.870Z"
        hasMore: false
