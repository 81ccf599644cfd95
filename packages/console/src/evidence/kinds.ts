import { labelOf } from '../words/format.ts';

export const KIND_NAMES: Record<string, string> = {
  'erasure-requested': 'Erasure started',
  'erasure-completed': 'Erasure completed',
  'legal-hold-changed': 'Legal hold set or lifted',
  'retention:purge': 'Records purged',
  'hitl-decision': 'Review or approval decided',
  'authz-decision': 'Access checked',
  'run-outcome': 'Run finished',
  'guardrail-violation': 'Guardrail triggered',
  'api-key-minted': 'API key made',
  'api-key-revoked': 'API key revoked',
  'person-added': 'Staff member added',
  'person-granted': 'Staff member given access',
  'person-ungranted': 'Staff member’s access removed',
};

export const kindName = (kind: string): string =>
  Object.hasOwn(KIND_NAMES, kind) ? (KIND_NAMES[kind] as string) : labelOf(kind);
