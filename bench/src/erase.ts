import assert from 'node:assert/strict';
import { timed } from './measure.ts';
import type { Person } from './people.ts';
import type { Stand } from './stand.ts';

export const expectedCounts = ({ conversations, facts, shape }: Person): number[] => {
  const messages = conversations.flatMap((conversation) => conversation.messages).length;
  const turns = shape.runs ? messages / 2 : 0;
  return [messages, shape.linked ? 2 * turns : turns, facts.length];
};

/** From the SDK's call to `completed`, with the final check and the ledger. */
export const eraseWithSdk = ({ kindgi }: Stand, person: Person): Promise<number> =>
  timed(async () => {
    const { counts } = await kindgi.memory.erasures.createAndWait({
      subject: { kind: 'participant', id: person.id },
    });
    assert.deepEqual(
      [counts.conversation_recall, counts.kernel_runs, counts.memory_facts],
      expectedCounts(person),
    );
  });
