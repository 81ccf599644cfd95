import { createClassifier, type KindPolicy } from './classifier.ts';

/** The first kind has the policy, and the others name it. */
const family = (retention: KindPolicy['retention'], first: string, ...others: string[]): object => ({
  [first]: { retention, signed: true, exportable: true },
  ...Object.fromEntries(others.map((kind) => [kind, first])),
});

const HELD = { legalHold: true };

export const shippedClassifier = createClassifier({
  version: 1,
  default: { retention: { kept: true }, signed: false, exportable: false },
  byKind: {
    ...family({ days: 90, onDenyDays: 365 }, 'authz-decision'),
    ...family({ days: 730 }, 'run-outcome', 'guardrail-violation', 'env-set', 'env-deleted'),
    ...family(HELD, 'hitl-decision'),
    ...family(
      HELD,
      'secret-set',
      'secret-rotated',
      'secret-rotation',
      'secret-rotation-started',
      'secret-rotation-failed',
      'secret-revoked',
      'secret-hard-revoked',
    ),
    ...family(HELD, 'api-key-minted', 'api-key-revoked'),
    ...family(
      HELD,
      'service-account-created',
      'service-account-granted',
      'service-account-ungranted',
      'service-account-unregistered',
    ),
    ...family(HELD, 'person-added', 'person-granted', 'person-ungranted'),
    ...family(
      { kept: true },
      'erasure-requested',
      'erasure-completed',
      'legal-hold-changed',
      'retention:purge',
      'policy-published',
      'policy-unregistered',
      'policy-reinstated',
      'config-change',
      'authn-event',
      'export-signed',
    ),
  },
});
