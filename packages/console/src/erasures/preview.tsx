import type { ErasurePreview, ErasureSelector } from '@kindgi/sdk';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { kindgi } from '../api/client.ts';
import { Notice } from '../ui/notice.tsx';
import { count } from '../words/format.ts';
import { clearedIn } from '../words/stores.ts';
import { CountList, Sentences, sideEffects } from './counts.tsx';

export const usePreview = (selector: ErasureSelector): UseQueryResult<ErasurePreview> =>
  useQuery({ queryKey: ['preview', selector], queryFn: () => kindgi.memory.erasures.preview(selector) });

export const isUnheld = ({ heldFactIds }: ErasurePreview): boolean => heldFactIds.length === 0;

export function consequences({ counts, sharedRunIds: { length: shared } }: ErasurePreview): string[] {
  const flows = `${count(shared, 'flow')} shared with other people will lose the shared records too. The erasure waits for one that is still running.`;
  return [...sideEffects(counts, 'will'), ...(shared > 0 ? [flows] : [])];
}

/** The body of a dialog that starts an erasure. */
export const WhatGoes = ({ preview }: { preview: ErasurePreview }): ReactNode => (
  <>
    <CountList rows={clearedIn(preview.counts)} />
    <Sentences items={consequences(preview)} />
    {isUnheld(preview) ? (
      <p>
        <strong>This can’t be undone.</strong>
      </p>
    ) : (
      <Notice tone="caution">
        A fact is under legal hold, so nothing can be erased until the hold is lifted.
      </Notice>
    )}
  </>
);
