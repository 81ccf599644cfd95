/** These state what the server itself did. An auditor must be able to rely on that. */
export const SERVER_KINDS = [
  'authz-decision',
  'run-outcome',
  'erasure-requested',
  'erasure-completed',
  'legal-hold-changed',
  'retention:purge',
  'export-signed',
];

/** The kinds that a Kindgi runtime or this server knows by name. An app may use any other. */
export const BUILT_IN_KINDS = [
  ...SERVER_KINDS,
  ...`hitl-decision guardrail-violation env-set env-deleted env-resolved
    secret-set secret-rotated secret-rotation secret-rotation-started secret-rotation-failed secret-revoked
    secret-hard-revoked secret-resolved api-key-minted api-key-revoked service-account-created
    service-account-granted service-account-ungranted service-account-unregistered person-added person-granted
    person-ungranted access-event policy-decision config-change incident-event eval-run approval-completed
    data-retention-action authn-event model-invocation pack-install pack-upgrade pack-uninstall
    wait-token-completed wait-token-discarded agent-promotion agent-promotion-refused agent-rollback
    agent-live-unpinned agent-live-pin-inactive trigger-owner-set trigger-tools-allowed-unattended-set
    trigger-changed-for-owner environment-order-set deployment-promoted
    policy-published policy-unregistered policy-reinstated`.split(/\s+/),
];
