import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { type Answer, scripts } from './cases.ts';
import { judge, type SeenRequest } from './judge.ts';

export interface CaseServer {
  url: string;
  stop(): void;
}

const JSON_TYPE = { 'content-type': 'application/json' };
const ROUTE = /^\/(play|seen)\/([^/]+)\/([^/?]+)([^?]*)\??(.*)$/;
const OUT_OF_ANSWERS: Answer = { status: 418, text: 'The case expected no further request.' };

function play({ status = 200, headers, json, text, fault }: Answer, response: ServerResponse): void {
  if (!fault) {
    response.writeHead(status, { ...(json !== undefined && JSON_TYPE), ...headers });
    response.end(text ?? JSON.stringify(json));
  } else if (fault === 'drop') {
    response.destroy();
  } else if (fault !== 'silence') {
    response.writeHead(status, JSON_TYPE).write('{"id":', () => fault === 'cut' && response.destroy());
    const drip = fault === 'drip' ? setInterval(() => response.write(' '), 50) : undefined;
    response.on('close', () => clearInterval(drip));
  }
}

export async function startCaseServer(): Promise<CaseServer> {
  const attempts = new Map<string, SeenRequest[]>();

  async function answerFor(request: IncomingMessage): Promise<Answer> {
    const [, action, id, attempt, path = '', search] = request.url?.match(ROUTE) ?? [];
    const script = scripts.find((candidate) => candidate.id === id);
    if (!script) return { status: 418, text: `No case at ${request.url}: was the path prefix dropped?` };
    const requests = attempts.get(`${id}/${attempt}`) ?? [];
    attempts.set(`${id}/${attempt}`, requests);
    if (action === 'seen') return { json: { requests, problems: judge(script.requests, requests) } };
    const { method, headers } = request;
    const query = Object.fromEntries(new URLSearchParams(search));
    requests.push({ method, path, query, headers, body: await text(request), atMs: performance.now() });
    return script.answers[requests.length - 1] ?? OUT_OF_ANSWERS;
  }

  const server = createServer(async (request, response) =>
    play(await answerFor(request).catch((error) => ({ status: 418, text: String(error) })), response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
