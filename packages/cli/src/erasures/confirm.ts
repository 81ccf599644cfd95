import { type ErasurePreview, type ErasureSelector, type Erasures, KindgiApiError } from '@kindgi/sdk';
import { SLOW_CALL } from '../core/connection.ts';
import { Failure } from '../core/failure.ts';
import { counted, tell } from '../core/output.ts';
import { storesWithRows } from './follow.ts';

const IDS_SHOWN = 5;

/** A pipe or a redirection on any stream means a script, and so does a CI job that has a terminal. */
export const someoneIsThere = (): boolean =>
  !process.env.CI && [process.stdin, process.stdout, process.stderr].every((stream) => stream.isTTY);

function nameOf({ subject, conversationId, factId }: ErasureSelector): string {
  const [kind, id] = subject
    ? [subject.kind, subject.id]
    : factId
      ? ['fact', factId]
      : ['conversation', conversationId];
  return `${kind} ${JSON.stringify(id)}`;
}

function listed(ids: string[], noun: string, consequence: string): string[] {
  const shown = ids.slice(0, IDS_SHOWN).join(', ') + (ids.length > IDS_SHOWN ? ', …' : '');
  return ids.length > 0 ? [`${counted(ids.length, noun)} ${consequence}: ${shown}`] : [];
}

function describe({ counts, heldFactIds, reviewFactIds, sharedRunIds }: ErasurePreview): string[] {
  const stores = storesWithRows(counts).map((line) => `  ${line}`);
  return [
    ...(stores.length > 0 ? ['It would report:', ...stores] : ['Nothing matches. Ids are compared exactly.']),
    ...listed(reviewFactIds, 'derived fact', 'would be hidden and sent to review'),
    ...listed(sharedRunIds, 'flow', 'shared with other people would be cleared too, once ended'),
    ...listed(heldFactIds, 'fact', 'under legal hold'),
  ];
}

/** Ctrl-C and Ctrl-D give an empty answer. */
function ask(question: string): Promise<string> {
  const terminal = process
    .getBuiltinModule('node:readline')
    .createInterface({ input: process.stdin, output: process.stderr });
  return new Promise<string>((resolve) => {
    const leave = (): void => {
      tell('');
      resolve('');
    };
    terminal.once('close', leave).question(question, (answer) => {
      terminal.off('close', leave).close();
      resolve(answer);
    });
  });
}

/** Shows what the erasure would do, and throws unless the person at the terminal agrees. */
export async function confirmErasure(erasures: Erasures, selector: ErasureSelector): Promise<void> {
  const preview = await erasures.preview(selector, SLOW_CALL).catch((error) => {
    // A Kindgi runtime has no such route.
    if (!(error instanceof KindgiApiError && error.status === 404)) throw error;
  });
  tell(`Erasure of ${nameOf(selector)}`);
  for (const line of preview ? describe(preview) : ['This server gives no preview.']) tell(line);
  if (preview?.heldFactIds.length)
    throw new Failure(
      'legal-hold',
      'Nothing was erased. `kindgi memory facts release <fact-id>` lifts a hold.',
    );
  if (!/^y(es)?$/i.test((await ask('Erase? This cannot be undone. [y/N] ')).trim()))
    throw new Failure('cancelled', 'Nothing was erased.');
}
