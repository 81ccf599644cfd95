import type { RegistryDomain } from '@kindgi/sdk/types';
import { revokeKeysOf } from '../access/tokens.ts';
import type { WriteContext } from '../http/handler.ts';

export interface Traits {
  versioned?: true;
  /** An entry may belong to an org, which is then not purged before it. */
  inOrg?: true;
  /** Its `spec` says where a value is kept, and must not hold it. */
  holdsNoValue?: true;
  /** The audit kinds of registering or reinstating an entry, and of unregistering it. */
  audited?: { added: string; removed: string };
  onUnregister?(context: WriteContext, id: string): Promise<unknown>;
}

export const TRAITS: Record<RegistryDomain, Traits> = {
  agent: { versioned: true },
  flow: { versioned: true },
  tool: { versioned: true },
  eval_suite: { versioned: true },
  guardrail: {},
  mcp_endpoint: { inOrg: true },
  env: { inOrg: true, audited: { added: 'env-set', removed: 'env-deleted' } },
  secret: { inOrg: true, holdsNoValue: true, audited: { added: 'secret-set', removed: 'secret-revoked' } },
  org: {},
  provider: {},
  service_account: {
    audited: { added: 'service-account-created', removed: 'service-account-unregistered' },
    onUnregister: (context, id) => revokeKeysOf(context, { kind: 'service-account', id }),
  },
};

export const REGISTRY_DOMAINS = Object.keys(TRAITS) as RegistryDomain[];
