import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { aborted, useServer } from './support.ts';

const { client: kindgi, connect, advanceClock } = await useServer();
const begin = { agent: 'helper', participantId: 'ana', input: 'hello' };
const say = (content) => ({ type: 'message', role: 'user', content });
const quick = { heartbeatMs: 10 };
const contents = async (conversationId) => {
  const all = [];
  for await (const { content } of kindgi.conversations.messages(conversationId, { limit: 100 }))
    all.push(content);
  return all;
};
const onlyRun = async () => kindgi.runs.get((await kindgi.runs.list()).data[0].id);

describe('a turn', () => {
  test('takes two requests, and stores its records and its output', async () => {
    const send = vi.fn(fetch);
    const result = await connect({ fetch: send }).runs.turn(begin, async (turn) => {
      turn.record(say('one'), say('two'));
      return { reply: 'hi' };
    });
    expect(send).toHaveBeenCalledTimes(2);
    expect(result).toMatchObject({ status: 'completed', output: { reply: 'hi' } });
    expect(await kindgi.runs.get(result.runId)).toMatchObject({
      status: 'completed',
      output: { reply: 'hi' },
    });
    expect(await contents(result.conversationId)).toEqual(['one', 'two']);
  });

  test('stores a record as it was when it was given', async () => {
    const { conversationId } = await kindgi.runs.turn(begin, async (turn) => {
      const content = { step: 1 };
      turn.record(say(content));
      content.step = 2;
    });
    expect(await contents(conversationId)).toEqual([{ step: 1 }]);
  });

  test('stores more than one request can hold', async () => {
    const { runId } = await kindgi.runs.turn(begin, async (turn) => {
      for (let n = 0; n < 11; n++) turn.record({ type: 'snapshot', state: 'x'.repeat(2 ** 20) });
      for (let n = 0; n < 10_001; n++) turn.record({ type: 'journal', kind: 'step', payload: n });
    });
    const steps = [];
    for await (const { kind, payload } of kindgi.runs.journal(runId, { limit: 100 }))
      if (kind === 'step') steps.push(payload);
    expect(steps).toEqual([...Array(10_001).keys()]);
  });

  test('stores each record once and in order, whichever requests and answers are lost', async () => {
    const faults = fc.array(fc.constantFrom('none', 'request', 'answer'), { minLength: 1, maxLength: 6 });
    const property = fc.asyncProperty(faults, async (plan) => {
      let fault = 'none';
      const lossy = async (request) => {
        const response = fault === 'request' ? undefined : await fetch(request);
        return fault === 'none' ? response : Promise.reject(new Error('lost'));
      };
      const { conversationId } = await connect({ fetch: lossy, maxRetries: 0 }).runs.turn(
        begin,
        async (turn) => {
          for (const [n, next] of plan.entries()) {
            fault = next;
            turn.record(say(`m${n}`));
            await turn.flush().catch(() => {});
          }
          fault = 'none';
        },
      );
      expect(await contents(conversationId)).toEqual(plan.map((_, n) => `m${n}`));
    });
    await fc.assert(property, { seed: 2, numRuns: 12 });
  });

  test('outlives its lease while it works', async () => {
    let renewals = 0;
    const counting = async (request) => {
      return fetch(request).finally(() => renewals++);
    };
    const work = async () => {
      for (let n = 0; n < 3; n++) {
        await advanceClock(200_000);
        renewals = 0;
        await vi.waitUntil(() => renewals > 1, 10_000);
      }
    };
    expect((await connect({ fetch: counting }).runs.turn(begin, work, quick)).status).toBe('completed');
  });

  test('refuses a record after it is over', async () => {
    const turns = [];
    await kindgi.runs.turn(begin, async (turn) => {
      turns.push(turn);
    });
    expect(() => turns[0].record(say('late'))).toThrow('is over');
  });
});

describe('a turn that goes wrong', () => {
  test('fails its run, keeps its records and throws the same error', async () => {
    const error = new Error('the model is down');
    const turn = kindgi.runs.turn(begin, async ({ record }) => {
      record(say('kept'));
      throw error;
    });
    await expect(turn).rejects.toBe(error);
    const run = await onlyRun();
    expect(run).toMatchObject({ status: 'failed', failureMessage: 'the model is down' });
    expect(await contents(run.agent.conversationId)).toEqual(['kept']);
  });

  test.for([
    [
      'a record is refused',
      ({ record }) => record({ type: 'journal', kind: 'run.forged' }),
      /records\[0\]\.kind/,
    ],
    ['its error holds a NUL', () => Promise.reject(new Error('bad \0 byte')), /bad/],
    ['its output is not JSON', () => 1n, /BigInt/],
  ])('leaves no run open when %s', async ([, work, message]) => {
    await expect(kindgi.runs.turn(begin, work)).rejects.toThrow(message);
    expect((await onlyRun()).status).toBe('failed');
  });

  test('aborts its signal when the run is cancelled, and says why', async () => {
    const work = async ({ run, signal }) => {
      await Promise.all([aborted(signal), kindgi.runs.cancel(run.id)]);
      throw new Error('wrapped by a library');
    };
    await expect(kindgi.runs.turn(begin, work, quick)).rejects.toMatchObject({
      error: { serverCode: 'run-already-terminal' },
    });
    expect((await onlyRun()).status).toBe('cancelled');
  });

  test('stores nothing once its run is erased', async () => {
    const work = async ({ record }) => {
      const { id } = await kindgi.memory.erasures.create({ subject: { kind: 'participant', id: 'ana' } });
      await kindgi.memory.erasures.resume(id, { force: true });
      await kindgi.memory.erasures.wait(id);
      record(say('too late'));
    };
    await expect(kindgi.runs.turn(begin, work)).rejects.toMatchObject({ status: 410 });
  });

  test("passes the caller's abort on", async () => {
    const caller = new AbortController();
    const work = async ({ signal }) => {
      caller.abort(new Error('the user left'));
      signal.throwIfAborted();
    };
    await expect(kindgi.runs.turn(begin, work, { signal: caller.signal })).rejects.toThrow('the user left');
    expect((await onlyRun()).status).toBe('failed');
  });
});

test('a suspended turn resumes in another client, once its approval is decided', async () => {
  const approval = { subjectKind: 'refund', title: 'Refund', subjectRef: { amount: 5 } };
  const paused = await kindgi.runs.turn(begin, async (turn) => {
    turn.record(say('before'));
    return turn.suspend({ state: { step: 2 }, approval });
  });
  expect(await contents(paused.conversationId)).toEqual(['before']);
  const resume = () =>
    connect().runs.resumeTurn(paused.runId, async ({ run }) => [run.input, run.state, run.decision.decision]);
  await expect(resume()).rejects.toMatchObject({ error: { reason: 'approval-open' } });
  await kindgi.approvals.decide(paused.approvalId, { decision: 'approve' });
  expect((await resume()).output).toEqual(['hello', { step: 2 }, 'approve']);
});

describe('kindgi_remember', () => {
  const remember = ({ tools }) => tools.kindgi_remember.execute({ fact: 'Likes tea.', participantId: 'ben' });

  test("names the turn's participant and run, whatever the model says", async () => {
    const { id } = await kindgi.conversations.open({
      agentId: 'helper',
      agentVersion: '1.0.0',
      participantId: 'ana',
    });
    for (const start of [begin, { agent: 'helper', conversationId: id, input: '' }]) {
      const { runId, conversationId, output } = await kindgi.runs.turn(start, remember);
      expect(await kindgi.memory.facts.read(output.factId)).toMatchObject({
        content: 'Likes tea.',
        scope: { participantId: 'ana', threadId: conversationId },
        generatedBy: { runId },
      });
    }
  });

  test('stores nothing for a turn with no participant', async () => {
    await expect(kindgi.runs.turn({ agent: 'helper', input: '' }, remember)).rejects.toThrow(
      'no participant',
    );
    expect((await kindgi.memory.facts.list()).data).toEqual([]);
  });

  test('is refused while the person is being erased', async () => {
    const work = async (turn) => {
      await kindgi.memory.erasures.create({ subject: { kind: 'participant', id: 'ana' } });
      return remember(turn);
    };
    await expect(kindgi.runs.turn(begin, work)).rejects.toMatchObject({
      error: { reason: 'erasure-in-progress' },
    });
  });
});

test('tokens.create gives a working secret apart from its metadata, and never an empty one', async () => {
  const create = () => kindgi.tokens.create({ label: 'app' }, { idempotencyKey: 'once' });
  const { meta, secret } = await create();
  expect(JSON.stringify(meta)).not.toContain(secret);
  expect(await kindgi.tokens.get(meta.id)).toMatchObject({ label: 'app' });
  await connect({ auth: { kind: 'apiToken', token: secret } }).identity.whoami();
  await expect(create()).rejects.toMatchObject({ details: { tokenId: meta.id } });
});

test('conversations.list filters by `agent` on every page', async () => {
  for (const agentId of ['a', 'b', 'a', 'b'])
    await kindgi.conversations.open({ agentId, agentVersion: '1.0.0' });
  const agents = [];
  for await (const { agentId } of kindgi.conversations.list({ agent: 'a', limit: 1 })) agents.push(agentId);
  expect(agents).toEqual(['a', 'a']);
});
