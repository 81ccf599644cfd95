import type { ErasureSelector } from '@kindgi/sdk';
import { UsageError } from '../core/failure.ts';
import { text, type Values } from '../core/flags.ts';
import { tell } from '../core/output.ts';

export const selectorFlags = {
  participant: text('--participant <id>', "an end user, by your app's id"),
  external: text('--external <id>', 'a person that facts or runs name as an external subject'),
  conversation: text('--conversation <id>', 'one conversation'),
  fact: text('--fact <id>', 'one fact, with every revision'),
};

type Kind = keyof typeof selectorFlags;

export function readSelector(flags: Values<typeof selectorFlags>): ErasureSelector {
  const [kind, ...others] = (Object.keys(selectorFlags) as Kind[]).filter(
    (name) => flags[name] !== undefined,
  );
  if (!kind || others.length > 0)
    throw new UsageError('Give exactly one of --participant, --external, --conversation and --fact.');
  const id = flags[kind] as string;
  // A loop over a file from Windows leaves a carriage return on each id.
  if (id !== id.trim())
    tell(`Warning [white-space]: --${kind} starts or ends with white space, and ids are compared exactly.`);
  if (kind === 'fact') return { factId: id };
  return kind === 'conversation' ? { conversationId: id } : { subject: { kind, id } };
}
