paths:
  /v1/export-signing-keys:
    get:
      operationId: exportSigningKeys.list
      x-role: member
      tags: [Compliance]
      summary: List the keys that verify exports and receipts
      responses:
        "200":
          description: The active key, then the retired ones.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ExportSigningKeyList" }
              examples:
                default: { $ref: "#/components/examples/ExportSigningKeyList" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    SigningAlgorithm:
      type: string
      enum: [ed25519, ecdsa-p256-sha256]
    ExportSigningKey:
      type: object
      required: [keyId, algorithm, publicKeyPem, fingerprint, active]
      properties:
        keyId: { type: string }
        algorithm: { $ref: "#/components/schemas/SigningAlgorithm" }
        publicKeyPem: { type: string }
        fingerprint:
          type: string
          description: "`sha256:` and the hex digest of the key's SPKI bytes."
        active:
          type: boolean
          description: It signs now. A retired key only verifies.
    ExportSigningKeyList:
      type: object
      required: [data]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/ExportSigningKey" }
    SignedBundle:
      description: >-
        A document and its signature. The signature covers `bundle` alone, so read the facts from there.
      type: object
      required:
        - tenantId
        - kind
        - bundle
        - bundleSchemaVersion
        - algorithm
        - signingKeyId
        - signature
        - publicKey
        - canonicalization
        - exportedAt
      properties:
        tenantId: { type: string, format: uuid }
        kind:
          type: string
          enum: [compliance, erasure-receipt]
        bundle:
          type: string
          description: The signed bytes in base64. They are compact JSON with sorted keys, in UTF-8.
        bundleSchemaVersion: { type: string }
        algorithm: { $ref: "#/components/schemas/SigningAlgorithm" }
        signingKeyId: { type: string }
        signature:
          type: string
          description: 64 bytes in base64. For ECDSA they are r, then s.
        publicKey:
          type: string
          description: SPKI in PEM. Trust it only if you already know it as the server's.
        canonicalization:
          type: string
          enum: [sorted-key-json]
        exportedAt: { type: string, format: date-time }

  examples:
    ExportSigningKeyList:
      value:
        data:
          - keyId: ex_ab9cf29ab1c1a34a
            algorithm: ed25519
            publicKeyPem: >
              -----BEGIN PUBLIC KEY-----

              MCowBQYDK2VwAyEAsZrXiZuioGdniHgOsdnu612yg60IiaxKMeEJl5rYAhQ=

              -----END PUBLIC KEY-----
            fingerprint: sha256:ab9cf29ab1c1a34a184737732e22062050d0ada799fbec69d47ffa71d735028e
            active: true
    SignedBundle:
      value:
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        kind: compliance
        bundle: eyJidW5kbGVTY2hlbWFWZXJzaW9uIjoiMS4wLjAiLCJleHBvcnRlZEF0IjoiMjAyNy0wMS0wMlQxMDowMDowMC4wMDBaIiwiZmlsdGVyIjp7ImV2aWRlbmNlS2luZCI6ImhpdGwtZGVjaXNpb24ifSwicmVjb3JkQ291bnQiOjAsInJlY29yZHMiOltdLCJ0ZW5hbnRJZCI6IjhlMmY2YjEwLTRjOWQtNDdhMy1iNWUxLTdmMGEzYzZkOWIyOCJ9
        bundleSchemaVersion: 1.0.0
        algorithm: ed25519
        signingKeyId: ex_ab9cf29ab1c1a34a
        signature: 0IZj6evhiwkWddMvFJRZumom/othPmTmW84NELMkyX3zWMV7xQ47M3BhyYszTK8EgGFp+VhLLzkRLP8GRTGNCg==
        publicKey: >
          -----BEGIN PUBLIC KEY-----

          MCowBQYDK2VwAyEAsZrXiZuioGdniHgOsdnu612yg60IiaxKMeEJl5rYAhQ=

          -----END PUBLIC KEY-----
        canonicalization: sorted-key-json
        exportedAt: "2027-01-02T10:00:00.000Z"
