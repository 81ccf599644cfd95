// Steps that plant words.
import type { Subject } from '@kindgi/sdk';
import fc from 'fast-check';
import { expect } from 'vitest';
import { refusal } from '../../testing/actions.ts';
import { DAY } from '../clock.ts';
import { isLive, isStored, type Name, readableFacts } from './records.ts';
import { maybe, personId, pick, place, step } from './step.ts';
import type { Tenant, World } from './world.ts';

const who = maybe(personId);
const link = maybe(place);
const about = maybe(fc.record({ kind: fc.constantFrom('participant', 'external'), id: personId }));

const people = (participantId?: string, subject?: Subject): Name[] => [
  ...(participantId ? [`participant:${participantId}`] : []),
  ...(subject ? [`${subject.kind}:${subject.id}`] : []),
];

const open = step('open', 3, { who }, async ({ who }, { kindgi, model }, { newWord }) => {
  const title = newWord();
  const { id } = await kindgi.conversations.open({
    agentId: 'a',
    agentVersion: '1',
    participantId: who,
    title,
  });
  model.conversation.push({ id, words: [title], people: people(who) });
});

interface RunPlan {
  kind: 'flow' | 'turn' | 'replay';
  who?: string;
  about?: Subject;
  conversation?: number;
  /** For a replay, the run that it replays. */
  parent?: number;
  suspends: boolean;
}

const runPlan: fc.Arbitrary<RunPlan> = fc.record({
  kind: fc.constantFrom('flow', 'flow', 'flow', 'turn', 'turn', 'turn', 'replay'),
  who,
  about: fc.oneof(fc.constant(undefined), about),
  conversation: link,
  parent: fc.option(fc.nat(2), { nil: undefined, freq: 4 }),
  suspends: fc.constantFrom(false, false, false, false, true),
});

async function recordRun(
  { kind, suspends, ...args }: RunPlan,
  { kindgi, model }: Tenant,
  { newWord, now }: World,
): Promise<void> {
  const earlier = pick(model.run.filter(isStored), args.parent);
  const [parent, replayOf] = kind === 'replay' ? [undefined, earlier] : [earlier, undefined];
  const conversations = model.conversation.filter((conversation) => isLive(conversation, now));
  const conversation = kind === 'turn' ? pick(conversations, args.conversation) : undefined;
  const participantId = conversation || replayOf ? undefined : args.who;
  const subject = replayOf ? undefined : args.about;
  const [word, message] = [newWord(), kind === 'turn' ? newWord() : undefined];

  const { id } = await kindgi.runs.begin({
    ...(kind === 'turn' ? { agent: 'a' } : { flow: 'f' }),
    input: word,
    participantId,
    subjects: subject && [subject],
    conversationId: conversation?.id,
    parentRunId: parent?.id,
    replayOf: replayOf?.id,
  });
  await kindgi.runs.record(id, {
    records: [
      { type: 'journal', kind: 'step', payload: word },
      ...(message ? [{ type: 'message', role: 'agent', content: message } as const] : []),
    ],
  });
  if (suspends) await kindgi.runs.suspend(id, { state: word });
  else await kindgi.runs.end(id, { status: 'completed', output: { response: word } });
  model.run.push({
    id,
    words: [word],
    message,
    people: [...people(participantId, subject), ...(conversation?.people ?? [])],
    conversation,
    parent,
    replayOf,
    endsAt: suspends ? undefined : now,
  });
}

const runs = step(
  'runs',
  7,
  { plans: fc.array(runPlan, { minLength: 1, maxLength: 5 }) },
  async ({ plans }, tenant, world) => {
    for (const plan of plans) await recordRun(plan, tenant, world);
  },
);

const remember = step(
  'remember',
  10,
  { who, about, thread: link, source: link, run: link, keepDays: fc.constantFrom(undefined, undefined, 1) },
  async ({ who, about, keepDays, ...links }, { kindgi, model }, { newWord, now }) => {
    const content = newWord();
    const thread = pick(
      model.conversation.filter((conversation) => isLive(conversation, now)),
      links.thread,
    );
    const source = pick(readableFacts(model, now), links.source);
    const generatedBy = pick(model.run.filter(isStored), links.run);
    const { id } = await kindgi.memory.facts.write({
      type: 'note',
      content,
      scope: { participantId: who, threadId: thread?.id },
      subjects: about && [about],
      derivedFrom: source && [source.id],
      generatedBy: generatedBy && { runId: generatedBy.id },
      retention: { keepDays },
    });
    const endsAt = keepDays && now + keepDays * DAY;
    model.memory.push({
      id,
      words: [content],
      people: people(who, about),
      thread,
      source,
      generatedBy,
      endsAt,
    });
  },
);

const supersede = step(
  'supersede',
  2,
  { place, about },
  async ({ place, about }, { kindgi, model }, world) => {
    const fact = pick(readableFacts(model, world.now), place);
    if (!fact) return false;
    const content = world.newWord();
    const call = kindgi.memory.facts.supersede(fact.id, { content, subjects: about ? [about] : [] });
    expect(await refusal(call)).toBe(fact.held ? '409 legal-hold' : 'not refused');
    if (fact.held) return;
    fact.words.push(content);
    fact.people.push(...people(undefined, about));
  },
);

const judge = step('judge', 4, { place, who }, async ({ place, who }, { kindgi, model }, { newWord }) => {
  const run = pick(
    model.run.filter(({ endsAt, purged }) => endsAt && !purged),
    place,
  );
  if (!run) return false;
  const reason = newWord();
  const item = { key: `item-${model.judgment.length}`, pointer: '/response' };
  const call = kindgi.judgments.create({ runId: run.id, item, verdict: 'no', reason, participantId: who });
  if (run.erased) expect(await refusal(call)).toMatch(/^410 run-erased|^404 run-not-found/);
  else model.judgment.push({ id: (await call).id, words: [reason], run, people: people(who) });
});

const upload = step('upload', 3, { place }, async ({ place }, { kindgi, model }, { newWord }) => {
  const run = pick(model.run.filter(isStored), place);
  const [name, bytes] = [newWord(), newWord()];
  const { blobId } = await kindgi.artifacts.upload({ file: new Blob([bytes]), name, ownerRunId: run?.id });
  model.artifact.push({ id: blobId, words: [name, bytes], run });
});

export const writes = [open, runs, remember, supersede, judge, upload];
