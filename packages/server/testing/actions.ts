import {
  type BeginRunBody,
  type ErasureSelector,
  type Fact,
  KindgiApiError,
  type KindgiClient,
  type MemoryErasure,
  type Run,
  type WriteFactBody,
} from '@kindgi/sdk';

export const participant = (id: string): ErasureSelector => ({ subject: { kind: 'participant', id } });
export const external = (id: string): ErasureSelector => ({ subject: { kind: 'external', id } });

/** Starts an erasure and follows it until it completes or waits on a shared flow. */
export async function erase(kindgi: KindgiClient, selector: ErasureSelector): Promise<MemoryErasure> {
  const { id } = await kindgi.memory.erasures.create(selector);
  return kindgi.memory.erasures.wait(id, { signal: AbortSignal.timeout(50_000) });
}

export const begin = (kindgi: KindgiClient, body: Partial<BeginRunBody> = {}): Promise<Run> =>
  kindgi.runs.begin({ ...(body.flow ? {} : { agent: 'support' }), input: {}, ...body });

/** A whole turn, in which the person says `text`. */
export async function turn(kindgi: KindgiClient, body: Partial<BeginRunBody>, text = 'hello'): Promise<Run> {
  const run = await begin(kindgi, { input: { userMessage: text }, ...body });
  const messages = [
    { type: 'message', role: 'user', content: text },
    { type: 'message', role: 'agent', content: `You said ${text}` },
  ] as const;
  return kindgi.runs.end(run.id, {
    status: 'completed',
    output: { response: `You said ${text}` },
    records: [...(run.agent ? messages : []), { type: 'journal', kind: 'step.completed', payload: { text } }],
  });
}

export const remember = (
  kindgi: KindgiClient,
  participantId: string | undefined,
  content: unknown,
  more: Partial<WriteFactBody> = {},
): Promise<Fact> => kindgi.memory.facts.write({ type: 'note', scope: { participantId }, content, ...more });

/** The status and wire code that a call is refused with, as in `409 legal-hold`. */
export const refusal = (call: Promise<unknown>): Promise<string> =>
  call.then(
    () => 'not refused',
    (error) =>
      error instanceof KindgiApiError ? `${error.status} ${error.error.serverCode}` : Promise.reject(error),
  );

export async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const gathered: Item[] = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}
