import type { LedgerEntry, SignedBundle } from '@kindgi/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { kindgi } from '../api/client.ts';
import { downloadJson } from '../api/download.ts';
import { Details, Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { dateTime } from '../words/format.ts';
import { type Counts, clearedIn } from '../words/stores.ts';
import { CountList, Sentences, sideEffects } from './counts.tsx';
import { KINDS, reference } from './words.ts';

interface Signed {
  entry: LedgerEntry;
  counts: Counts;
  replayedAt?: string;
  finalCheck: { result: string; stores?: string[] };
  disk: { scrubbedAt?: string };
  outOfReach: string[];
}

/** The page is written from the signed bytes, so the two can't disagree. */
const signedPart = ({ bundle }: SignedBundle): Signed =>
  JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(bundle), (byte) => byte.charCodeAt(0))));

const when = (time?: string): string | undefined => time && dateTime(time, 'short');

function summary({ counts, replayedAt }: Signed): string {
  const result =
    clearedIn(counts).length > 0
      ? 'The records tied to this request were erased, apart from any that are listed below as kept.'
      : 'The search found nothing that could be erased.';
  return replayedAt
    ? `This erasure was repeated on ${when(replayedAt)}, after a backup was restored. What follows describes the repeat. ${result}`
    : result;
}

function Receipt({ bundle }: { bundle: SignedBundle }): ReactNode {
  const signed = signedPart(bundle);
  const { entry, counts, finalCheck, disk, outOfReach } = signed;
  const effects = sideEffects(counts, 'did');
  return (
    <article className="card receipt">
      <p className="summary">{summary(signed)}</p>
      <Details
        items={{
          Reference: <code>{entry.id}</code>,
          For: KINDS[entry.selectorKind].name,
          Started: when(entry.createdAt),
          Completed: when(entry.completedAt),
        }}
      />
      {clearedIn(counts).length > 0 && <h2>What was erased</h2>}
      <CountList rows={clearedIn(counts)} />
      {effects.length > 0 && <h2>What was kept or changed</h2>}
      <Sentences items={effects} />
      <h2>How it was checked</h2>
      <p>
        {finalCheck.stores
          ? `Before it completed, all ${finalCheck.stores.length} places that can hold personal data were searched again, and nothing was left to erase. `
          : 'No stored id matched this request, so there was nothing to search for. '}
        {disk.scrubbedAt
          ? `The erased data was also wiped from the database’s files on ${when(disk.scrubbedAt)}.`
          : 'The erased data can no longer be read through the database, but has not yet been wiped from its files.'}
      </p>
      <h2>What an erasure can’t reach</h2>
      <Sentences items={outOfReach} />
      <small>
        Issued on {when(bundle.exportedAt)}. This receipt names nobody. Its signed copy was made with the key{' '}
        <code>{bundle.signingKeyId}</code>.
      </small>
    </article>
  );
}

export function ReceiptPage({ id }: { id: string }): ReactNode {
  const query = useQuery({
    queryKey: ['receipt', id],
    queryFn: () => kindgi.memory.erasures.receipt(id),
    refetchOnWindowFocus: false,
  });
  return (
    <Page
      title="Erasure receipt"
      back={[`Erasure ${reference(id)}`, `/erasures/${id}`]}
      actions={
        query.data && (
          <>
            <button
              type="button"
              onClick={() => downloadJson(`erasure-receipt-${reference(id)}`, query.data)}
            >
              Download signed copy
            </button>
            <button type="button" className="solid" onClick={() => print()}>
              Print
            </button>
          </>
        )
      }
    >
      <Loaded query={query}>{(bundle) => <Receipt bundle={bundle} />}</Loaded>
    </Page>
  );
}
