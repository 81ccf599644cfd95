paths:
  /v1/judgments:
    post:
      operationId: judgments.create
      x-role: member
      tags: [Judging]
      summary: Rate an item of a run's output
      description: >-
        The run must have completed with an output. Its input and output are copied, so that the judgment
        outlives it. The same judge's earlier judgment of the item is removed.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateJudgmentBody" }
      responses:
        "201":
          description: The judgment.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Judgment" }
              examples:
                default: { $ref: "#/components/examples/Judgment" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: judgments.list
      x-role: member
      tags: [Judging]
      summary: List judgments
      parameters:
        - name: runId
          in: query
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - name: agentId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: agentVersion
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: flowId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: verdict
          in: query
          schema: { $ref: "#/components/schemas/Verdict" }
        - name: judgeClassId
          in: query
          schema: { type: string, format: uuid }
        - name: participantId
          in: query
          schema: { $ref: common.yaml#/components/schemas/ExternalId }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Judgments that were not removed, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgmentPage" }
              examples:
                default: { $ref: "#/components/examples/JudgmentPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/judgments/{judgmentId}:
    get:
      operationId: judgments.get
      x-role: member
      tags: [Judging]
      summary: Get a judgment
      parameters:
        - name: judgmentId
          in: path
          required: true
          schema: { type: string, format: uuid }
      responses:
        "200":
          description: The judgment, with its copy of the run.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgmentDetail" }
              examples:
                default: { $ref: "#/components/examples/JudgmentDetail" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/judgments/{judgmentId}/unregister:
    post:
      operationId: judgments.unregister
      x-role: member
      tags: [Judging]
      summary: Remove a judgment
      description: A `judgment` policy purges it later.
      parameters:
        - name: judgmentId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: It was removed.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UnregisterJudgmentResult" }
              examples:
                default: { $ref: "#/components/examples/UnregisterJudgmentResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/judge-classes:
    post:
      operationId: judgeClasses.create
      x-role: admin
      tags: [Judging]
      summary: Create a judge class
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateJudgeClassBody" }
      responses:
        "201":
          description: The class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgeClass" }
              examples:
                default: { $ref: "#/components/examples/JudgeClass" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: judgeClasses.list
      x-role: member
      tags: [Judging]
      summary: List judge classes
      parameters:
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Classes that are not retired, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgeClassPage" }
              examples:
                default: { $ref: "#/components/examples/JudgeClassPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/judge-classes/{judgeClassId}:
    get:
      operationId: judgeClasses.get
      x-role: member
      tags: [Judging]
      summary: Get a judge class
      parameters:
        - name: judgeClassId
          in: path
          required: true
          schema: { type: string, format: uuid }
      responses:
        "200":
          description: The class, retired or not.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgeClass" }
              examples:
                default: { $ref: "#/components/examples/JudgeClass" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    patch:
      operationId: judgeClasses.update
      x-role: admin
      tags: [Judging]
      summary: Change a judge class
      parameters:
        - name: judgeClassId
          in: path
          required: true
          schema: { type: string, format: uuid }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UpdateJudgeClassBody" }
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgeClass" }
              examples:
                default: { $ref: "#/components/examples/JudgeClass" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/judge-classes/{judgeClassId}/unregister:
    post:
      operationId: judgeClasses.unregister
      x-role: admin
      tags: [Judging]
      summary: Retire a judge class
      description: A `judge_class` policy purges it later.
      parameters:
        - name: judgeClassId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: It was retired.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UnregisterJudgeClassResult" }
              examples:
                default: { $ref: "#/components/examples/UnregisterJudgeClassResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/projects/{projectId}/judging-rules:
    post:
      operationId: judgingRules.create
      x-role: admin
      tags: [Judging]
      summary: Queue completed runs for judging
      parameters:
        - name: projectId
          in: path
          required: true
          description: The tenant's project id, or `default`.
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateJudgingRuleBody" }
      responses:
        "201":
          description: The rule.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgingRule" }
              examples:
                default: { $ref: "#/components/examples/JudgingRule" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: judgingRules.list
      x-role: member
      tags: [Judging]
      summary: List judging rules
      parameters:
        - name: projectId
          in: path
          required: true
          description: The tenant's project id, or `default`.
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Rules, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgingRulePage" }
              examples:
                default: { $ref: "#/components/examples/JudgingRulePage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/projects/{projectId}/judging-rules/{ruleId}:
    patch:
      operationId: judgingRules.update
      x-role: admin
      tags: [Judging]
      summary: Change a judging rule
      description: Its `version` goes up by one.
      parameters:
        - name: projectId
          in: path
          required: true
          description: The tenant's project id, or `default`.
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: ruleId
          in: path
          required: true
          schema: { type: string, format: uuid }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UpdateJudgingRuleBody" }
      responses:
        "200":
          description: The rule.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgingRule" }
              examples:
                default: { $ref: "#/components/examples/JudgingRule" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/projects/{projectId}/judging-rules/{ruleId}/results:
    get:
      operationId: judgingRules.results
      x-role: member
      tags: [Judging]
      summary: Count what a rule queued and skipped
      parameters:
        - name: projectId
          in: path
          required: true
          description: The tenant's project id, or `default`.
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: ruleId
          in: path
          required: true
          schema: { type: string, format: uuid }
      responses:
        "200":
          description: The counts of what has not been purged.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgingRuleResults" }
              examples:
                default: { $ref: "#/components/examples/JudgingRuleResults" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/projects/{projectId}/judging-queue:
    get:
      operationId: judgingQueue.list
      x-role: member
      tags: [Judging]
      summary: List the judging queue
      parameters:
        - name: projectId
          in: path
          required: true
          description: The tenant's project id, or `default`.
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: state
          in: query
          schema: { $ref: "#/components/schemas/JudgingState" }
        - name: agentId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: ruleId
          in: query
          schema: { type: string, format: uuid }
        - name: judgeClassId
          in: query
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Items, oldest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgingItemPage" }
              examples:
                default: { $ref: "#/components/examples/JudgingItemPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/projects/{projectId}/judging-queue/{runId}/dismiss:
    post:
      operationId: judgingQueue.dismiss
      x-role: member
      tags: [Judging]
      summary: Close an item without judging it
      parameters:
        - name: projectId
          in: path
          required: true
          description: The tenant's project id, or `default`.
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DismissJudgingItemBody" }
      responses:
        "200":
          description: The item.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgingItem" }
              examples:
                default: { $ref: "#/components/examples/JudgingItem" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/projects/{projectId}/judging-queue/{runId}/reopen:
    post:
      operationId: judgingQueue.reopen
      x-role: member
      tags: [Judging]
      summary: Reopen a dismissed item
      parameters:
        - name: projectId
          in: path
          required: true
          description: The tenant's project id, or `default`.
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The item.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JudgingItem" }
              examples:
                default: { $ref: "#/components/examples/JudgingItem" }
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
    Verdict:
      type: string
      enum: ["yes", "no"]
    JudgedSubject:
      description: The agent or flow that made the run.
      type: object
      required: [kind, id, version]
      properties:
        kind:
          type: string
          enum: [agent, flow]
        id: { type: string }
        version: { type: string }
    JudgedItem:
      description: >-
        A part of a run's output. `key` outlives an erasure, so keep people's words out of it.
      type: object
      additionalProperties: false
      required: [key]
      properties:
        key: { type: string, minLength: 1, maxLength: 256 }
        pointer:
          type: string
          maxLength: 1000
          pattern: ^(/([^/~]|~[01])*)*$
          description: A JSON Pointer to the item in the output.
        rank: { type: integer, minimum: 0, maximum: 1000000 }
    Judge:
      description: Whose API key sent the judgment.
      type: object
      required: [kind, id]
      properties:
        kind:
          type: string
          enum: [user, service]
        id: { type: string }
    CreateJudgmentBody:
      type: object
      additionalProperties: false
      required: [runId, item, verdict]
      properties:
        runId: { $ref: common.yaml#/components/schemas/RunId }
        item: { $ref: "#/components/schemas/JudgedItem" }
        verdict: { $ref: "#/components/schemas/Verdict" }
        reason: { type: string, maxLength: 4000 }
        judgeClassId: { type: string, format: uuid }
        participantId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: The end user who judged.
    Judgment:
      type: object
      required:
        - id
        - tenantId
        - projectId
        - runId
        - subject
        - item
        - verdict
        - assertedBy
        - createdAt
      properties:
        id: { type: string, format: uuid }
        tenantId: { type: string, format: uuid }
        projectId: { type: string, format: uuid }
        runId: { $ref: common.yaml#/components/schemas/RunId }
        subject: { $ref: "#/components/schemas/JudgedSubject" }
        item: { $ref: "#/components/schemas/JudgedItem" }
        verdict: { $ref: "#/components/schemas/Verdict" }
        reason: { type: string }
        judgeClassId: { type: string, format: uuid }
        assertedBy: { $ref: "#/components/schemas/Judge" }
        participantId: { type: string }
        createdAt: { type: string, format: date-time }
    JudgedRun:
      description: The copy of a judged run. Its input and output are null once the run is erased.
      type: object
      required: [runId, subject, input, output, capturedAt]
      properties:
        runId: { $ref: common.yaml#/components/schemas/RunId }
        subject: { $ref: "#/components/schemas/JudgedSubject" }
        input: {}
        output: {}
        capturedAt: { type: string, format: date-time }
    JudgmentDetail:
      allOf:
        - { $ref: "#/components/schemas/Judgment" }
        - type: object
          required: [run]
          properties:
            run: { $ref: "#/components/schemas/JudgedRun" }
            itemValue:
              description: What `item.pointer` selects in the output.
    UnregisterJudgmentResult:
      type: object
      required: [judgmentId, unregistered]
      properties:
        judgmentId: { type: string, format: uuid }
        unregistered: { type: boolean }
    JudgeClassScope:
      description: Whose runs the class may judge. `agentId` goes with the kind `agent`.
      type: object
      additionalProperties: false
      required: [kind]
      properties:
        kind:
          type: string
          enum: [tenant, project, agent]
        projectId: { type: string, format: uuid }
        agentId: { type: string, minLength: 1, maxLength: 256 }
    CreateJudgeClassBody:
      type: object
      additionalProperties: false
      required: [scope, name, weight]
      properties:
        scope: { $ref: "#/components/schemas/JudgeClassScope" }
        name: { type: string, minLength: 1, maxLength: 100 }
        weight:
          type: number
          minimum: 0
          maximum: 1000000
          description: What one of its judgments counts for in a test set.
        description: { type: string, maxLength: 1000 }
    UpdateJudgeClassBody:
      type: object
      additionalProperties: false
      properties:
        weight: { type: number, minimum: 0, maximum: 1000000 }
        description: { type: string, maxLength: 1000 }
    JudgeClass:
      type: object
      required: [id, tenantId, scope, name, weight, createdAt, updatedAt]
      properties:
        id: { type: string, format: uuid }
        tenantId: { type: string, format: uuid }
        scope: { $ref: "#/components/schemas/JudgeClassScope" }
        name: { type: string }
        weight: { type: number }
        description: { type: string }
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
        unregisteredAt: { type: string, format: date-time }
    UnregisterJudgeClassResult:
      type: object
      required: [judgeClassId, unregistered]
      properties:
        judgeClassId: { type: string, format: uuid }
        unregistered: { type: boolean }
    JudgingMatch:
      description: >-
        Which completed runs a rule takes. Give `agentIds`, `flowIds` or neither. Replays and eval runs
        never match.
      type: object
      additionalProperties: false
      properties:
        agentIds:
          type: array
          items: { type: string, minLength: 1, maxLength: 256 }
          minItems: 1
          maxItems: 100
        flowIds:
          type: array
          items: { type: string, minLength: 1, maxLength: 256 }
          minItems: 1
          maxItems: 100
        versions:
          type: array
          items: { type: string, minLength: 1, maxLength: 256 }
          minItems: 1
          maxItems: 100
        includeDryRuns: { type: boolean }
    CreateJudgingRuleBody:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 256 }
        when: { $ref: "#/components/schemas/JudgingMatch" }
        sample:
          type: number
          exclusiveMinimum: 0
          maximum: 1
          description: The share of matching runs to take. 1 unless given.
        maxOpen:
          type: integer
          minimum: 1
          maximum: 10000
          description: With this many of its items open, it skips runs.
        judgeClassId:
          type: string
          format: uuid
          description: The class whose judgment closes its items. Any judgment unless given.
        enabled: { type: boolean }
    UpdateJudgingRuleBody:
      type: object
      additionalProperties: false
      properties:
        sample: { type: number, exclusiveMinimum: 0, maximum: 1 }
        maxOpen: { type: integer, minimum: 1, maximum: 10000 }
        enabled: { type: boolean }
    JudgingRule:
      type: object
      required: [ruleId, projectId, version, name, when, sample, enabled, createdAt]
      properties:
        ruleId: { type: string, format: uuid }
        projectId: { type: string, format: uuid }
        version: { type: integer }
        name: { type: string }
        when: { $ref: "#/components/schemas/JudgingMatch" }
        sample: { type: number }
        maxOpen: { type: integer }
        judgeClassId: { type: string, format: uuid }
        enabled: { type: boolean }
        createdAt: { type: string, format: date-time }
    JudgingRuleGroup:
      type: object
      required: [subject, open, judged, dismissed, erased, skippedByCap]
      properties:
        subject: { $ref: "#/components/schemas/JudgedSubject" }
        open: { type: integer }
        judged: { type: integer }
        dismissed: { type: integer }
        erased: { type: integer }
        skippedByCap: { type: integer }
    JudgingRuleResults:
      type: object
      required: [ruleId, groups]
      properties:
        ruleId: { type: string, format: uuid }
        groups:
          type: array
          items: { $ref: "#/components/schemas/JudgingRuleGroup" }
          description: One for each version of an agent or flow.
    JudgingState:
      type: string
      enum: [open, judged, dismissed, erased]
    JudgingRuleRef:
      type: object
      required: [ruleId, version]
      properties:
        ruleId: { type: string, format: uuid }
        version: { type: integer }
    JudgingClassCount:
      type: object
      required: [judgeClassId, count]
      properties:
        judgeClassId: { type: string, format: uuid }
        count: { type: integer }
    JudgingProgress:
      type: object
      required: [total, byClass]
      properties:
        total: { type: integer }
        byClass:
          type: array
          items: { $ref: "#/components/schemas/JudgingClassCount" }
    JudgingActions:
      type: object
      required: [dismiss, reopen]
      properties:
        dismiss: { type: boolean }
        reopen: { type: boolean }
    JudgingItem:
      type: object
      required:
        - runId
        - projectId
        - flowId
        - runStatus
        - completedAt
        - rules
        - wantedClassIds
        - anyJudgment
        - progress
        - state
        - can
        - addedAt
      properties:
        runId: { $ref: common.yaml#/components/schemas/RunId }
        projectId: { type: string, format: uuid }
        flowId: { type: string }
        agentId: { type: string }
        agentVersion: { type: string }
        runStatus: { $ref: runs.yaml#/components/schemas/RunStatus }
        completedAt: { type: string, format: date-time }
        rules:
          type: array
          items: { $ref: "#/components/schemas/JudgingRuleRef" }
        wantedClassIds:
          type: array
          items: { type: string, format: uuid }
          description: It closes as `judged` once each of these has judged the run.
        anyJudgment:
          type: boolean
          description: One of its rules asks for no class.
        progress: { $ref: "#/components/schemas/JudgingProgress" }
        state: { $ref: "#/components/schemas/JudgingState" }
        can: { $ref: "#/components/schemas/JudgingActions" }
        addedAt: { type: string, format: date-time }
        closedAt: { type: string, format: date-time }
        closedBy: { type: string }
        reason: { type: string }
    JudgingItemPage:
      type: object
      required: [data, total, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/JudgingItem" }
        total:
          type: integer
          description: How many items the filters match.
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    DismissJudgingItemBody:
      type: object
      additionalProperties: false
      properties:
        reason: { type: string, maxLength: 500 }
    JudgmentPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Judgment" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    JudgeClassPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/JudgeClass" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    JudgingRulePage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/JudgingRule" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    Judgment:
      value:
        id: 3f7a1c52-90be-4d48-a6c1-5e2b8d04f739
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        projectId: 46d1e8a3-2b7c-4f90-8c35-b9a07e6f12d4
        runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        subject: { kind: agent, id: shop.support, version: 1.0.0 }
        item: { key: answer, pointer: /response }
        verdict: "no"
        reason: It gave the wrong refund period.
        assertedBy: { kind: user, id: admin }
        createdAt: "2027-01-03T16:52:41.087Z"
    JudgmentDetail:
      value:
        id: 3f7a1c52-90be-4d48-a6c1-5e2b8d04f739
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        projectId: 46d1e8a3-2b7c-4f90-8c35-b9a07e6f12d4
        runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        subject: { kind: agent, id: shop.support, version: 1.0.0 }
        item: { key: answer, pointer: /response }
        verdict: "no"
        reason: It gave the wrong refund period.
        assertedBy: { kind: user, id: admin }
        createdAt: "2027-01-03T16:52:41.087Z"
        run:
          runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
          subject: { kind: agent, id: shop.support, version: 1.0.0 }
          input: { userMessage: "Can I still return it?" }
          output: { response: You have 10 days. }
          capturedAt: "2027-01-03T16:52:41.087Z"
        itemValue: You have 10 days.
    UnregisterJudgmentResult:
      value:
        judgmentId: 3f7a1c52-90be-4d48-a6c1-5e2b8d04f739
        unregistered: true
    JudgeClass:
      value:
        id: b82c5d90-6e14-4a7f-93d8-0c4f7a1e65b2
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        scope: { kind: tenant }
        name: Support leads
        weight: 3
        createdAt: "2027-01-03T16:52:41.087Z"
        updatedAt: "2027-01-03T16:52:41.087Z"
    UnregisterJudgeClassResult:
      value:
        judgeClassId: b82c5d90-6e14-4a7f-93d8-0c4f7a1e65b2
        unregistered: true
    JudgingRule:
      value:
        ruleId: 0d94b7e6-53a1-4c28-bf70-8a6e2c19d4f5
        projectId: 46d1e8a3-2b7c-4f90-8c35-b9a07e6f12d4
        version: 1
        name: A tenth of support
        when:
          agentIds: [shop.support]
        sample: 0.1
        maxOpen: 50
        enabled: true
        createdAt: "2027-01-03T16:52:41.087Z"
    JudgingRuleResults:
      value:
        ruleId: 0d94b7e6-53a1-4c28-bf70-8a6e2c19d4f5
        groups:
          - subject: { kind: agent, id: shop.support, version: 1.0.0 }
            open: 50
            judged: 212
            dismissed: 4
            erased: 1
            skippedByCap: 37
    JudgingItem:
      value:
        runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        projectId: 46d1e8a3-2b7c-4f90-8c35-b9a07e6f12d4
        flowId: agent.turn
        agentId: shop.support
        agentVersion: 1.0.0
        runStatus: completed
        completedAt: "2027-01-03T16:52:41.087Z"
        rules:
          - ruleId: 0d94b7e6-53a1-4c28-bf70-8a6e2c19d4f5
            version: 1
        wantedClassIds: []
        anyJudgment: true
        progress:
          total: 0
          byClass: []
        state: open
        can: { dismiss: true, reopen: false }
        addedAt: "2027-01-03T16:52:41.087Z"
    JudgingItemPage:
      value:
        data:
          - runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
            projectId: 46d1e8a3-2b7c-4f90-8c35-b9a07e6f12d4
            flowId: agent.turn
            agentId: shop.support
            agentVersion: 1.0.0
            runStatus: completed
            completedAt: "2027-01-03T16:52:41.087Z"
            rules:
              - ruleId: 0d94b7e6-53a1-4c28-bf70-8a6e2c19d4f5
                version: 1
            wantedClassIds: []
            anyJudgment: true
            progress:
              total: 0
              byClass: []
            state: open
            can: { dismiss: true, reopen: false }
            addedAt: "2027-01-03T16:52:41.087Z"
        total: 1
        hasMore: false
    JudgmentPage:
      value:
        data:
          - id: 3f7a1c52-90be-4d48-a6c1-5e2b8d04f739
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            projectId: 46d1e8a3-2b7c-4f90-8c35-b9a07e6f12d4
            runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
            subject: { kind: agent, id: shop.support, version: 1.0.0 }
            item: { key: answer, pointer: /response }
            verdict: "no"
            reason: It gave the wrong refund period.
            assertedBy: { kind: user, id: admin }
            createdAt: "2027-01-03T16:52:41.087Z"
        hasMore: false
    JudgeClassPage:
      value:
        data:
          - id: b82c5d90-6e14-4a7f-93d8-0c4f7a1e65b2
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            scope: { kind: tenant }
            name: Support leads
            weight: 3
            createdAt: "2027-01-03T16:52:41.087Z"
            updatedAt: "2027-01-03T16:52:41.087Z"
        hasMore: false
    JudgingRulePage:
      value:
        data:
          - ruleId: 0d94b7e6-53a1-4c28-bf70-8a6e2c19d4f5
            projectId: 46d1e8a3-2b7c-4f90-8c35-b9a07e6f12d4
            version: 1
            name: A tenth of support
            when:
              agentIds: [shop.support]
            sample: 0.1
            maxOpen: 50
            enabled: true
            createdAt: "2027-01-03T16:52:41.087Z"
        hasMore: false
