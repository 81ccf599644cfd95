// Compiled, never run: each expected error is a slip that the package's declarations must catch.
import { createClient, KindgiApiError } from '@kindgi/sdk/client';
import type { ErasureSelector, MemoryErasure, PolicyId, RunId } from '@kindgi/sdk/types';
import * as schemas from '@kindgi/sdk/zod';

export async function check(runId: RunId, error: unknown): Promise<void> {
  const kindgi = createClient();
  await kindgi.runs.get('any string');
  // @ts-expect-error An id of another kind.
  await kindgi.conversations.get(runId);
  // @ts-expect-error Staff can't be erased.
  await kindgi.memory.erasures.create({ subject: { kind: 'user', id: 'u' } });
  // @ts-expect-error A misspelt selector.
  await kindgi.memory.erasures.create({ factID: 'f' });

  const policy = { id: 'keep-runs' as PolicyId, version: '1.0.0', kind: 'retention' } as const;
  const spec = { domain: 'run', graceSeconds: 0, mode: 'purge' } as const;
  await kindgi.policies.publish({ ...policy, spec });
  await kindgi.policies.publish({ ...policy, spec: { v: 1, doc: spec } });
  await kindgi.policies.publish({ ...policy, kind: 'hitl', spec: { anything: true } });
  // @ts-expect-error Not a domain.
  await kindgi.policies.publish({ ...policy, spec: { ...spec, domain: 'runs' } });
  // @ts-expect-error Not a domain.
  await kindgi.retention.sweep({ domain: 'runs' });

  for await (const erasure of kindgi.memory.erasures.list()) erasure satisfies MemoryErasure;
  schemas.MemoryErasure.parse({}) satisfies MemoryErasure;
  schemas.ErasureSelector.parse({}) satisfies ErasureSelector;

  const result = await kindgi.runs.turn({ agent: 'a', input: '' }, async (turn) =>
    runId ? 5 : turn.suspend(),
  );
  // @ts-expect-error The turn may be suspended.
  result.output;
  if (result.status === 'completed') result.output satisfies number;

  if (!(error instanceof KindgiApiError)) return;
  // @ts-expect-error Only one family has it.
  error.error.retryAfterSeconds;
  if (error.error.code === 'rate-limited') error.error.retryAfterSeconds satisfies number | undefined;
}
