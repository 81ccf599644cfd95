extends:
  - recommended-strict
rules:
  no-invalid-media-type-examples:
    severity: error
    allowAdditionalProperties: true
telemetry: off
