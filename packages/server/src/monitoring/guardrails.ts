import { audit } from '../audit/record.ts';
import { sql } from '../db/sql.ts';
import type { RecordWriter } from '../runs/records.ts';

const KIND = 'guardrail-violation';

interface Check {
  guardrailId: string;
  nodeId: string;
}

const keyOf = ({ guardrailId, nodeId }: Check): string => JSON.stringify([guardrailId, nodeId]);

/** One audit event per guardrail, run and step: the first. The run's lock keeps two requests from both writing it. */
export const recordViolations: RecordWriter<'guardrail-violation'> = async (context, run, records) => {
  const earlier = await context.db.query<Check>(sql`
    select detail ->> 'guardrailId' as "guardrailId", detail ->> 'nodeId' as "nodeId" from audit_events
    where tenant_id = ${context.tenantId} and run_id = ${run.id} and kind = ${KIND}`);
  const seen = new Set(earlier.map(keyOf));
  audit(
    context,
    records
      .filter((record) => !seen.has(keyOf(record)) && seen.add(keyOf(record)))
      .map(({ guardrailId, nodeId, outcome }) => ({
        kind: KIND,
        outcome: outcome === 'blocked' ? 'denied' : 'allowed',
        runId: run.id,
        agentId: run.agent?.id,
        flowId: run.flowId,
        detail: { guardrailId, nodeId, outcome },
      })),
  );
};
