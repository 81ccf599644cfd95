paths:
  /v1/eval-suites/{suiteId}/versions/from-judgments:
    post:
      operationId: evalSuites.fromJudgments
      x-role: admin
      tags: [Evals]
      summary: Build a test set from judgments
      description: >-
        Each judged run of the agent or flow becomes a case, newest first. Erased runs are left out, and
        purged ones are not.
      parameters:
        - name: suiteId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BuildTestSetBody" }
      responses:
        "201":
          description: The new version.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TestSet" }
              examples:
                default: { $ref: "#/components/examples/TestSet" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-suites/{suiteId}/versions:
    get:
      operationId: evalSuites.versions
      x-role: member
      tags: [Evals]
      summary: List a test set's versions
      parameters:
        - name: suiteId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Versions that are registered, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TestSetPage" }
              examples:
                default: { $ref: "#/components/examples/TestSetPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-suites/{suiteId}/versions/{version}/cases:
    get:
      operationId: evalSuites.cases
      x-role: member
      tags: [Evals]
      summary: List a test set's cases
      parameters:
        - name: suiteId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: version
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Cases, by id.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EvalCasePage" }
              examples:
                default: { $ref: "#/components/examples/EvalCasePage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-suites/{suiteId}/versions/{version}/unregister:
    post:
      operationId: evalSuites.unregister
      x-role: admin
      tags: [Evals]
      summary: Unregister a test set's version
      description: An `eval_suite` policy purges it later, with its comparisons and proposals.
      parameters:
        - name: suiteId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: version
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: It was unregistered.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UnregisterTestSetResult" }
              examples:
                default: { $ref: "#/components/examples/UnregisterTestSetResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-suites/{suiteId}/versions/{version}/reinstate:
    post:
      operationId: evalSuites.reinstate
      x-role: admin
      tags: [Evals]
      summary: Reinstate a test set's version
      parameters:
        - name: suiteId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: version
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: It is registered.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ReinstateTestSetResult" }
              examples:
                default: { $ref: "#/components/examples/ReinstateTestSetResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-suites/{suiteId}/versions/{version}/proposals:
    post:
      operationId: proposals.create
      x-role: admin
      x-reference-only: true
      tags: [Evals]
      summary: Propose an improvement
      description: >-
        No erasure reaches a proposal. So a draft that quotes eight words in a row of a case is refused
        with `draft-quotes-case`, and such quotes are cut from the hypothesis.
      parameters:
        - name: suiteId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: version
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateProposalBody" }
      responses:
        "201":
          description: The proposal as it was stored.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Proposal" }
              examples:
                default: { $ref: "#/components/examples/Proposal" }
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
      operationId: proposals.list
      x-role: member
      x-reference-only: true
      tags: [Evals]
      summary: List a test set's proposals
      parameters:
        - name: suiteId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: version
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Proposals, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ProposalPage" }
              examples:
                default: { $ref: "#/components/examples/ProposalPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-suites/{suiteId}/runs:
    post:
      operationId: evalSuites.run
      x-role: member
      tags: [Evals]
      summary: Start a comparison
      description: Your app runs the candidate on each case, and posts the results.
      parameters:
        - name: suiteId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/StartEvalRunBody" }
      responses:
        "201":
          description: The comparison's id.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/StartEvalRunResult" }
              examples:
                default: { $ref: "#/components/examples/StartEvalRunResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-runs:
    get:
      operationId: evalRuns.list
      x-role: member
      tags: [Evals]
      summary: List comparisons
      parameters:
        - name: suiteId
          in: query
          schema: { type: string, minLength: 1, maxLength: 256 }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Comparisons, newest first, without `result`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EvalRunPage" }
              examples:
                default: { $ref: "#/components/examples/EvalRunPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-runs/{runId}:
    get:
      operationId: evalRuns.get
      x-role: member
      tags: [Evals]
      summary: Get a comparison
      parameters:
        - name: runId
          in: path
          required: true
          schema: { type: string, format: uuid }
      responses:
        "200":
          description: The comparison, with its `result` once it has ended.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EvalRun" }
              examples:
                default: { $ref: "#/components/examples/EvalRun" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-runs/{runId}/results:
    post:
      operationId: evalRuns.record
      x-role: member
      x-reference-only: true
      tags: [Evals]
      summary: Post results of a comparison
      description: >-
        A result replaces the case's earlier one. The result of an erased case is dropped, and counted
        in `erased`.
      parameters:
        - name: runId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecordEvalResultsBody" }
      responses:
        "200":
          description: How many were stored.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RecordEvalResultsResult" }
              examples:
                default: { $ref: "#/components/examples/RecordEvalResultsResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: evalRuns.results
      x-role: member
      x-reference-only: true
      tags: [Evals]
      summary: List a comparison's results
      parameters:
        - name: runId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Results with their text, by case id.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EvalResultPage" }
              examples:
                default: { $ref: "#/components/examples/EvalResultPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/eval-runs/{runId}/end:
    post:
      operationId: evalRuns.end
      x-role: member
      x-reference-only: true
      tags: [Evals]
      summary: End a comparison
      parameters:
        - name: runId
          in: path
          required: true
          schema: { type: string, format: uuid }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The comparison, with its `result`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EvalRun" }
              examples:
                default: { $ref: "#/components/examples/EvalRun" }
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
    BuildTestSetBody:
      description: Give `agentId` or `flowId`.
      type: object
      additionalProperties: false
      required: [version]
      properties:
        version: { type: string, minLength: 1, maxLength: 256 }
        agentId: { type: string, minLength: 1, maxLength: 256 }
        flowId: { type: string, minLength: 1, maxLength: 256 }
        projectId: { type: string, format: uuid }
        maxCases:
          type: integer
          minimum: 1
          maximum: 10000
          x-reference-only: true
          description: 1000 unless given.
    TestSet:
      type: object
      required: [suiteId, version, kind, caseCount, truncated]
      properties:
        suiteId: { type: string }
        version: { type: string }
        kind:
          type: string
          enum: [judged]
        caseCount: { type: integer }
        truncated:
          type: boolean
          description: There were more judged runs than `maxCases`.
        createdAt:
          type: string
          format: date-time
          x-reference-only: true
    UnregisterTestSetResult:
      type: object
      required: [suiteId, version, unregistered]
      properties:
        suiteId: { type: string }
        version: { type: string }
        unregistered: { type: boolean }
    ReinstateTestSetResult:
      type: object
      required: [suiteId, version, wasTombstoned]
      properties:
        suiteId: { type: string }
        version: { type: string }
        wasTombstoned: { type: boolean }
    EvalCaseReason:
      type: object
      required: [verdict, reason]
      properties:
        verdict: { $ref: judging.yaml#/components/schemas/Verdict }
        reason: { type: string }
    EvalCaseItem:
      type: object
      required: [key, "yes", "no", yesWeight, totalWeight, reasons]
      properties:
        key: { type: string }
        "yes": { type: integer }
        "no": { type: integer }
        yesWeight: { type: number }
        totalWeight: { type: number }
        reasons:
          type: array
          items: { $ref: "#/components/schemas/EvalCaseReason" }
    EvalCase:
      description: An erased case has a null input and output, and no items.
      type: object
      required: [caseId, subject, input, output, items]
      properties:
        caseId:
          $ref: common.yaml#/components/schemas/RunId
          description: The run that it was copied from.
        subject: { $ref: judging.yaml#/components/schemas/JudgedSubject }
        input: {}
        output: {}
        items:
          type: array
          items: { $ref: "#/components/schemas/EvalCaseItem" }
        erased: { type: boolean }
    CreateProposalBody:
      type: object
      additionalProperties: false
      required: [draft, hypothesis]
      properties:
        draft:
          type: string
          minLength: 1
          maxLength: 50000
          description: The proposed prompt.
        hypothesis:
          type: string
          minLength: 1
          maxLength: 10000
          description: Why it should do better.
    Proposal:
      type: object
      required:
        - id
        - suiteId
        - suiteVersion
        - draft
        - hypothesis
        - quotesCut
        - createdBy
        - createdAt
      properties:
        id: { type: string, format: uuid }
        suiteId: { type: string }
        suiteVersion: { type: string }
        draft: { type: string }
        hypothesis: { type: string }
        quotesCut:
          type: integer
          description: How many passages were cut from the hypothesis.
        createdBy: { type: string }
        createdAt: { type: string, format: date-time }
    EvalAgentRef:
      type: object
      additionalProperties: false
      required: [agentId]
      properties:
        agentId: { type: string, minLength: 1, maxLength: 256 }
        version: { type: string, minLength: 1, maxLength: 256 }
    EvalFlowRef:
      type: object
      additionalProperties: false
      required: [flowId]
      properties:
        flowId: { type: string, minLength: 1, maxLength: 256 }
        version: { type: string, minLength: 1, maxLength: 256 }
    StartEvalRunBody:
      description: Name the candidate with `agentRef` or `flowRef`.
      type: object
      additionalProperties: false
      properties:
        agentRef: { $ref: "#/components/schemas/EvalAgentRef" }
        flowRef: { $ref: "#/components/schemas/EvalFlowRef" }
        suiteVersion:
          type: string
          minLength: 1
          maxLength: 256
          x-reference-only: true
          description: The newest registered version unless given.
        projectId: { type: string, format: uuid }
    StartEvalRunResult:
      type: object
      required: [runId]
      properties:
        runId: { type: string, format: uuid }
    EvalResultInput:
      description: >-
        Give `score` or `error`. The text is erased with this case's run, so it must not quote other cases.
      type: object
      additionalProperties: false
      required: [caseId]
      properties:
        caseId: { $ref: common.yaml#/components/schemas/RunId }
        score:
          type: number
          minimum: 0
          maximum: 1
          description: How good the answer was, from 0 to 1.
        output:
          description: The candidate's answer.
        note: { type: string, maxLength: 20000 }
        error: { type: string, maxLength: 20000 }
    RecordEvalResultsBody:
      type: object
      additionalProperties: false
      required: [results]
      properties:
        results:
          type: array
          items: { $ref: "#/components/schemas/EvalResultInput" }
          maxItems: 1000
    RecordEvalResultsResult:
      type: object
      required: [recorded, erased]
      properties:
        recorded: { type: integer }
        erased: { type: integer }
    EvalResult:
      type: object
      required: [caseId]
      properties:
        caseId: { $ref: common.yaml#/components/schemas/RunId }
        score: { type: number }
        output: {}
        note: { type: string }
        error: { type: string }
        erased: { type: boolean }
    EvalCaseScore:
      type: object
      required: [caseId]
      properties:
        caseId: { $ref: common.yaml#/components/schemas/RunId }
        baseline:
          type: number
          description: The weighted share of `yes` in the case's judgments.
        score: { type: number }
        failed: { type: boolean }
        erased: { type: boolean }
    EvalRunStatus:
      type: string
      enum: [running, completed, partial, failed]
    EvalSuiteRef:
      type: object
      required: [id, version]
      properties:
        id: { type: string }
        version: { type: string }
    EvalCandidate:
      type: object
      required: [kind, id]
      properties:
        kind:
          type: string
          enum: [agent, flow]
        id: { type: string }
        version: { type: string }
    EvalMetrics:
      description: Means over the scored cases that are not erased.
      type: object
      properties:
        baseline: { type: number }
        candidate: { type: number }
    EvalSummary:
      type: object
      required:
        - evalRunId
        - status
        - completedAt
        - suite
        - candidate
        - cases
        - errors
        - stopped
        - metrics
      properties:
        evalRunId: { type: string, format: uuid }
        status: { $ref: "#/components/schemas/EvalRunStatus" }
        completedAt: { type: string, format: date-time }
        suite: { $ref: "#/components/schemas/EvalSuiteRef" }
        candidate: { $ref: "#/components/schemas/EvalCandidate" }
        cases:
          type: integer
          description: The test set's cases that are not erased.
        errors:
          type: integer
          description: Those whose result is an error.
        stopped:
          type: integer
          description: Those with no result.
        erased:
          type: integer
          minimum: 1
          description: The erased cases, which no other figure includes. Absent at zero.
        metrics: { $ref: "#/components/schemas/EvalMetrics" }
    EvalRunResult:
      type: object
      required: [summary, perCase]
      properties:
        summary: { $ref: "#/components/schemas/EvalSummary" }
        perCase:
          type: array
          items: { $ref: "#/components/schemas/EvalCaseScore" }
    EvalRun:
      type: object
      required: [runId, tenantId, suiteId, suiteVersion, kind, status, dryRun, startedAt]
      properties:
        runId: { type: string, format: uuid }
        tenantId: { type: string, format: uuid }
        suiteId: { type: string }
        suiteVersion: { type: string }
        kind:
          type: string
          enum: [judged]
        candidate: { $ref: "#/components/schemas/EvalCandidate" }
        status: { $ref: "#/components/schemas/EvalRunStatus" }
        dryRun: { type: boolean }
        startedAt: { type: string, format: date-time }
        completedAt: { type: string, format: date-time }
        result: { $ref: "#/components/schemas/EvalRunResult" }
    TestSetPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/TestSet" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    EvalCasePage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/EvalCase" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    ProposalPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Proposal" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    EvalRunPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/EvalRun" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.
    EvalResultPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/EvalResult" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    TestSet:
      value:
        suiteId: shop.refunds
        version: 1.0.0
        kind: judged
        caseCount: 2
        truncated: false
        createdAt: "2027-01-04T09:12:30.440Z"
    UnregisterTestSetResult:
      value:
        suiteId: shop.refunds
        version: 1.0.0
        unregistered: true
    ReinstateTestSetResult:
      value:
        suiteId: shop.refunds
        version: 1.0.0
        wasTombstoned: true
    EvalCase:
      value:
        caseId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        subject: { kind: agent, id: shop.support, version: 1.0.0 }
        input: { userMessage: "Can I still return it?" }
        output: { response: You have 10 days. }
        items:
          - key: answer
            "yes": 0
            "no": 1
            yesWeight: 0
            totalWeight: 1
            reasons:
              - { verdict: "no", reason: It gave the wrong refund period. }
    Proposal:
      value:
        id: 95e3a0c8-7d26-4b51-8f4a-c1b6d3e70928
        suiteId: shop.refunds
        suiteVersion: 1.0.0
        draft: Look up the refund period before you answer.
        hypothesis: The agent guesses the period.
        quotesCut: 0
        createdBy: user:admin
        createdAt: "2027-01-04T09:12:30.440Z"
    StartEvalRunResult:
      value: { runId: c47b2e19-08f5-4a63-9d2e-6b1f5a8c30d7 }
    RecordEvalResultsResult:
      value: { recorded: 1, erased: 1 }
    EvalResult:
      value:
        caseId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
        score: 1
        output: { response: You have 30 days. }
    EvalRun:
      value:
        runId: c47b2e19-08f5-4a63-9d2e-6b1f5a8c30d7
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        suiteId: shop.refunds
        suiteVersion: 1.0.0
        kind: judged
        candidate: { kind: agent, id: shop.support, version: 1.1.0 }
        status: completed
        dryRun: false
        startedAt: "2027-01-04T09:12:30.440Z"
        completedAt: "2027-01-04T09:12:30.440Z"
        result:
          summary:
            evalRunId: c47b2e19-08f5-4a63-9d2e-6b1f5a8c30d7
            status: completed
            completedAt: "2027-01-04T09:12:30.440Z"
            suite: { id: shop.refunds, version: 1.0.0 }
            candidate: { kind: agent, id: shop.support, version: 1.1.0 }
            cases: 1
            errors: 0
            stopped: 0
            erased: 1
            metrics: { baseline: 0, candidate: 1 }
          perCase:
            - caseId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
              baseline: 0
              score: 1
            - caseId: a18d6f42-c35b-4e07-b9a4-27e0c5d8f163
              erased: true
    TestSetPage:
      value:
        data:
          - suiteId: shop.refunds
            version: 1.0.0
            kind: judged
            caseCount: 2
            truncated: false
            createdAt: "2027-01-04T09:12:30.440Z"
        hasMore: false
    EvalCasePage:
      value:
        data:
          - caseId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
            subject: { kind: agent, id: shop.support, version: 1.0.0 }
            input: { userMessage: "Can I still return it?" }
            output: { response: You have 10 days. }
            items:
              - key: answer
                "yes": 0
                "no": 1
                yesWeight: 0
                totalWeight: 1
                reasons:
                  - { verdict: "no", reason: It gave the wrong refund period. }
        hasMore: false
    ProposalPage:
      value:
        data:
          - id: 95e3a0c8-7d26-4b51-8f4a-c1b6d3e70928
            suiteId: shop.refunds
            suiteVersion: 1.0.0
            draft: Look up the refund period before you answer.
            hypothesis: The agent guesses the period.
            quotesCut: 0
            createdBy: user:admin
            createdAt: "2027-01-04T09:12:30.440Z"
        hasMore: false
    EvalRunPage:
      value:
        data:
          - runId: c47b2e19-08f5-4a63-9d2e-6b1f5a8c30d7
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            suiteId: shop.refunds
            suiteVersion: 1.0.0
            kind: judged
            candidate: { kind: agent, id: shop.support, version: 1.1.0 }
            status: completed
            dryRun: false
            startedAt: "2027-01-04T09:12:30.440Z"
            completedAt: "2027-01-04T09:12:30.440Z"
            result:
              summary:
                evalRunId: c47b2e19-08f5-4a63-9d2e-6b1f5a8c30d7
                status: completed
                completedAt: "2027-01-04T09:12:30.440Z"
                suite: { id: shop.refunds, version: 1.0.0 }
                candidate: { kind: agent, id: shop.support, version: 1.1.0 }
                cases: 1
                errors: 0
                stopped: 0
                erased: 1
                metrics: { baseline: 0, candidate: 1 }
              perCase:
                - caseId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
                  baseline: 0
                  score: 1
                - caseId: a18d6f42-c35b-4e07-b9a4-27e0c5d8f163
                  erased: true
        hasMore: false
    EvalResultPage:
      value:
        data:
          - caseId: 71c09e4b-d3a6-48f2-a05d-e84b1c7f2960
            score: 1
            output: { response: You have 30 days. }
        hasMore: false
