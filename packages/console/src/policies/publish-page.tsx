import type { RetentionDomain } from '@kindgi/sdk';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { refresh, useSetup } from '../api/queries.ts';
import { Field, Form } from '../ui/field.tsx';
import { Icon } from '../ui/icon.tsx';
import { Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice, Problem } from '../ui/notice.tsx';
import { DOMAINS, FOREVER, graceName, policySentence } from '../words/domains.ts';
import { DAY_SECONDS } from '../words/format.ts';
import { Conflicts } from './conflicts.tsx';
import { type Policies, publish, ruleFor, usePolicies } from './rules.ts';

const GRACES = [0, 1, 7, 30, 90, 365].map((days) => days * DAY_SECONDS);
const USUAL_GRACE = 30 * DAY_SECONDS;
const MAX_DAYS = 365_250;
const OTHER = 'other';

export const PolicyKindPage = (): ReactNode => (
  <Page title="Publish policy" back={['Policies', '/policies']} lead="What is the policy about?">
    <Link className="card option" href="/policies/publish/deleted-data">
      <Icon name="bin" />
      <span>
        <strong>Deleted data</strong>
        <small>How long deleted records are kept before they are purged for good</small>
      </span>
    </Link>
    <p className="muted">
      Policies for model routing, tool errors and approvals belong to your app, and its developers publish
      them through the API.
    </p>
  </Page>
);

function RunsCaution({ domain, policies }: { domain: RetentionDomain; policies: Policies }): ReactNode {
  if (domain !== 'run' && domain !== '*') return null;
  const own = domain === '*' && ruleFor(policies, 'run');
  if (own)
    return (
      <Notice title="Finished runs have a policy of their own">
        <p>{policySentence('run', own.graceSeconds)} If that policy is retired, this one will purge them.</p>
      </Notice>
    );
  return (
    <Notice tone="caution" title="This purges finished runs, though nobody deleted them">
      <p>
        A run’s time counts from when it finished, and its input, answer and steps all go.
        {domain === '*' && ' To keep runs, first publish “Keep forever” for Deleted runs.'}
      </p>
    </Notice>
  );
}

function PolicyForm({ policies, first }: { policies: Policies; first: RetentionDomain }): ReactNode {
  const [, navigate] = useLocation();
  const scheduled = useSetup().data?.sweepScheduled !== false;
  const [domain, setDomain] = useState(first);
  const [picked, setPicked] = useState<string>();
  const [days, setDays] = useState('60');
  const current = ruleFor(policies, domain);
  const usual = current?.graceSeconds ?? USUAL_GRACE;
  const choice = picked ?? String(usual);
  const grace = choice === OTHER ? Number(days) * DAY_SECONDS : Number(choice);
  const valid = choice !== OTHER || /^[1-9]\d*$/.test(days);
  const graces = new Set([
    ...[...GRACES, usual].filter((seconds) => seconds !== FOREVER).sort((a, b) => a - b),
    FOREVER,
  ]);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => publish(current, domain, grace).then(refresh),
    onSuccess: () => navigate('/policies'),
  });
  const ready = valid && !isPending && grace !== current?.graceSeconds;
  return (
    <Form className="card" onSubmit={() => ready && mutate()}>
      <div className="fields">
        <Field label="Which records" hint={DOMAINS[domain][1]}>
          {(field) => (
            <select
              {...field}
              value={domain}
              onChange={({ target }) => setDomain(target.value as RetentionDomain)}
            >
              {Object.entries(DOMAINS).map(([value, [name]]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label="How long to keep them">
          {(field) => (
            <select {...field} value={choice} onChange={({ target }) => setPicked(target.value)}>
              {[...graces].map((seconds) => (
                <option key={seconds} value={seconds}>
                  {graceName(seconds)}
                </option>
              ))}
              <option value={OTHER}>Another number of days…</option>
            </select>
          )}
        </Field>
        {choice === OTHER && (
          <Field label="Days">
            {(field) => (
              <input
                {...field}
                type="number"
                min={1}
                max={MAX_DAYS}
                required
                value={days}
                onChange={({ target }) => setDays(target.value)}
              />
            )}
          </Field>
        )}
      </div>
      <div className="sentence" role="status">
        <small>The policy will say</small>
        <p className="says">{valid ? policySentence(domain, grace) : 'Give a whole number of days.'}</p>
        {current && (
          <small>
            It replaces version {current.version} of {current.id}: “
            {policySentence(domain, current.graceSeconds)}”
          </small>
        )}
      </div>
      {grace !== FOREVER && (
        <>
          <RunsCaution domain={domain} policies={policies} />
          <p className="muted">
            It also covers the records that are already there.{' '}
            {scheduled
              ? 'The server purges those that are due on its schedule, without asking again.'
              : 'They go when someone next purges what is due.'}
          </p>
        </>
      )}
      <Problem error={error} />
      <div className="actions">
        <button type="submit" className="solid" aria-disabled={!ready}>
          {current ? 'Publish next version' : 'Publish'}
        </button>
        <Link className="button quiet" href="/policies">
          Cancel
        </Link>
      </div>
    </Form>
  );
}

export const PublishPage = ({ domain = '*' }: { domain?: string }): ReactNode => (
  <Page
    title="Policy for deleted data"
    back={['Policies', '/policies']}
    lead="A deleted record is hidden at once. This decides when it is purged, and can no longer be brought back."
  >
    <Loaded query={usePolicies()}>
      {(policies) => (
        <>
          <Conflicts conflicts={policies.conflicts} />
          <PolicyForm
            key={domain}
            policies={policies}
            first={Object.hasOwn(DOMAINS, domain) ? (domain as RetentionDomain) : '*'}
          />
        </>
      )}
    </Loaded>
  </Page>
);
