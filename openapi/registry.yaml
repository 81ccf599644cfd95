paths:
  /v1/registry/{domain}:
    post:
      operationId: registry.register
      x-role: admin
      x-reference-only: true
      tags: [Registry]
      summary: Register a definition
      description: >-
        An id that was unregistered can be registered again, as a new record. No erasure reaches the registry,
        so keep people's words out of it.
      parameters:
        - name: domain
          in: path
          required: true
          schema: { $ref: "#/components/schemas/RegistryDomain" }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RegisterEntryBody" }
      responses:
        "201":
          description: The entry.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RegistryEntry" }
              examples:
                default: { $ref: "#/components/examples/RegistryEntry" }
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
      operationId: registry.list
      x-role: member
      x-reference-only: true
      tags: [Registry]
      summary: List a domain's entries
      parameters:
        - name: domain
          in: path
          required: true
          schema: { $ref: "#/components/schemas/RegistryDomain" }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Registered entries, by id and version.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RegistryEntryPage" }
              examples:
                default: { $ref: "#/components/examples/RegistryEntryPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/registry/{domain}/{id}:
    get:
      operationId: registry.get
      x-role: member
      x-reference-only: true
      tags: [Registry]
      summary: Get an entry
      parameters:
        - name: domain
          in: path
          required: true
          schema: { $ref: "#/components/schemas/RegistryDomain" }
        - name: id
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ExternalId }
        - name: version
          in: query
          description: The one registered last unless given.
          schema: { type: string, minLength: 1, maxLength: 256 }
      responses:
        "200":
          description: The entry.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RegistryEntry" }
              examples:
                default: { $ref: "#/components/examples/RegistryEntry" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/registry/{domain}/{id}/unregister:
    post:
      operationId: registry.unregister
      x-role: admin
      x-reference-only: true
      tags: [Registry]
      summary: Delete an entry
      description: >-
        It leaves lists and reads at once, and is kept until a sweep purges it. A service account's keys
        are revoked.
      parameters:
        - name: domain
          in: path
          required: true
          schema: { $ref: "#/components/schemas/RegistryDomain" }
        - name: id
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ExternalId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RegistryVersionBody" }
      responses:
        "200":
          description: The entry, with `unregisteredAt`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RegistryEntry" }
              examples:
                default: { $ref: "#/components/examples/UnregisteredEntry" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/registry/{domain}/{id}/reinstate:
    post:
      operationId: registry.reinstate
      x-role: admin
      x-reference-only: true
      tags: [Registry]
      summary: Bring back a deleted entry
      description: >-
        The one deleted last comes back, if it is not yet purged. A service account's keys stay revoked.
      parameters:
        - name: domain
          in: path
          required: true
          schema: { $ref: "#/components/schemas/RegistryDomain" }
        - name: id
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ExternalId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RegistryVersionBody" }
      responses:
        "200":
          description: The entry.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RegistryEntry" }
              examples:
                default: { $ref: "#/components/examples/RegistryEntry" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    RegistryDomain:
      type: string
      enum:
        - agent
        - flow
        - tool
        - eval_suite
        - guardrail
        - mcp_endpoint
        - env
        - secret
        - org
        - provider
        - service_account
    RegisterEntryBody:
      type: object
      additionalProperties: false
      required: [id, spec]
      properties:
        id: { $ref: common.yaml#/components/schemas/ExternalId }
        version:
          type: string
          minLength: 1
          maxLength: 256
          description: For `agent`, `flow`, `tool` and `eval_suite`. `1.0.0` unless given.
        orgId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: For `env`, `secret` and `mcp_endpoint`, the registered org that it belongs to.
        spec:
          type: object
          additionalProperties: true
          description: >-
            The definition. A secret's says where its value is kept, and is refused if it has a `value`.
    RegistryVersionBody:
      type: object
      additionalProperties: false
      properties:
        version:
          type: string
          minLength: 1
          maxLength: 256
          description: Needed when the id has several versions to choose from.
    RegistryEntry:
      type: object
      required: [domain, id, recordId, spec, createdAt]
      properties:
        domain: { $ref: "#/components/schemas/RegistryDomain" }
        id: { type: string }
        recordId:
          type: string
          format: uuid
          description: Its id in the retention list and the audit trail.
        version: { type: string }
        orgId: { type: string }
        spec: { type: object, additionalProperties: true }
        createdAt: { type: string, format: date-time }
        unregisteredAt: { type: string, format: date-time }
    RegistryEntryPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/RegistryEntry" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    RegistryEntry:
      value:
        domain: agent
        id: support
        recordId: 3f7c1e92-8a05-4d6b-b3e4-5c9a0d2f7b18
        version: 1.0.0
        spec: { name: Support }
        createdAt: "2027-01-02T10:00:00.000Z"
    UnregisteredEntry:
      value:
        domain: agent
        id: support
        recordId: 3f7c1e92-8a05-4d6b-b3e4-5c9a0d2f7b18
        version: 1.0.0
        spec: { name: Support }
        createdAt: "2027-01-02T10:00:00.000Z"
        unregisteredAt: "2027-01-09T10:00:00.000Z"
    RegistryEntryPage:
      value:
        data:
          - domain: agent
            id: support
            recordId: 3f7c1e92-8a05-4d6b-b3e4-5c9a0d2f7b18
            version: 1.0.0
            spec: { name: Support }
            createdAt: "2027-01-02T10:00:00.000Z"
        hasMore: false
