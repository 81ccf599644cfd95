paths:
  /health:
    get:
      operationId: probes.health
      x-role: public
      tags: [Probes]
      summary: Check that the process is up
      security: []
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              examples:
                default: { $ref: "#/components/examples/Health" }
        "400": { $ref: common.yaml#/components/responses/BadInput }

  /ready:
    get:
      operationId: probes.ready
      x-role: public
      tags: [Probes]
      summary: Check that the server can serve
      security: []
      responses:
        "200":
          description: It can.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Readiness" }
              examples:
                default: { $ref: "#/components/examples/Readiness" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "503":
          description: The database gave no answer in two seconds, or is `unchecked`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Readiness" }
              example: { ok: false, database: unreachable }

components:
  schemas:
    Health:
      type: object
      required: [ok]
      properties:
        ok: { type: boolean }
    Readiness:
      type: object
      required: [ok, database]
      properties:
        ok: { type: boolean }
        database:
          type: string
          enum: [ok, unreachable, unchecked]
          description: "`unchecked`: it may have been restored, and has not yet been checked against the erasure ledger."
        erasures:
          type: string
          enum: [replayable, unreplayable]
          description: Whether the server has a ledger key.
        passive:
          type: boolean
          const: true
          description: It does no background work.

  examples:
    Health:
      value: { ok: true }
    Readiness:
      value: { ok: true, database: ok, erasures: replayable }
