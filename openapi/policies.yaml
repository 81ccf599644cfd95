paths:
  /v1/policies:
    post:
      operationId: policies.publish
      x-role: admin
      tags: [Policies]
      summary: Publish a version of a policy
      description: >-
        A tenant has one retention policy per domain, and one for `*`. A published version never changes,
        and the highest active one applies.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PublishPolicyBody" }
      responses:
        "201":
          description: The version is published.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PublishPolicyResult" }
              examples:
                default: { $ref: "#/components/examples/PublishPolicyResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: policies.list
      x-role: member
      tags: [Policies]
      summary: List policies
      parameters:
        - name: kind
          in: query
          schema: { $ref: "#/components/schemas/PolicyKind" }
        - name: name
          in: query
          description: Only ids that start with this.
          schema: { type: string }
        - name: includeRetired
          in: query
          description: Also policies that have no active version.
          schema: { type: boolean }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: The highest active version of each policy, by id.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PolicyPage" }
              examples:
                default: { $ref: "#/components/examples/PolicyPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/policies/{policyId}:
    get:
      operationId: policies.get
      x-role: member
      tags: [Policies]
      summary: Get a policy
      parameters:
        - name: policyId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PolicyId" }
      responses:
        "200":
          description: Its highest active version.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Policy" }
              examples:
                default: { $ref: "#/components/examples/Policy" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/policies/{policyId}/versions:
    get:
      operationId: policies.versions.list
      x-role: member
      tags: [Policies]
      summary: List a policy's versions
      parameters:
        - name: policyId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PolicyId" }
        - name: includeTombstoned
          in: query
          description: Also the unregistered ones.
          schema: { type: boolean }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Versions, highest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PolicyPage" }
              examples:
                default: { $ref: "#/components/examples/PolicyPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/policies/{policyId}/versions/{version}:
    get:
      operationId: policies.versions.get
      x-role: member
      tags: [Policies]
      summary: Get a version of a policy
      parameters:
        - name: policyId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PolicyId" }
        - name: version
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PolicyVersion" }
      responses:
        "200":
          description: The version, also if it is unregistered.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Policy" }
              examples:
                default: { $ref: "#/components/examples/Policy" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/policies/{policyId}/versions/{version}/unregister:
    post:
      operationId: policies.versions.unregister
      x-role: admin
      tags: [Policies]
      summary: Retire a version of a policy
      description: The next highest active version then applies, if there is one.
      parameters:
        - name: policyId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PolicyId" }
        - name: version
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PolicyVersion" }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The version is retired.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UnregisterPolicyResult" }
              examples:
                default: { $ref: "#/components/examples/UnregisterPolicyResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/policies/{policyId}/versions/{version}/reinstate:
    post:
      operationId: policies.reinstateVersion
      x-sdk-method: policies.versions.reinstate
      x-role: admin
      tags: [Policies]
      summary: Bring back a retired version of a policy
      description: It is checked as if it were being published.
      parameters:
        - name: policyId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PolicyId" }
        - name: version
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PolicyVersion" }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The version is active.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ReinstatePolicyResult" }
              examples:
                default: { $ref: "#/components/examples/ReinstatePolicyResult" }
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
    PolicyId:
      type: string
      minLength: 1
      maxLength: 256
      x-brand: true
      pattern: \S
    PolicyVersion:
      type: string
      maxLength: 64
      pattern: ^\d+\.\d+\.\d+$
      description: Three numbers, compared as numbers.
    PolicyKind:
      type: string
      enum:
        - retention
        - model-routing
        - tool-errors
        - hitl
        - access-control
        - adapter-allowlist
        - rate-limit
        - compliance
      description: >-
        This server applies `retention`. It stores `model-routing`, `tool-errors` and `hitl` for your
        app to read, and refuses the rest.
    RetentionPolicySpec:
      description: The `spec` of a retention policy.
      type: object
      additionalProperties: false
      required: [domain, graceSeconds, mode]
      properties:
        domain: { $ref: retention.yaml#/components/schemas/RetentionDomain }
        graceSeconds:
          type: integer
          minimum: -1
          maximum: 31557600000
          description: >-
            How long a record is kept after its delete, up to 1,000 years. `-1` keeps it for good.
        mode:
          type: string
          enum: [purge]
    WrappedRetentionPolicySpec:
      type: object
      additionalProperties: false
      required: [doc]
      properties:
        v: { type: integer, const: 1 }
        doc: { $ref: "#/components/schemas/RetentionPolicySpec" }
    PublishPolicyBody:
      type: object
      additionalProperties: false
      required: [id, version, kind, spec]
      properties:
        id: { $ref: "#/components/schemas/PolicyId" }
        version: { $ref: "#/components/schemas/PolicyVersion" }
        kind: { $ref: "#/components/schemas/PolicyKind" }
        spec:
          description: >-
            For `retention`, a RetentionPolicySpec, bare or as `{ v: 1, doc }`. It is given back as it
            was sent.
          type: object
          additionalProperties: true
        description: { type: string, maxLength: 2000 }
        tenantId: { type: string, format: uuid }
      if:
        properties:
          kind: { const: retention }
      then:
        properties:
          spec:
            anyOf:
              - { $ref: "#/components/schemas/RetentionPolicySpec" }
              - { $ref: "#/components/schemas/WrappedRetentionPolicySpec" }
    PublishPolicyResult:
      type: object
      required: [policyId, version]
      properties:
        policyId: { $ref: "#/components/schemas/PolicyId" }
        version: { $ref: "#/components/schemas/PolicyVersion" }
    Policy:
      type: object
      required: [id, tenantId, version, kind, spec]
      properties:
        id: { $ref: "#/components/schemas/PolicyId" }
        tenantId: { type: string, format: uuid }
        version: { $ref: "#/components/schemas/PolicyVersion" }
        kind: { $ref: "#/components/schemas/PolicyKind" }
        description: { type: string }
        spec: { type: object, additionalProperties: true }
        unregisteredAt: { type: string, format: date-time }
    UnregisterPolicyResult:
      type: object
      required: [policyId, version, unregistered]
      properties:
        policyId: { $ref: "#/components/schemas/PolicyId" }
        version: { $ref: "#/components/schemas/PolicyVersion" }
        unregistered: { type: boolean, const: true }
    ReinstatePolicyResult:
      type: object
      required: [policyId, version, wasTombstoned]
      properties:
        policyId: { $ref: "#/components/schemas/PolicyId" }
        version: { $ref: "#/components/schemas/PolicyVersion" }
        wasTombstoned:
          type: boolean
          description: False if it was already active.
    PolicyPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Policy" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    PublishPolicyResult:
      value: { policyId: shop.keep-runs, version: 1.0.0 }
    Policy:
      value:
        id: shop.keep-runs
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        version: 1.0.0
        kind: retention
        spec: { domain: run, graceSeconds: 2592000, mode: purge }
    UnregisterPolicyResult:
      value:
        policyId: shop.keep-runs
        version: 1.0.0
        unregistered: true
    ReinstatePolicyResult:
      value:
        policyId: shop.keep-runs
        version: 1.0.0
        wasTombstoned: true
    PolicyPage:
      value:
        data:
          - id: shop.keep-runs
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            version: 1.0.0
            kind: retention
            spec: { domain: run, graceSeconds: 2592000, mode: purge }
        hasMore: false
