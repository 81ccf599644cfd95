import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Confirm } from '../ui/confirm.tsx';
import { Badge, Empty, Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { OffNotice } from '../ui/notice.tsx';
import { Table } from '../ui/table.tsx';
import { coveredByCatchAll, domainName, policySentence } from '../words/domains.ts';
import { labelOf } from '../words/format.ts';
import { Conflicts } from './conflicts.tsx';
import { type Policies, type Rule, retire, ruleFor, usePolicies } from './rules.ts';

/** Retiring a policy can purge more, when a shorter one takes its place. */
function afterRetiring(rule: Rule, policies: Policies): string {
  if (ruleFor(policies, rule.domain) !== rule)
    return 'Another policy applies in its place already, so nothing else changes.';
  const rivals = policies.rules.filter((other) => other !== rule && other.domain === rule.domain);
  const catchAll = coveredByCatchAll(rule.domain) ? ruleFor(policies, '*') : undefined;
  const heirs = rivals.length > 0 ? rivals : catchAll ? [catchAll] : [];
  if (heirs.length === 0)
    return 'These records will then be kept, unless the server has a limit of its own for them.';
  const sentences = heirs.map(
    ({ id, graceSeconds }) => `“${policySentence(rule.domain, graceSeconds)}” (${id})`,
  );
  return `Another policy then takes over, also for what is already deleted: ${sentences.join(' or ')}`;
}

const Rules = ({ policies }: { policies: Policies }): ReactNode => (
  <Table
    label="Policies for deleted data"
    rows={policies.rules}
    keyOf={({ id }) => id}
    columns={{
      records: ({ domain, id, version }) => (
        <>
          <strong>{domainName(domain)}</strong>
          <small>
            {id}, version&nbsp;{version}
          </small>
        </>
      ),
      rule: (rule) => (
        <>
          {policySentence(rule.domain, rule.graceSeconds)}{' '}
          {ruleFor(policies, rule.domain) !== rule && <Badge tone="caution">Not applied</Badge>}
        </>
      ),
      actions: (rule) => (
        <div className="actions">
          {ruleFor(policies, rule.domain) === rule && (
            <Link className="button" href={`/policies/publish/deleted-data/${rule.domain}`}>
              Change
            </Link>
          )}
          <Confirm label="Retire…" title="Retire this policy?" confirm="Retire" run={() => retire(rule)}>
            <p>
              Every version of <code>{rule.id}</code> will be retired.
            </p>
            <p>{afterRetiring(rule, policies)}</p>
          </Confirm>
        </div>
      ),
    }}
  />
);

export const PoliciesPage = (): ReactNode => (
  <Page
    title="Policies"
    lead="How long deleted records are kept before they are purged for good."
    actions={
      <Link className="button solid" href="/policies/publish">
        Publish policy
      </Link>
    }
  >
    <Loaded query={usePolicies()}>
      {(policies) => (
        <>
          <Conflicts conflicts={policies.conflicts} />
          {policies.rules.length > 0 ? (
            <Rules policies={policies} />
          ) : (
            <Empty icon="rules" title="No policies for deleted data yet">
              Until you publish one, a deleted record is hidden but stays stored.
            </Empty>
          )}
          {policies.others.length > 0 && (
            <Table
              label="Other policies"
              rows={policies.others}
              keyOf={({ id }) => id}
              columns={{
                otherPolicy: ({ id, version }) => `${id}, version ${version}`,
                kind: ({ kind }) => labelOf(kind),
                appliedBy: () => 'Your app',
              }}
            />
          )}
          <OffNotice feature="sweepScheduled" />
        </>
      )}
    </Loaded>
  </Page>
);
