import type { RetentionPolicyConflict } from '@kindgi/sdk';
import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';
import { domainName } from '../words/domains.ts';

export const Conflicts = ({ conflicts = [] }: { conflicts?: RetentionPolicyConflict[] }): ReactNode =>
  conflicts.map(({ domain, policyIds, appliedPolicyId }) => (
    <Notice key={domain} tone="caution" title={`${policyIds.length} policies cover “${domainName(domain)}”`}>
      <p>
        Only <code>{appliedPolicyId}</code> applies. Retire{' '}
        <code>{policyIds.filter((id) => id !== appliedPolicyId).join(', ')}</code>, so that nobody relies on
        the wrong one.
      </p>
    </Notice>
  ));
