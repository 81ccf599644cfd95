// Events that an app reports about itself.
import { newId } from '../db/ids.ts';
import { badInput } from '../http/errors.ts';
import { type Handlers, repeatAsIs } from '../http/handler.ts';
import { lockRun } from '../runs/lock.ts';
import { passFence } from '../ties/fence.ts';
import { namesIn } from '../ties/names.ts';
import { SERVER_KINDS } from './kinds.ts';
import { audit } from './record.ts';

const MAX_EVIDENCE_BYTES = 64 * 1024;

export const reportHandlers = {
  'audit.events.create': {
    async apply(call) {
      const { kind, outcome, runId, participantId, evidence } = call.body;
      if (SERVER_KINDS.includes(kind))
        throw badInput('kind', `can't be "${kind}": only the server writes that`);
      if (Buffer.byteLength(JSON.stringify(evidence ?? {})) > MAX_EVIDENCE_BYTES)
        throw badInput('evidence', `must be at most ${MAX_EVIDENCE_BYTES} bytes of JSON`);
      passFence(call, namesIn({ participantId }), 'audit events');
      const run = runId && (await lockRun(call, runId, 'share'));
      const id = newId();
      audit(call, {
        id,
        kind,
        outcome,
        runId,
        participantId,
        agentId: run?.agent?.id,
        flowId: run?.flowId,
        detail: { reportedByApp: true },
        words: evidence,
      });
      return { id, kind, timestamp: call.now.toISOString() };
    },
    ...repeatAsIs,
  },
} satisfies Partial<Handlers>;
