import type { ReplayErasuresResult } from '@kindgi/sdk';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { kindgi, PATIENTLY } from '../api/client.ts';
import { downloadJson } from '../api/download.ts';
import { useSetup } from '../api/queries.ts';
import { Action } from '../ui/action.tsx';
import { ConfirmDialog } from '../ui/confirm.tsx';
import { Field } from '../ui/field.tsx';
import { Card } from '../ui/layout.tsx';
import { Notice, OffNotice } from '../ui/notice.tsx';
import { count } from '../words/format.ts';
import { Sentences } from './counts.tsx';
import { readLedgerFile } from './ledger-file.ts';
import { ErasuresSection } from './parts.tsx';

function Replayed({
  result: { replayed, restored, unmatched },
}: {
  result: ReplayErasuresResult;
}): ReactNode {
  const unmatchedFor = (why: string): number => unmatched.filter(({ reason }) => reason === why).length;
  const lines: [number, string][] = [
    [replayed.length, 'found data again, which is now being erased.'],
    [restored.length, 'had nothing left to clear.'],
    [
      unmatchedFor('no-keyed-hash'),
      'can’t be matched, as the server had no ledger key then. Erase those people again by their ids.',
    ],
    [
      unmatchedFor('unknown-key'),
      'can’t be matched, as the ledger key or the tenant is a different one. Those people may still be stored.',
    ],
  ];
  return (
    <Notice
      tone={unmatched.length > 0 ? 'bad' : 'good'}
      title={unmatched.length > 0 ? 'Some erasures were not repeated' : 'The ledger was replayed'}
    >
      <Sentences
        items={lines.flatMap(([amount, text]) => (amount > 0 ? `${count(amount, 'erasure')} ${text}` : []))}
      />
      {replayed.length > 0 && <Link href="/erasures">Follow them in the list</Link>}
    </Notice>
  );
}

export function LedgerPage(): ReactNode {
  const setup = useSetup().data;
  const [file, setFile] = useState<File>();
  const [result, setResult] = useState<ReplayErasuresResult>();
  return (
    <ErasuresSection>
      <OffNotice feature="replayable" />
      <OffNotice feature="ledgered" />
      {setup?.ledgerProblem && (
        <Notice tone="bad" title="The automatic ledger has a problem">
          <p>{setup.ledgerProblem}</p>
        </Notice>
      )}
      {setup?.ledgered && !setup.ledgerProblem && (
        <Notice tone="good" title="The automatic ledger is on">
          <p>
            After a backup is restored, the server repeats every erasure by itself. An export is a spare copy.
          </p>
        </Notice>
      )}
      <div className="pair">
        <Card title="Export the ledger">
          <p className="muted">
            The ledger lists every erasure, and names nobody. Keep a recent copy away from this server.
          </p>
          <div className="actions">
            <Action
              label="Export"
              run={async () =>
                downloadJson('erasure-ledger', { erasures: await kindgi.memory.erasures.export(PATIENTLY) })
              }
            />
          </div>
        </Card>
        <Card title="Replay a ledger">
          <p className="muted">
            A restored backup brings erased people back. Replaying your copy erases them again.
          </p>
          <Field label="Ledger file">
            {(field) => (
              <input
                {...field}
                type="file"
                accept=".json"
                onChange={({ target }) => {
                  setResult(undefined);
                  setFile(target.files?.[0]);
                  // Or choosing the same file again would do nothing.
                  target.value = '';
                }}
              />
            )}
          </Field>
        </Card>
      </div>
      {result && <Replayed result={result} />}
      {file && (
        <ConfirmDialog
          title="Replay this ledger?"
          confirm="Replay"
          check={() => readLedgerFile(file)}
          possible={(entries) => entries.length > 0}
          run={async (entries) => setResult(await kindgi.memory.erasures.replay(entries, PATIENTLY))}
          onClose={() => setFile(undefined)}
        >
          {(entries) => (
            <p>
              <bdi>{file.name}</bdi> lists {count(entries.length, 'erasure')}. Whatever they erased that has
              come back will be erased again, for good. Data that a person added after their erasure stays.
            </p>
          )}
        </ConfirmDialog>
      )}
    </ErasuresSection>
  );
}
