import type { RetentionDomain, RetentionPolicyConflict } from '@kindgi/sdk';
import { command, type Definition, group, listCommand } from '../core/command.ts';
import { Failure } from '../core/failure.ts';
import { one, toggle } from '../core/flags.ts';
import { tell } from '../core/output.ts';
import { sweepAll } from '../retention/sweep.ts';

const domain = one('--domain <domain>', 'only one, such as run or memory', (name) => name as RetentionDomain);

function warnOfConflicts(conflicts: RetentionPolicyConflict[] = []): void {
  for (const { domain, policyIds, appliedPolicyId } of conflicts)
    tell(
      `Warning [policy-conflict]: ${policyIds.join(', ')} all cover ${domain}. ${appliedPolicyId} applies, so unregister the others.`,
    );
}

export const retention: Definition = group('retention', 'deleted records, and their purge', [
  listCommand('scheduled', 'list the deleted records that will be purged; --limit counts per domain', {
    flags: { domain, pastGraceOnly: toggle('--past-grace-only', 'only what a sweep would purge now') },
    run({ kindgi, flags, progress }) {
      const page = kindgi.retention.scheduled(flags);
      page.then(
        ({ conflicts, unpolicedDomains }) => {
          warnOfConflicts(conflicts);
          if (unpolicedDomains.length > 0)
            progress(`No policy, so never purged: ${unpolicedDomains.join(', ')}`);
        },
        // The page's own reader reports it.
        () => {},
      );
      return page;
    },
    columns: {
      DOMAIN: (record) => record.domain,
      ID: (record) => record.id,
      NAME: (record) => record.label,
      DELETED: (record) => record.unregisteredAt,
      PURGE: (record) => record.purgeAt,
      DUE: (record) => (record.waitsForDependants ? 'waits' : record.pastGrace ? 'yes' : 'no'),
      BY: (record) => (record.limitApplied ? 'server limit' : `${record.policyId}@${record.policyVersion}`),
    },
  }),
  command('sweep', 'purge every record that is past its grace; this cannot be undone', {
    flags: { domain },
    async run({ kindgi, flags, progress }) {
      const result = await sweepAll(kindgi, flags.domain, progress);
      warnOfConflicts(result.conflicts);
      if (result.perDomain.length === 0)
        progress(`No policy purges ${flags.domain ?? 'any domain'}. \`kindgi policies publish\` makes one.`);
      const stuck = result.perDomain.flatMap(({ domain, remaining }) =>
        remaining ? `${domain} ${remaining}` : [],
      );
      if (stuck.length === 0) return result;
      throw new Failure(
        'sweep-incomplete',
        `Records that are due could not be purged: ${stuck.join(', ')}. \`kindgi retention scheduled --past-grace-only\` lists them, and each failure has a retention:purge audit event.`,
        result,
      );
    },
  }),
]);
