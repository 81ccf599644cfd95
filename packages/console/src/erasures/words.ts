import type {
  ErasurePhase,
  ErasureSelector,
  ErasureSelectorKind,
  ErasureStatus,
  MemoryErasure,
} from '@kindgi/sdk';
import type { Tone } from '../ui/layout.tsx';

export const KINDS: Record<ErasureSelectorKind, { name: string; hint: string; idLabel: string }> = {
  participant: {
    name: 'A user of your app',
    hint: 'Talked to an agent',
    idLabel: 'Their id in your app',
  },
  external: {
    name: 'A third party',
    hint: 'Named, but not a user',
    idLabel: 'The id that records name them by',
  },
  conversation: {
    name: 'One conversation',
    hint: 'With its messages',
    idLabel: 'The conversation’s id',
  },
  fact: { name: 'One fact', hint: 'In every version', idLabel: 'The fact’s id' },
};

export const STATUSES: Record<ErasureStatus, [name: string, tone: Tone]> = {
  pending: ['Starting', 'busy'],
  running: ['In progress', 'busy'],
  'waiting-on-run': ['Waiting', 'caution'],
  completed: ['Completed', 'good'],
  failed: ['Stopped', 'bad'],
};

export const PHASES: Record<ErasurePhase, [name: string, does: string]> = {
  seed: ['Hide', 'Their data is hidden'],
  expand: ['Trace', 'Every copy is found'],
  settle: ['Wind down', 'Their open runs end'],
  erase: ['Erase', 'Each store is cleared'],
  done: ['Confirm', 'Nothing is left'],
};

export function toSelector(kind: ErasureSelectorKind, id: string): ErasureSelector {
  if (kind === 'conversation') return { conversationId: id };
  return kind === 'fact' ? { factId: id } : { subject: { kind, id } };
}

export const idIn = ({ subject, conversationId, factId }: ErasureSelector): string =>
  subject?.id ?? conversationId ?? factId ?? '';

/** Ids begin with the time, so it is their end that tells them apart. */
export const reference = (id: string): string => id.slice(-8);

/** It may wait for days. */
export const isParked = ({ status, lastError }: MemoryErasure): boolean =>
  status === 'waiting-on-run' || lastError === 'not-yet:legal-hold';

export const isMoving = (erasure: MemoryErasure): boolean =>
  ['pending', 'running'].includes(erasure.status) && !isParked(erasure);
