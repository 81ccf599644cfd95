import { createHmac } from 'node:crypto';
import type { CreateJudgmentBody, Judgment, KindgiClient, RunId, TestSet, WebhookTrigger } from '@kindgi/sdk';

/** Rates the answer of a run that `turn` made. */
export const judge = (
  kindgi: KindgiClient,
  runId: RunId,
  more: Partial<CreateJudgmentBody> = {},
): Promise<Judgment> =>
  kindgi.judgments.create({ runId, item: { key: 'answer', pointer: '/response' }, verdict: 'yes', ...more });

export const buildSet = (kindgi: KindgiClient, version = '1', suiteId = 'answers'): Promise<TestSet> =>
  kindgi.evalSuites.fromJudgments(suiteId, { version, agentId: 'support' });

export const sign = (secret = '', body: string, encoding: 'hex' | 'base64' = 'hex'): string =>
  createHmac('sha256', secret).update(body).digest(encoding);

/** Posts as a sender does: signed, and with no API key. A string is sent as it is. */
export function deliver(
  apiUrl: string,
  { path, secret }: WebhookTrigger,
  event: object | string,
  headers: Record<string, string> = {},
): Promise<Response> {
  const body = typeof event === 'string' ? event : JSON.stringify(event);
  return fetch(apiUrl + path, {
    method: 'POST',
    body,
    headers: { 'x-kindgi-signature': sign(secret, body), ...headers },
  });
}
