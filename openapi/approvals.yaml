paths:
  /v1/approvals:
    get:
      operationId: approvals.list
      x-role: admin
      tags: [Approvals]
      summary: List approvals
      parameters:
        - name: status
          in: query
          schema: { $ref: "#/components/schemas/ApprovalStatus" }
        - name: subjectKind
          in: query
          x-reference-only: true
          schema: { type: string, minLength: 1, maxLength: 256 }
        - name: waitTokenId
          in: query
          schema: { type: string, format: uuid }
        - name: createdAfter
          in: query
          schema: { type: string, format: date-time }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Approvals, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ApprovalPage" }
              examples:
                default: { $ref: "#/components/examples/ApprovalPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/approvals/{approvalId}:
    get:
      operationId: approvals.get
      x-role: admin
      tags: [Approvals]
      summary: Get an approval
      parameters:
        - name: approvalId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ApprovalId }
      responses:
        "200":
          description: The approval.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Approval" }
              examples:
                default: { $ref: "#/components/examples/Approval" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/approvals/{approvalId}/fact:
    get:
      operationId: approvals.fact
      x-role: admin
      x-reference-only: true
      tags: [Approvals]
      summary: Read the fact under review
      description: Every other read hides it until the review is approved.
      parameters:
        - name: approvalId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ApprovalId }
      responses:
        "200":
          description: The fact.
          content:
            application/json:
              schema: { $ref: facts.yaml#/components/schemas/Fact }
              examples:
                default: { $ref: facts.yaml#/components/examples/Fact }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "403": { $ref: common.yaml#/components/responses/PermissionDenied }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/approvals/{approvalId}/complete:
    post:
      operationId: approvals.complete
      x-sdk-method: approvals.decide
      x-role: admin
      tags: [Approvals]
      summary: Decide an approval
      description: >-
        A run that waited for it can then resume. Approving a fact's review shows the fact again; rejecting
        starts an erasure of it.
      parameters:
        - name: approvalId
          in: path
          required: true
          schema: { $ref: common.yaml#/components/schemas/ApprovalId }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CompleteApprovalBody" }
      responses:
        "200":
          description: The decided approval.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CompleteApprovalResult" }
              examples:
                default: { $ref: "#/components/examples/CompleteApprovalResult" }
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
    ApprovalStatus:
      type: string
      enum:
        - pending
        - assigned
        - in_review
        - approved
        - rejected
        - escalated
        - expired
        - withdrawn
    ApprovalVerdict:
      type: string
      enum: [approve, reject, withdraw]
    ApprovalDecision:
      type: object
      required: [decision, reviewerId, reviewerRoleAtDecision, decidedAt]
      properties:
        id: { type: string, format: uuid }
        approvalId: { $ref: common.yaml#/components/schemas/ApprovalId }
        decision: { $ref: "#/components/schemas/ApprovalVerdict" }
        reviewerId: { type: string }
        reviewerRoleAtDecision: { type: string }
        decidedBy: { type: string }
        decidedAt: { type: string, format: date-time }
        rationale: { type: string }
    RunRef:
      type: object
      required: [runId]
      properties:
        runId: { $ref: common.yaml#/components/schemas/RunId }
    Approval:
      type: object
      required:
        - id
        - tenantId
        - subjectKind
        - subjectRef
        - requiredRole
        - status
        - createdAt
        - updatedAt
      properties:
        id: { $ref: common.yaml#/components/schemas/ApprovalId }
        tenantId: { type: string, format: uuid }
        subjectKind:
          type: string
          description: "`memory-fact` for the review of a fact that was written from erased words."
        subjectRef:
          type: object
          additionalProperties: true
          description: What is to be decided. Empty once erased.
        title: { type: string }
        requiredRole:
          type: string
          enum: [standard, senior, admin]
        status: { $ref: "#/components/schemas/ApprovalStatus" }
        provenanceRef: { $ref: "#/components/schemas/RunRef" }
        waitTokenId: { type: string, format: uuid }
        requestedBy: { type: string }
        decision: { $ref: "#/components/schemas/ApprovalDecision" }
        withdrawnBecause:
          type: string
          enum: [run-cancelled, run-ended]
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
        decidedAt: { type: string, format: date-time }
    CompleteApprovalBody:
      type: object
      additionalProperties: false
      required: [decision]
      properties:
        decision: { $ref: "#/components/schemas/ApprovalVerdict" }
        rationale: { type: string, maxLength: 20000 }
        value:
          description: Given to the run when it resumes.
    CompleteApprovalResult:
      type: object
      required: [kind, approval, decision, waitpointResolved]
      properties:
        kind:
          type: string
          enum: [terminal]
        approval: { $ref: "#/components/schemas/Approval" }
        decision: { $ref: "#/components/schemas/ApprovalDecision" }
        waitpointResolved: { type: boolean }
    ApprovalPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Approval" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    Approval:
      value:
        id: e90a4c71-6b25-4f3d-91c8-05d7b2e6f4a3
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        subjectKind: tool-call:pending
        subjectRef:
          toolId: refund
          arguments: { order: 5512 }
        title: Refund an order
        requiredRole: admin
        status: pending
        createdAt: "2027-01-03T16:40:10.004Z"
        updatedAt: "2027-01-03T16:40:10.004Z"
    CompleteApprovalResult:
      value:
        kind: terminal
        approval:
          id: e90a4c71-6b25-4f3d-91c8-05d7b2e6f4a3
          tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
          subjectKind: tool-call:pending
          subjectRef:
            toolId: refund
            arguments: { order: 5512 }
          title: Refund an order
          requiredRole: admin
          status: approved
          createdAt: "2027-01-03T16:40:10.004Z"
          updatedAt: "2027-01-03T16:40:10.004Z"
        decision:
          id: e90a4c71-6b25-4f3d-91c8-05d7b2e6f4a3
          approvalId: e90a4c71-6b25-4f3d-91c8-05d7b2e6f4a3
          decision: approve
          reviewerId: 0b9c4e6a-71d3-4f28-a5c0-92e8d1f3b647
          reviewerRoleAtDecision: admin
          decidedAt: "2027-01-03T16:52:30.918Z"
        waitpointResolved: true
    ApprovalPage:
      value:
        data:
          - id: e90a4c71-6b25-4f3d-91c8-05d7b2e6f4a3
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            subjectKind: tool-call:pending
            subjectRef:
              toolId: refund
              arguments: { order: 5512 }
            title: Refund an order
            requiredRole: admin
            status: pending
            createdAt: "2027-01-03T16:40:10.004Z"
            updatedAt: "2027-01-03T16:40:10.004Z"
        hasMore: false
