import assert from 'node:assert/strict';
import type { ReplayErasuresBody } from '@kindgi/sdk';
import {
  amountIn,
  amountInText,
  type ByOperation,
  everyOperation,
  MESSAGES,
  type Open,
  type Operation,
  sample,
} from './interface.ts';

const ENTRIES_PER_REPLAY = 10_000;

const PATHS: Record<Operation, string> = {
  retrieve: 'memory/retrieve',
  recall: 'conversations/recall',
  preview: 'memory/erasures/preview',
  export: 'memory/access-export',
  evidence: 'compliance/evidence/export',
  scrub: 'memory/erasures/scrub',
  replay: 'memory/erasures/replay',
};

const inParts = ({ erasures }: ReplayErasuresBody): ReplayErasuresBody[] =>
  Array.from({ length: Math.ceil(erasures.length / ENTRIES_PER_REPLAY) }, (_, part) => ({
    erasures: erasures.slice(part * ENTRIES_PER_REPLAY, (part + 1) * ENTRIES_PER_REPLAY),
  }));

/** The floor: `fetch` sends the body and receives the answer, and parses nothing. */
export const openHttp: Open = async ({ apiUrl, token }) => {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  async function post(path: string, bodies: object[]): Promise<string[]> {
    const answers: string[] = [];
    for (const body of bodies) {
      const response = await fetch(`${apiUrl}/v1/${path}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      });
      answers.push(await response.text());
      assert.ok(response.ok, answers.at(-1));
    }
    return answers;
  }
  return {
    features: everyOperation((operation, body) =>
      sample(
        () => post(PATHS[operation], operation === 'replay' ? inParts(body) : [body]),
        (answers) => answers.reduce((total, text) => total + amountInText(operation, text), 0),
      ),
    ),
  };
};

export const openTypescript: Open = async ({ kindgi: { memory, conversations, compliance } }) => {
  const calls: ByOperation<Promise<unknown>> = {
    retrieve: async (body) => ({ results: await memory.search(body) }),
    recall: (body) => conversations.recall(body),
    preview: (selector) => memory.erasures.preview(selector),
    async export(selector) {
      let messages = 0;
      for await (const { store } of memory.exportRecords(selector)) if (store === MESSAGES) messages++;
      return messages;
    },
    evidence: (body) => compliance.evidence.export(body),
    scrub: () => memory.erasures.scrub(),
    replay: ({ erasures }) => memory.erasures.replay(erasures),
  };
  return {
    features: everyOperation((operation, body, file) =>
      sample(
        () => calls[operation](body, file),
        (answer) => amountIn(operation, answer),
      ),
    ),
  };
};
