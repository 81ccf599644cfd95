paths:
  /v1/identity/whoami:
    get:
      operationId: identity.whoami
      x-role: member
      tags: [Access]
      summary: Describe the calling key
      responses:
        "200":
          description: The key's tenant and rights.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Identity" }
              examples:
                default: { $ref: "#/components/examples/Identity" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/tokens:
    post:
      operationId: tokens.mint
      x-role: admin
      tags: [Access]
      summary: Make an API key
      description: The secret is shown once, and only its hash is stored.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MintTokenBody" }
      responses:
        "201":
          description: The key, with its secret.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MintedToken" }
              examples:
                default: { $ref: "#/components/examples/MintedToken" }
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
      operationId: tokens.list
      x-role: admin
      tags: [Access]
      summary: List API keys
      parameters:
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Keys, newest first, revoked ones too.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ApiTokenPage" }
              examples:
                default: { $ref: "#/components/examples/ApiTokenPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/tokens/{tokenId}:
    get:
      operationId: tokens.get
      x-role: admin
      tags: [Access]
      summary: Get an API key
      parameters:
        - name: tokenId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/TokenId" }
      responses:
        "200":
          description: The key, without its secret.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ApiToken" }
              examples:
                default: { $ref: "#/components/examples/ApiToken" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/tokens/{tokenId}/revoke:
    post:
      operationId: tokens.revoke
      x-role: admin
      tags: [Access]
      summary: Revoke an API key
      description: It stops working at once, on every replica. The first admin token and a tenant's last working admin key are refused with 403.
      parameters:
        - name: tokenId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/TokenId" }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The key is revoked.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RevokeTokenResult" }
              examples:
                default: { $ref: "#/components/examples/RevokeTokenResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/tenants:
    post:
      operationId: tenants.create
      x-role: owner
      x-reference-only: true
      tags: [Access]
      summary: Create a tenant
      description: Only the server's first admin token may.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateTenantBody" }
      responses:
        "201":
          description: The tenant, with its first admin key.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CreatedTenant" }
              examples:
                default: { $ref: "#/components/examples/CreatedTenant" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    TokenId: { type: string, format: uuid, x-brand: true }
    TokenRole:
      type: string
      enum: [admin, member]
      description: A member records and reads turns and facts. All else takes an admin.
    Principal:
      type: object
      additionalProperties: false
      required: [kind, id]
      properties:
        kind:
          type: string
          enum: [user, service-account]
        id: { $ref: common.yaml#/components/schemas/ExternalId }
    Identity:
      type: object
      required: [tenantId, scopes]
      properties:
        tenantId: { type: string, format: uuid }
        scopes:
          type: array
          items: { type: string }
        tenantAdmin: { type: boolean }
        actor: { type: string }
        userId: { type: string }
    ApiToken:
      type: object
      required: [tokenId, role, capabilities, createdAt]
      properties:
        tokenId: { $ref: "#/components/schemas/TokenId" }
        role: { $ref: "#/components/schemas/TokenRole" }
        capabilities:
          type: array
          items: { type: string }
        principal: { $ref: "#/components/schemas/Principal" }
        label: { type: string }
        createdBy: { type: string }
        createdAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time }
        revokedAt: { type: string, format: date-time }
    MintedToken:
      allOf:
        - { $ref: "#/components/schemas/ApiToken" }
        - type: object
          properties:
            token:
              type: string
              description: The secret. A repeat under the same idempotency key leaves it out.
    MintTokenBody:
      type: object
      additionalProperties: false
      properties:
        role:
          $ref: "#/components/schemas/TokenRole"
          description: "`member` unless given."
        for:
          $ref: "#/components/schemas/Principal"
          description: Whom the key acts as. The caller unless given.
        label: { type: string, minLength: 1, maxLength: 256 }
        expiresAt: { type: string, format: date-time }
    RevokeTokenResult:
      type: object
      required: [tokenId, revoked]
      properties:
        tokenId: { $ref: "#/components/schemas/TokenId" }
        revoked: { type: boolean, const: true }
    CreateTenantBody:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 256 }
    CreatedTenant:
      type: object
      required: [tenantId]
      properties:
        tenantId: { type: string, format: uuid }
        token:
          type: string
          description: The secret. A repeat under the same idempotency key leaves it out.
    ApiTokenPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/ApiToken" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    Identity:
      value:
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        scopes: [admin]
        tenantAdmin: true
        actor: user:0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
    ApiToken:
      value:
        tokenId: 4d82a6f5-3c17-4b90-ae64-1f5c8d0b7e29
        role: member
        capabilities: []
        label: support agent
        createdAt: "2027-01-02T10:00:00.000Z"
    MintedToken:
      value:
        tokenId: 4d82a6f5-3c17-4b90-ae64-1f5c8d0b7e29
        role: member
        capabilities: []
        label: support agent
        createdAt: "2027-01-02T10:00:00.000Z"
        token: kgi_bt_made-up-example
    RevokeTokenResult:
      value:
        tokenId: 4d82a6f5-3c17-4b90-ae64-1f5c8d0b7e29
        revoked: true
    CreatedTenant:
      value:
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        token: kgi_bt_made-up-example
    ApiTokenPage:
      value:
        data:
          - tokenId: 4d82a6f5-3c17-4b90-ae64-1f5c8d0b7e29
            role: member
            capabilities: []
            label: support agent
            createdAt: "2027-01-02T10:00:00.000Z"
        hasMore: false
