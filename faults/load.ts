// The mixed load. Every write carries a word of its own, by which the last dump is checked.
import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { KindgiApiError, type KindgiClient, type RunId } from '@kindgi/sdk';
import { type Caller, pickOne } from './caller.ts';
import type { History, Story } from './history.ts';

const WRITERS = 6;
const ERASERS = 2;
const PEOPLE_AT_ONCE = 6;
const STORIES_PER_PERSON = 12;

type Write = <T>(
  send: (kindgi: KindgiClient, word: string, options: { idempotencyKey: string }) => Promise<T>,
) => Promise<T>;

/** Runs until `stop` is aborted, and then finishes what it began. */
export async function runLoad({ call, faults }: Caller, stop: AbortSignal): Promise<History> {
  const history: History = { stories: [], erasures: [] };
  const everErased = new Set<string>();
  let words = 0;

  /** A few people are busy at a time, so that their writes and erasures collide. */
  const someone = (): string =>
    `person-${Math.floor(history.stories.length / STORIES_PER_PERSON) + randomInt(PEOPLE_AT_ONCE)}-id`;

  /** `people[0]` is whose it is. An erasure of any of them may refuse it. */
  async function tell(
    people: string[],
    steps: (write: Write, story: Story) => Promise<unknown>,
  ): Promise<void> {
    const story: Story = { person: people[0] as string, sentAt: Date.now(), acknowledged: [], refused: [] };
    history.stories.push(story);
    const write: Write = async (send) => {
      const word = `zq${++words}w`;
      story.refused.push(word);
      const answer = await call((kindgi, options) => send(kindgi, word, options));
      story.firstAcknowledgedAt ??= Date.now();
      story.acknowledged.push(story.refused.pop() as string);
      return answer;
    };
    await steps(write, story).catch((error) => {
      if (!(error instanceof KindgiApiError)) throw error;
      const byErasure =
        [404, 409, 410].includes(error.status ?? 0) && people.some((one) => everErased.has(one));
      if (!byErasure) faults.push(`A write for ${story.person} was refused for no reason: ${error.message}`);
    });
  }

  const turn = (people = [someone()], parentRunId?: RunId): Promise<void> =>
    tell(people, async (write, { person: participantId }) => {
      const { id } = await write((kindgi, input, key) =>
        kindgi.runs.begin({ agent: 'support', participantId, parentRunId, input }, key),
      );
      await write((kindgi, content, key) =>
        kindgi.runs.record(id, { records: [{ type: 'message', role: 'user', content }] }, key),
      );
      if (!parentRunId && randomInt(8) === 0)
        return write((kindgi, state, key) => kindgi.runs.suspend(id, { state }, key));
      await write((kindgi, output, key) => kindgi.runs.end(id, { status: 'completed', output }, key));
      if (randomInt(2) === 0) return;
      await write((kindgi, reason, key) =>
        kindgi.judgments.create({ runId: id, item: { key: 'answer' }, verdict: 'yes', reason }, key),
      );
      await write((kindgi, name, key) =>
        kindgi.artifacts.upload({ file: new Blob(['bytes']), name, ownerRunId: id }, key),
      );
    });

  async function sharedFlow(): Promise<void> {
    const people = [someone(), someone()];
    const { id } = await call((kindgi, key) => kindgi.runs.begin({ flow: 'team', input: {} }, key));
    await Promise.all([turn(people, id), turn(people.toReversed(), id)]);
    await tell(people, () => call((kindgi, key) => kindgi.runs.end(id, { status: 'completed' }, key)));
  }

  const fact = (): Promise<void> =>
    tell([someone()], async (write, story) => {
      const scope = { participantId: story.person };
      const { id } = await write(({ memory }, content, key) =>
        memory.facts.write({ type: 'note', scope, content }, key),
      );
      await write(({ memory }, content, key) =>
        memory.facts.supersede(id, { content, embedding: [1, 2, 3] }, key),
      );
      await call(({ memory }) => memory.search({ mode: 'list', scope }));
      if (randomInt(4) > 0) return;
      await call(({ memory }, key) => memory.facts.delete(id, {}, key)).catch((error) => {
        // The first try got through unanswered, and a sweep came before the second.
        if (error.status !== 410) throw error;
      });
      story.deleted = true;
    });

  async function erase(): Promise<void> {
    await setTimeout(randomInt(200, 1200));
    const person = someone();
    // Half of the people are never erased.
    if (/[13579]-id$/.test(person)) return;
    everErased.add(person);
    const subject = { kind: 'participant', id: person } as const;
    let erasure = await call(({ memory }, key) => memory.erasures.create({ subject }, key));
    while (erasure.status !== 'completed') {
      if (erasure.status === 'failed') return void faults.push(`An erasure failed: ${erasure.lastError}`);
      await setTimeout(20);
      erasure = await call(({ memory }) => memory.erasures.get(erasure.id, { waitSeconds: 2 }));
    }
    history.erasures.push({ person, erasure, seenCompletedAt: Date.now() });
  }

  const sweep = () => call(({ retention }, key) => retention.sweep({ maxPerDomain: 10_000 }, key));

  async function tidy(): Promise<void> {
    await setTimeout(500);
    await sweep();
    if (randomInt(20) > 0) return;
    await call(({ memory }) => memory.erasures.scrub()).catch((error) => {
      if (error.status !== 409) throw error;
    });
  }

  async function repeat(work: () => Promise<void>): Promise<void> {
    while (!stop.aborted) await work();
  }

  const spec = { domain: 'memory', graceSeconds: 0, mode: 'purge' } as const;
  await call(({ policies }, key) =>
    policies.publish({ id: 'purge', version: '1.0.0', kind: 'retention', spec }, key),
  );
  await Promise.all([
    ...Array.from({ length: WRITERS }, () => repeat(() => pickOne([turn, turn, fact, fact, sharedFlow])())),
    ...Array.from({ length: ERASERS }, () => repeat(erase)),
    repeat(tidy),
  ]);
  await sweep();
  return history;
}
