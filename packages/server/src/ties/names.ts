import type { ErasureSelector, ErasureSelectorKind, Subject } from '@kindgi/sdk/types';
import { isUuid } from '../db/ids.ts';

/** What an erasure can be asked to forget, as one string. It is compared whole, never as a pattern. */
export type Name = `${ErasureSelectorKind}:${string}`;

export function nameOf(kind: ErasureSelectorKind, id: string): Name {
  // The server's own ids are UUIDs, which are the same in either case. A person's id is the app's, and is exact.
  return `${kind}:${(kind === 'fact' || kind === 'conversation') && isUuid(id) ? id.toLowerCase() : id}`;
}

export function splitName(name: Name): { kind: ErasureSelectorKind; id: string } {
  const colon = name.indexOf(':');
  return { kind: name.slice(0, colon) as ErasureSelectorKind, id: name.slice(colon + 1) };
}

export function selectorName({ subject, conversationId, factId }: ErasureSelector): Name {
  if (subject) return nameOf(subject.kind, subject.id);
  return conversationId ? nameOf('conversation', conversationId) : nameOf('fact', factId as string);
}

export function selectorOf(name: Name): ErasureSelector {
  const { kind, id } = splitName(name);
  if (kind === 'fact') return { factId: id };
  return kind === 'conversation' ? { conversationId: id } : { subject: { kind, id } };
}

/** The names that a record is about to be tied to. Staff (`user`) can't be erased, so they get no tie. */
export function namesIn(record: {
  participantId?: string;
  conversationId?: string;
  subjects?: Subject[];
}): Name[] {
  const { participantId, conversationId, subjects = [] } = record;
  return [
    ...(participantId ? [nameOf('participant', participantId)] : []),
    ...(conversationId ? [nameOf('conversation', conversationId)] : []),
    ...subjects.flatMap(({ kind, id }) => (kind === 'user' ? [] : nameOf(kind, id))),
  ];
}
