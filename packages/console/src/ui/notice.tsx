import type { DoctorReport } from '@kindgi/sdk';
import type { ReactNode } from 'react';
import { useSetup } from '../api/queries.ts';
import { explain } from '../words/errors.ts';
import { Icon, type IconName } from './icon.tsx';
import type { Tone } from './layout.tsx';

const ICONS: Record<Tone, IconName> = {
  neutral: 'info',
  busy: 'info',
  good: 'check',
  caution: 'alert',
  bad: 'alert',
};

interface NoticeProps {
  tone?: Tone;
  title?: string;
  children?: ReactNode;
}

export const Notice = ({ tone = 'neutral', title, children }: NoticeProps): ReactNode => (
  <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
    <Icon name={ICONS[tone]} />
    <div>
      {title && <strong>{title}</strong>}
      {children}
    </div>
  </div>
);

export const Problem = ({ error, children }: { error: unknown; children?: ReactNode }): ReactNode =>
  error ? (
    <Notice tone="bad">
      <p>{explain(error)}</p>
      {children}
    </Notice>
  ) : null;

const WHEN_OFF = {
  compliance: [
    'Compliance is off',
    'Events are still recorded, but can’t be listed or exported here.',
    'KINDGI_COMPLIANCE_CLASSIFIER',
  ],
  sweepScheduled: [
    'The purge schedule is off',
    'What is due stays until someone purges it.',
    'KINDGI_RETENTION_SWEEP_INTERVAL_MS',
  ],
  ledgered: [
    'The automatic ledger is off',
    'Restoring a backup would bring erased people back, until you replay a ledger that you exported.',
    'KINDGI_ERASURE_LEDGER_EXPORT',
  ],
  replayable: [
    'The ledger has no key',
    'Erasures still work, but can’t be looked up, or repeated after a backup is restored.',
    'KINDGI_ERASURE_LEDGER_KEY',
  ],
  signed: ['Signing is off', 'There are no receipts and no signed exports.', 'KINDGI_EXPORT_SIGNING_KEY'],
} satisfies Partial<Record<keyof DoctorReport, [title: string, effect: string, setting: string]>>;

/** Says so when a feature of the server is off, and names its setting. */
export function OffNotice({ feature }: { feature: keyof typeof WHEN_OFF }): ReactNode {
  const [title, effect, setting] = WHEN_OFF[feature];
  return (
    useSetup().data?.[feature] === false && (
      <Notice title={title}>
        <p>
          {effect} Whoever runs this server can set <code>{setting}</code>.
        </p>
      </Notice>
    )
  );
}
