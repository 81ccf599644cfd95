import type { Policy, PolicyKind, RetentionDomain } from '@kindgi/sdk';
import { command, type Definition, group, listCommand } from '../core/command.ts';
import { one, required, text, toggle } from '../core/flags.ts';
import { type Columns, tell } from '../core/output.ts';
import { FOREVER, formatGrace, GRACE_FORMS, parseGrace } from '../retention/grace.ts';
import { publishGrace, retentionOf, versionsOf } from '../retention/policy-versions.ts';

function graceOf(policy: Policy): string | undefined {
  const spec = retentionOf(policy);
  return spec && formatGrace(spec.graceSeconds);
}

const columns: Columns<Policy> = {
  ID: (policy) => policy.id,
  VERSION: (policy) => policy.version,
  KIND: (policy) => policy.kind,
  DOMAIN: (policy) => retentionOf(policy)?.domain,
  GRACE: graceOf,
  UNREGISTERED: (policy) => policy.unregisteredAt,
};

export const policies: Definition = group('policies', 'how long deleted records are kept', [
  command('publish', "set a domain's grace, as the next version of its policy", {
    flags: {
      domain: required(
        one(
          '--domain <domain>',
          "such as run, memory or conversation; '*' is the default",
          (name) => name as RetentionDomain,
        ),
      ),
      graceSeconds: required(one('--grace <time>', GRACE_FORMS, parseGrace)),
      id: text('--id <id>', "else the domain's present policy, else retention.<domain>"),
      version: text('--version <version>', 'else the next minor version'),
      description: text('--description <text>', 'why'),
    },
    async run({ kindgi, flags }) {
      const result = await publishGrace(kindgi, flags);
      if (flags.domain === '*' && flags.graceSeconds !== FOREVER)
        tell(
          'Warning [covers-runs]: unless `run` has a policy of its own, this purges finished runs too. To keep them: kindgi policies publish --domain=run --grace=forever',
        );
      return result;
    },
  }),
  listCommand('list', 'list policies, each at the version that applies', {
    flags: {
      kind: one('--kind <kind>', 'only those of a kind, such as retention', (name) => name as PolicyKind),
      name: text('--name <prefix>', 'only ids that start with this'),
      includeRetired: toggle('--include-retired', 'also those with no active version'),
    },
    run: ({ kindgi, flags }) => kindgi.policies.list(flags),
    columns,
  }),
  command('get <policy-id>', 'show a policy', {
    flags: { version: text('--version <version>', 'else the one that applies') },
    run: ({ kindgi: { policies }, flags: { version } }, id) =>
      version ? policies.versions.get(id, version) : policies.get(id),
  }),
  listCommand('versions <policy-id>', 'list its versions, also the unregistered ones', {
    flags: {},
    run: ({ kindgi, flags }, id) => kindgi.policies.versions.list(id, { ...flags, includeTombstoned: true }),
    columns,
  }),
  command('unregister <policy-id>', 'retire a policy, or one version of it', {
    flags: { version: text('--version <version>', 'only this one; the next highest then applies') },
    async run({ kindgi, flags }, id) {
      const active = (await versionsOf(kindgi, id)).filter(({ unregisteredAt }) => !unregisteredAt);
      // Lowest first, so that an earlier, shorter grace never applies in between.
      const unregistered = flags.version ? [flags.version] : active.map(({ version }) => version).reverse();
      for (const version of unregistered) await kindgi.policies.versions.unregister(id, version);
      const next = active.find(({ version }) => !unregistered.includes(version));
      return { policyId: id, unregistered, applies: next && { version: next.version, grace: graceOf(next) } };
    },
  }),
  command('reinstate <policy-id>', 'bring back a retired version', {
    flags: { version: text('--version <version>', 'else the highest') },
    async run({ kindgi, flags }, id) {
      const version = flags.version ?? (await versionsOf(kindgi, id))[0]?.version ?? '';
      return kindgi.policies.versions.reinstate(id, version);
    },
  }),
]);
