// Steps that plant words.
import type { Subject } from '@kindgi/sdk';
import fc from 'fast-check';
import { expect } from 'vitest';
import { refusal } from '../../testing/actions.ts';
import { DAY } from '../clock.ts';
import {
  type Conversation,
  isLive,
  isStored,
  type Name,
  namesOf,
  type Run,
  readableFacts,
} from './records.ts';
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
  isTurn?: boolean;
  who?: string;
  about?: Subject;
  conversation?: number;
  parent?: number;
  replayOf?: number;
  suspends?: boolean;
}

const seldom = <T>(value: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });

const runPlan: fc.Arbitrary<RunPlan> = fc.record({
  isTurn: fc.boolean(),
  who,
  about: fc.oneof(fc.constant(undefined), about),
  conversation: fc.oneof(fc.constant(undefined), link),
  parent: fc.option(fc.nat(2), { nil: undefined, freq: 4 }),
  replayOf: seldom(place),
  suspends: seldom(fc.constant(true)),
});

async function recordRun(
  { isTurn, about, suspends, ...args }: RunPlan,
  { kindgi, model }: Tenant,
  { newWord, now }: World,
): Promise<Run> {
  const parent = pick(model.run.filter(isStored), args.parent);
  const replayOf = pick(model.run.filter(isStored), args.replayOf);
  const conversations = model.conversation.filter((conversation) => isLive(conversation, now));
  const joined = pick(conversations, args.conversation);
  const participantId = joined ? undefined : args.who;
  const word = newWord();

  const { id, agent } = await kindgi.runs.begin({
    ...(isTurn ? { agent: 'a' } : { flow: 'f' }),
    input: word,
    participantId,
    subjects: about && [about],
    conversationId: joined?.id,
    parentRunId: parent?.id,
    replayOf: replayOf?.id,
  });
  const opened: Conversation | undefined = joined
    ? undefined
    : agent && { id: agent.conversationId, words: [], people: people(participantId) };
  if (opened) model.conversation.push(opened);
  const conversation = joined ?? opened;
  const inherited = replayOf?.names.filter((name) => !name.startsWith('conversation:')) ?? [];
  const run: Run = {
    id,
    words: [word],
    names: [...people(participantId, about), ...namesOf(conversation), ...inherited],
    conversation,
    joined: !!joined,
    parent,
    replayOf,
    endsAt: suspends ? undefined : now,
  };
  model.run.push(run);
  if (opened && parent && !participantId) opened.openedBy = run;

  const messages = (isTurn ? (['user', 'agent'] as const) : []).map(
    (role) => ({ type: 'message', role, content: newWord() }) as const,
  );
  model.messages.push(...messages.map(({ role, content }) => ({ id: content, words: [content], run, role })));
  await kindgi.runs.record(id, { records: [{ type: 'journal', kind: 'step', payload: word }, ...messages] });
  if (suspends) await kindgi.runs.suspend(id, { state: word });
  else await kindgi.runs.end(id, { status: 'completed', output: { response: word } });
  return run;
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
    // A purge may have left no row to say that the run was erased.
    if (thread?.openedBy?.erased && thread.openedBy.purged) return false;
    const source = pick(readableFacts(model, now), links.source);
    const generatedBy = pick(model.run.filter(isStored), links.run);
    const call = kindgi.memory.facts.write({
      type: 'note',
      content,
      scope: { participantId: who, threadId: thread?.id },
      subjects: about && [about],
      derivedFrom: source && [source.id],
      generatedBy: generatedBy && { runId: generatedBy.id },
      retention: { keepDays },
    });
    if (thread?.openedBy?.erased) return expect(await refusal(call)).toBe('410 run-erased');
    const { id } = await call;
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

/** Nothing but its fact keeps such a run once it is purged. In a tree, or with messages, much else would. */
const summarise = step('summarise', 2, { who: personId }, async ({ who }, tenant, world) => {
  const generatedBy = await recordRun({ who }, tenant, world);
  // Out of the way of later steps, which pick the newest runs.
  tenant.model.run.unshift(tenant.model.run.pop() as Run);
  const content = world.newWord();
  const { id } = await tenant.kindgi.memory.facts.write({
    type: 'note',
    content,
    scope: {},
    generatedBy: { runId: generatedBy.id },
  });
  tenant.model.memory.push({ id, words: [content], people: [], generatedBy });
});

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

export const writes = [open, runs, remember, summarise, supersede, judge, upload];
