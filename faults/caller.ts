// An app behind a load balancer: it sends each try to any replica, and notes what no caller should ever see.
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { createClient, KindgiApiError, type KindgiClient } from '@kindgi/sdk';
import type { Stand } from './stand.ts';

export interface Caller {
  /** Tries until there is an answer that is not "try again", under one idempotency key. */
  call<T>(send: (kindgi: KindgiClient, options: { idempotencyKey: string }) => Promise<T>): Promise<T>;
  /** How many tries ended in each status, or in `no answer`. */
  tries: Record<string, number>;
  faults: string[];
}

export const pickOne = <T>(items: readonly T[]): T => items[randomInt(items.length)] as T;

const PAUSE_MS = 100;

export function createCaller({ replicas, token }: Stand, deadline: AbortSignal): Caller {
  const tries: Record<string, number> = {};
  const faults: string[] = [];

  const call: Caller['call'] = async (send) => {
    const options = { idempotencyKey: randomUUID() };
    for (;;) {
      deadline.throwIfAborted();
      const kindgi = createClient({
        apiUrl: pickOne(replicas).apiUrl,
        auth: { kind: 'apiToken', token },
        maxRetries: 0,
        async fetch(request) {
          const answer = await fetch(request).catch((error: Error) => error);
          const outcome = answer instanceof Response ? answer.status : 'no answer';
          tries[outcome] = (tries[outcome] ?? 0) + 1;
          if (!(answer instanceof Response)) throw answer;
          if (answer.status >= 500 && !(answer.status === 503 && answer.headers.has('retry-after')))
            faults.push(
              `${request.method} ${request.url} gave ${answer.status}: ${await answer.clone().text()}`,
            );
          return answer;
        },
      });
      try {
        return await send(kindgi, options);
      } catch (error) {
        if (!(error instanceof KindgiApiError)) throw error;
        const { status, error: wire } = error;
        if (status && status < 500 && wire.serverCode !== 'idempotency-key-in-flight') throw error;
        await setTimeout(PAUSE_MS);
      }
    }
  };
  return { call, tries, faults };
}
