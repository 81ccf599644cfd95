paths:
  /v1/runs:
    get:
      operationId: runs.list
      x-role: member
      tags: [Runs]
      summary: List runs
      parameters:
        - name: status
          in: query
          schema: { $ref: "#/components/schemas/RunStatus" }
        - name: agentId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: parentRunId
          in: query
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - name: topLevel
          in: query
          description: Only runs with no parent.
          schema: { type: boolean }
        - name: triggerId
          in: query
          schema: { type: string, format: uuid }
        - name: evalRunId
          in: query
          schema: { type: string, format: uuid }
        - name: replays
          in: query
          description: Replays are left out unless you say.
          schema:
            type: string
            enum: [exclude, include, only]
        - name: include
          in: query
          description: Add each run's output.
          schema:
            type: string
            enum: [output]
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Runs, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RunPage" }
              examples:
                default: { $ref: "#/components/examples/RunPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/runs/begin:
    post:
      operationId: runs.begin
      x-role: member
      x-reference-only: true
      tags: [Runs]
      summary: Begin recording a run
      description: >-
        Your app runs the agent or flow, and records it here. An agent's run with no `conversationId`
        opens a conversation. The run fails if its lease lapses; every write renews the lease.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BeginRunBody" }
      responses:
        "201":
          description: The run, `running`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Run" }
              examples:
                default: { $ref: "#/components/examples/Run" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/runs/{runId}:
    get:
      operationId: runs.get
      x-role: member
      tags: [Runs]
      summary: Get a run
      parameters:
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
      responses:
        "200":
          description: The run, with its output.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Run" }
              examples:
                default: { $ref: "#/components/examples/Run" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/runs/{runId}/records:
    post:
      operationId: runs.record
      x-role: member
      x-reference-only: true
      tags: [Runs]
      summary: Add records to a running run
      description: All are stored, or none. An empty list only renews the lease.
      parameters:
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecordRunBody" }
      responses:
        "200":
          description: How many were stored.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RecordRunResult" }
              examples:
                default: { $ref: "#/components/examples/RecordRunResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/runs/{runId}/suspend:
    post:
      operationId: runs.suspend
      x-role: member
      x-reference-only: true
      tags: [Runs]
      summary: Pause a run
      description: >-
        A suspended run holds no lease. With `approval`, it can't resume until an admin decides.
      parameters:
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SuspendRunBody" }
      responses:
        "200":
          description: What the run waits at.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SuspendRunResult" }
              examples:
                default: { $ref: "#/components/examples/SuspendRunResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/runs/{runId}/resume:
    post:
      operationId: runs.resume
      x-role: member
      x-reference-only: true
      tags: [Runs]
      summary: Take up a waiting run
      description: >-
        One caller wins; the others get 409, as does a call while the run's approval is open.
      parameters:
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ResumeRunBody" }
      responses:
        "200":
          description: The run, `running`, with what it needs to go on.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ResumedRun" }
              examples:
                default: { $ref: "#/components/examples/ResumedRun" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/runs/{runId}/end:
    post:
      operationId: runs.end
      x-role: member
      x-reference-only: true
      tags: [Runs]
      summary: End a run
      parameters:
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EndRunBody" }
      responses:
        "200":
          description: The finished run.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Run" }
              examples:
                default: { $ref: "#/components/examples/Run" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/runs/{runId}/cancel:
    post:
      operationId: runs.cancel
      x-role: member
      tags: [Runs]
      summary: Cancel a run
      description: Its open approvals are withdrawn.
      parameters:
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The cancelled run.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Run" }
              examples:
                default: { $ref: "#/components/examples/Run" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/runs/{runId}/journal:
    get:
      operationId: runs.journal
      x-role: member
      tags: [Runs]
      summary: Read a run's journal
      description: An erased run's entries have no payloads.
      parameters:
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - name: since
          in: query
          description: Only entries above this sequence.
          schema: { type: integer, minimum: -1, maximum: 2147483647 }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Entries, by sequence.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JournalEntryPage" }
              examples:
                default: { $ref: "#/components/examples/JournalEntryPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/provenance/{runId}:
    get:
      operationId: provenance.get
      x-role: member
      tags: [Runs]
      summary: Get a run's provenance
      parameters:
        - name: runId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/RunId }
      responses:
        "200":
          description: All the nodes and edges that the run recorded.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Provenance" }
              examples:
                default: { $ref: "#/components/examples/Provenance" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    RunStatus:
      type: string
      enum: [pending, running, suspended, completed, failed, cancelled]
    RunAgent:
      type: object
      required: [id, version, conversationId]
      properties:
        id: { type: string }
        version: { type: string }
        conversationId: { $ref: common.yaml#/components/schemas/ConversationId }
    RunTrigger:
      description: What started a run that no app began.
      type: object
      required: [triggerId, kind, fireId]
      properties:
        triggerId: { type: string, format: uuid }
        kind: { type: string, description: "`webhook` on this server." }
        fireId: { type: string, format: uuid }
    RunFailure:
      type: object
      required: [code, message]
      properties:
        code: { type: string }
        message: { type: string }
    Run:
      type: object
      required: [id, tenantId, flowId, flowVersion, status, dryRun, createdAt, updatedAt]
      properties:
        id: { $ref: common.yaml#/components/schemas/RunId }
        tenantId: { type: string, format: uuid }
        projectId: { type: string, format: uuid }
        flowId:
          type: string
          description: "`agent.turn` for an agent's run."
        flowVersion: { type: string }
        agent: { $ref: "#/components/schemas/RunAgent" }
        trigger: { $ref: "#/components/schemas/RunTrigger" }
        status: { $ref: "#/components/schemas/RunStatus" }
        dryRun: { type: boolean }
        parentRunId: { $ref: common.yaml#/components/schemas/RunId }
        replayOf: { $ref: common.yaml#/components/schemas/RunId }
        evalRunId: { type: string, format: uuid }
        output: {}
        failureMessage: { type: string }
        failure: { $ref: "#/components/schemas/RunFailure" }
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
        completedAt: { type: string, format: date-time }
        contentErasedAt:
          type: string
          format: date-time
          description: When an erasure took its input, output and records.
    ResumedRun:
      allOf:
        - { $ref: "#/components/schemas/Run" }
        - type: object
          properties:
            input:
              description: What the run began with.
            state:
              description: What it saved when it was suspended.
            value:
              description: The value given to `resume`, or else with the decision.
            decision: { $ref: approvals.yaml#/components/schemas/ApprovalDecision }
    BeginRunBody:
      description: Give `agent` or `flow`. The name need not be registered.
      type: object
      additionalProperties: false
      required: [input]
      properties:
        agent: { type: string, minLength: 1, maxLength: 256 }
        agentVersion: { type: string, minLength: 1, maxLength: 256 }
        flow: { type: string, minLength: 1, maxLength: 256 }
        flowVersion: { type: string, minLength: 1, maxLength: 256 }
        input:
          description: Any JSON.
        conversationId: { $ref: common.yaml#/components/schemas/ConversationId }
        participantId:
          $ref: common.yaml#/components/schemas/ExternalId
          description: The end user whom it serves. In a conversation, it must be that conversation's.
        subjects:
          type: array
          items: { $ref: common.yaml#/components/schemas/Subject }
          maxItems: 1000
          description: Other people whom it is about.
        parentRunId: { $ref: common.yaml#/components/schemas/RunId }
        replayOf: { $ref: common.yaml#/components/schemas/RunId }
        evalRunId: { type: string, format: uuid }
        projectId: { type: string, format: uuid }
        dryRun: { type: boolean }
        leaseSeconds:
          type: integer
          minimum: 1
          maximum: 900
          description: 300 unless given.
    RunRecord:
      oneOf:
        - { $ref: "#/components/schemas/MessageRecord" }
        - { $ref: "#/components/schemas/JournalRecord" }
        - { $ref: "#/components/schemas/SnapshotRecord" }
        - { $ref: "#/components/schemas/ProvenanceRecord" }
        - { $ref: "#/components/schemas/ObservationRecord" }
        - { $ref: "#/components/schemas/ModelCallRecord" }
        - { $ref: "#/components/schemas/DeliveryRecord" }
        - { $ref: "#/components/schemas/GuardrailViolationRecord" }
      discriminator:
        propertyName: type
        mapping:
          message: "#/components/schemas/MessageRecord"
          journal: "#/components/schemas/JournalRecord"
          snapshot: "#/components/schemas/SnapshotRecord"
          provenance: "#/components/schemas/ProvenanceRecord"
          observation: "#/components/schemas/ObservationRecord"
          model-call: "#/components/schemas/ModelCallRecord"
          delivery: "#/components/schemas/DeliveryRecord"
          guardrail-violation: "#/components/schemas/GuardrailViolationRecord"
    MessageRecord:
      description: A message of the run's conversation.
      type: object
      additionalProperties: false
      required: [type, role, content]
      properties:
        type:
          type: string
          enum: [message]
        role: { $ref: conversations.yaml#/components/schemas/MessageRole }
        content:
          description: Text or an object.
        embedding: { $ref: common.yaml#/components/schemas/Embedding }
    JournalRecord:
      description: >-
        A step of the run. `kind` and `nodeId` outlive an erasure, so keep people's words in `payload`.
      type: object
      additionalProperties: false
      required: [type, kind]
      properties:
        type:
          type: string
          enum: [journal]
        kind:
          type: string
          minLength: 1
          maxLength: 256
          description: The server writes the `run.*` and `wait.*` kinds itself.
        nodeId: { type: string, minLength: 1, maxLength: 256 }
        payload: {}
    SnapshotRecord:
      type: object
      additionalProperties: false
      required: [type, state]
      properties:
        type:
          type: string
          enum: [snapshot]
        state: {}
    ProvenanceRecord:
      type: object
      additionalProperties: false
      required: [type, dag]
      properties:
        type:
          type: string
          enum: [provenance]
        dag: { $ref: "#/components/schemas/ProvenanceDag" }
    ObservationRecord:
      description: How an agent's turn went. An erasure clears `failureDetail` and `violations`.
      type: object
      additionalProperties: false
      required: [type, status]
      properties:
        type:
          type: string
          enum: [observation]
        status: { $ref: monitoring.yaml#/components/schemas/ObservationStatus }
        failureCode: { type: string, minLength: 1, maxLength: 256 }
        failureDetail: { type: string }
        violations:
          type: array
          items: { type: object, additionalProperties: true }
          maxItems: 100
        supervisorId:
          type: string
          minLength: 1
          maxLength: 256
          description: What observed the turn. `app` unless given.
    ModelCallRecord:
      description: A call to a model. An erasure clears `error`, and the rest stays for good.
      type: object
      additionalProperties: false
      required: [type, model, costUsd]
      properties:
        type:
          type: string
          enum: [model-call]
        model: { type: string, minLength: 1, maxLength: 256 }
        costUsd: { type: number, minimum: 0, maximum: 1000000 }
        providerId: { type: string, minLength: 1, maxLength: 256 }
        usage: { $ref: monitoring.yaml#/components/schemas/ModelUsage }
        error: { $ref: monitoring.yaml#/components/schemas/ModelCallError }
    DeliveryRecord:
      description: A webhook that your app sent about the run. An erasure clears `lastError`.
      type: object
      additionalProperties: false
      required: [type, endpointId, status]
      properties:
        type:
          type: string
          enum: [delivery]
        endpointId: { type: string, minLength: 1, maxLength: 256 }
        status: { $ref: monitoring.yaml#/components/schemas/DeliveryStatus }
        eventType:
          type: string
          minLength: 1
          maxLength: 256
          description: "`run.finished` unless given."
        attempts:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 1 unless given.
        lastResponseStatus: { type: integer, minimum: 100, maximum: 599 }
        lastError: { type: string }
    GuardrailViolationRecord:
      description: >-
        A guardrail blocked a step's answer, or let it through with a violation. It makes one audit event
        per guardrail, run and step, and takes no text.
      type: object
      additionalProperties: false
      required: [type, guardrailId, nodeId, outcome]
      properties:
        type:
          type: string
          enum: [guardrail-violation]
        guardrailId: { type: string, minLength: 1, maxLength: 256 }
        nodeId: { type: string, minLength: 1, maxLength: 256 }
        outcome:
          type: string
          enum: [blocked, allowed]
    RecordRunBody:
      type: object
      additionalProperties: false
      required: [records]
      properties:
        records:
          type: array
          items: { $ref: "#/components/schemas/RunRecord" }
          maxItems: 10000
    RecordRunResult:
      type: object
      required: [recorded]
      properties:
        recorded: { type: integer }
    ApprovalRequest:
      description: >-
        `subjectKind` and `title` outlive an erasure, so keep people's words in `subjectRef`.
      type: object
      additionalProperties: false
      required: [subjectKind, title, subjectRef]
      properties:
        subjectKind: { type: string, minLength: 1, maxLength: 256 }
        title: { type: string, minLength: 1, maxLength: 1000 }
        subjectRef: { type: object, additionalProperties: true }
    SuspendRunBody:
      type: object
      additionalProperties: false
      properties:
        nodeId: { type: string, minLength: 1, maxLength: 256 }
        state:
          description: Given back on resume.
        approval: { $ref: "#/components/schemas/ApprovalRequest" }
    SuspendRunResult:
      type: object
      required: [waitpointId]
      properties:
        waitpointId: { type: string, format: uuid }
        approvalId: { $ref: common.yaml#/components/schemas/ApprovalId }
    ResumeRunBody:
      type: object
      additionalProperties: false
      properties:
        waitpointId:
          type: string
          format: uuid
          description: Resume only if the run still waits here.
        value: {}
    EndRunBody:
      type: object
      additionalProperties: false
      required: [status]
      properties:
        status:
          type: string
          enum: [completed, failed]
        output: {}
        failureMessage: { type: string }
        records:
          type: array
          items: { $ref: "#/components/schemas/RunRecord" }
          maxItems: 10000
    JournalEntry:
      type: object
      required: [sequence, kind, timestamp]
      properties:
        sequence: { type: integer }
        kind: { type: string }
        nodeId: { type: string }
        payload: {}
        timestamp: { type: string, format: date-time }
    ProvenanceNode:
      type: object
      required: [id, kind, timestamp]
      properties:
        id: { type: string }
        kind: { type: string }
        timestamp: { type: string, format: date-time }
        actor: {}
        contentHash: { type: string }
        contentRef: { type: string }
        attributes: { type: object, additionalProperties: true }
      additionalProperties: true
    ProvenanceEdge:
      type: object
      required: [from, to, kind]
      properties:
        from: { type: string }
        to: { type: string }
        kind: { type: string }
      additionalProperties: true
    ProvenanceDag:
      type: object
      additionalProperties: false
      required: [nodes, edges]
      properties:
        nodes:
          type: array
          items: { $ref: "#/components/schemas/ProvenanceNode" }
        edges:
          type: array
          items: { $ref: "#/components/schemas/ProvenanceEdge" }
    FlowRef:
      type: object
      required: [id, version]
      properties:
        id: { type: string }
        version: { type: string }
    Provenance:
      type: object
      required: [id, runId, tenantId, version, dag, createdAt]
      properties:
        id: { type: string, format: uuid }
        runId: { $ref: common.yaml#/components/schemas/RunId }
        tenantId: { type: string, format: uuid }
        version: { type: string }
        flowRef: { $ref: "#/components/schemas/FlowRef" }
        dag: { $ref: "#/components/schemas/ProvenanceDag" }
        createdAt: { type: string, format: date-time }
    RunPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Run" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    JournalEntryPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/JournalEntry" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    Run:
      value:
        id: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        flowId: agent.turn
        flowVersion: 1.0.0
        agent:
          id: shop.support
          version: 1.0.0
          conversationId: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
        status: running
        dryRun: false
        createdAt: "2027-01-03T16:40:09.310Z"
        updatedAt: "2027-01-03T16:40:09.310Z"
    ResumedRun:
      value:
        id: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        flowId: agent.turn
        flowVersion: 1.0.0
        agent:
          id: shop.support
          version: 1.0.0
          conversationId: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
        status: running
        dryRun: false
        createdAt: "2027-01-03T16:40:09.310Z"
        updatedAt: "2027-01-03T16:40:09.310Z"
        input: { userMessage: Please refund order 5512. }
        state: { step: 2 }
    RecordRunResult:
      value: { recorded: 2 }
    SuspendRunResult:
      value:
        waitpointId: 2b6d0f83-a47e-4c19-8d52-f31e9a7c60b4
        approvalId: e90a4c71-6b25-4f3d-91c8-05d7b2e6f4a3
    JournalEntry:
      value:
        sequence: 0
        kind: run.started
        timestamp: "2027-01-03T16:40:09.310Z"
    Provenance:
      value:
        id: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        runId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        version: "1"
        dag:
          nodes:
            - id: question
              kind: input
              timestamp: "2027-01-03T16:40:09.310Z"
          edges: []
        createdAt: "2027-01-03T16:40:09.310Z"
    RunPage:
      value:
        data:
          - id: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            flowId: agent.turn
            flowVersion: 1.0.0
            agent:
              id: shop.support
              version: 1.0.0
              conversationId: d5b83f27-19ac-4d60-b7e4-2c8f0a6e1d93
            status: running
            dryRun: false
            createdAt: "2027-01-03T16:40:09.310Z"
            updatedAt: "2027-01-03T16:40:09.310Z"
        hasMore: false
    JournalEntryPage:
      value:
        data:
          - sequence: 0
            kind: run.started
            timestamp: "2027-01-03T16:40:09.310Z"
        hasMore: false
