paths:
  /v1/artifacts:
    post:
      operationId: artifacts.upload
      x-role: member
      tags: [Artifacts]
      summary: Store a file
      description: >-
        100 MiB at most. Give `ownerRunId` for a file that holds a person's data: an erasure finds it
        by that run alone.
      parameters:
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: { $ref: "#/components/schemas/UploadArtifactBody" }
            encoding:
              tags: { contentType: application/json }
      responses:
        "201":
          description: The file is stored.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Artifact" }
              examples:
                default: { $ref: "#/components/examples/Artifact" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "410": { $ref: common.yaml#/components/responses/Gone }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    get:
      operationId: artifacts.list
      x-role: member
      tags: [Artifacts]
      summary: List artifacts
      parameters:
        - name: ownerRunId
          in: query
          schema: { $ref: common.yaml#/components/schemas/RunId }
        - name: projectId
          in: query
          schema: { type: string, format: uuid }
        - name: tag
          in: query
          description: >-
            One tag, as `key=value`. Over plain HTTP, any number of `tag.<key>=<value>` parameters do
            the same.
          x-reference-only: true
          schema: { type: string, pattern: "=", x-dotted: true }
        - { $ref: common.yaml#/components/parameters/Limit }
        - { $ref: common.yaml#/components/parameters/Cursor }
      responses:
        "200":
          description: Artifacts that are not deleted, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ArtifactPage" }
              examples:
                default: { $ref: "#/components/examples/ArtifactPage" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

  /v1/artifacts/{blobId}:
    get:
      operationId: artifacts.download
      x-role: member
      tags: [Artifacts]
      summary: Download a file
      description: "`HEAD` gives the headers alone."
      parameters:
        - name: blobId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/BlobId" }
      responses:
        "200":
          description: The bytes, as an attachment, under the content type that they were stored with.
          headers:
            X-Kindgi-Blob-Hash:
              description: The SHA-256 of the bytes.
              schema: { type: string }
            X-Kindgi-Blob-Name:
              description: The name, URL-encoded.
              schema: { type: string }
          content:
            application/octet-stream:
              schema: { type: string, format: binary }
              example: hello
            "*/*":
              schema: { type: string, format: binary }
              example: hello
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }
    delete:
      operationId: artifacts.delete
      x-role: member
      tags: [Artifacts]
      summary: Delete an artifact
      description: >-
        It leaves lists and reads at once. Its bytes stay until a retention policy for `artifact` purges
        them.
      parameters:
        - name: blobId
          in: path
          required: true
          schema: { $ref: "#/components/schemas/BlobId" }
        - { $ref: common.yaml#/components/parameters/IdempotencyKey }
      responses:
        "200":
          description: The artifact is deleted.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DeleteArtifactResult" }
              examples:
                default: { $ref: "#/components/examples/DeleteArtifactResult" }
        "400": { $ref: common.yaml#/components/responses/BadInput }
        "401": { $ref: common.yaml#/components/responses/Unauthenticated }
        "404": { $ref: common.yaml#/components/responses/NotFound }
        "409": { $ref: common.yaml#/components/responses/Conflict }
        "413": { $ref: common.yaml#/components/responses/TooLarge }
        "500": { $ref: common.yaml#/components/responses/ServerError }
        "503": { $ref: common.yaml#/components/responses/Unavailable }

components:
  schemas:
    BlobId: { type: string, format: uuid, x-brand: true }
    ArtifactName: { type: string, minLength: 1, maxLength: 255 }
    ArtifactContentType:
      type: string
      maxLength: 255
      pattern: ^[\w!#$&^.+-]+/[\w!#$&^.+-]+( *;[ -~]*)?$
      description: A media type, as in `text/csv`.
    ArtifactTags:
      type: object
      additionalProperties: { type: string }
      description: 16 KiB of JSON at most.
    ArtifactHash:
      type: string
      pattern: ^[0-9a-fA-F]{64}$
      description: A SHA-256 in hex.
    UploadArtifactBody:
      type: object
      additionalProperties: false
      required: [file]
      properties:
        file: { type: string, format: binary }
        name:
          $ref: "#/components/schemas/ArtifactName"
          description: The file's own name unless given.
        contentType:
          $ref: "#/components/schemas/ArtifactContentType"
          description: The file's own type unless given.
        tags: { $ref: "#/components/schemas/ArtifactTags" }
        ownerRunId:
          $ref: common.yaml#/components/schemas/RunId
          description: An erasure that reaches this run deletes the artifact.
        projectId: { type: string, format: uuid }
        expectedHash:
          $ref: "#/components/schemas/ArtifactHash"
          description: Nothing is stored unless the bytes have this hash.
    Artifact:
      type: object
      required: [blobId, tenantId, name, contentType, size, hash, tags, createdAt]
      properties:
        blobId: { $ref: "#/components/schemas/BlobId" }
        tenantId: { type: string, format: uuid }
        name: { type: string }
        contentType: { type: string }
        size:
          type: integer
          description: In bytes.
        hash: { $ref: "#/components/schemas/ArtifactHash" }
        tags: { $ref: "#/components/schemas/ArtifactTags" }
        createdAt: { type: string, format: date-time }
        ownerRunId: { $ref: common.yaml#/components/schemas/RunId }
        projectId: { type: string, format: uuid }
        createdBy: { type: string }
    DeleteArtifactResult:
      type: object
      required: [blobId, deleted]
      properties:
        blobId: { $ref: "#/components/schemas/BlobId" }
        deleted:
          type: boolean
          description: False if it had been deleted before.
    ArtifactPage:
      type: object
      required: [data, hasMore]
      properties:
        data:
          type: array
          items: { $ref: "#/components/schemas/Artifact" }
        hasMore: { type: boolean }
        nextCursor:
          type: string
          description: Pass it back as `cursor` for the next page.

  examples:
    Artifact:
      value:
        blobId: 019b7e52-5e29-7d84-a1c6-38f0b9e4d257
        tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
        name: greeting.txt
        contentType: text/plain
        size: 5
        hash: 2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824
        tags: { purpose: example }
        createdAt: "2027-01-02T10:00:00.000Z"
    DeleteArtifactResult:
      value:
        blobId: 019b7e52-5e29-7d84-a1c6-38f0b9e4d257
        deleted: true
    ArtifactPage:
      value:
        data:
          - blobId: 019b7e52-5e29-7d84-a1c6-38f0b9e4d257
            tenantId: 8e2f6b10-4c9d-47a3-b5e1-7f0a3c6d9b28
            name: greeting.txt
            contentType: text/plain
            size: 5
            hash: 2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824
            tags: { purpose: example }
            createdAt: "2027-01-02T10:00:00.000Z"
        hasMore: false
