import type { AuthzDecision } from '@kindgi/sdk/types';
import { empty, sql, when } from '../db/sql.ts';
import type { Handlers } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import { byTimeAndId, documentOf, readEvents, type StoredEvent } from './read.ts';

// Written out, since a prepared statement can use the index of denials only when it names them.
const OUTCOMES = { allowed: sql`and outcome = 'allowed'`, denied: sql`and outcome = 'denied'` };

function decisionOf(event: StoredEvent): AuthzDecision {
  const { id, tenantId, timestamp, actor, outcome, runId } = event;
  const { action, resource, reason, onBehalfSubject, evidence, ...rest } = documentOf(event);
  return {
    id,
    tenantId,
    timestamp,
    actorSubject: actor,
    action,
    resource,
    outcome,
    reason,
    onBehalfSubject,
    evidence: { ...rest, ...(evidence as object) },
    runId,
  } as AuthzDecision;
}

export const authzHandlers = {
  'audit.authz.list': ({ services, tenantId, query }) => {
    const { actorSubject, onBehalfOf, action, resource, outcome } = query;
    const where = sql`${outcome ? OUTCOMES[outcome] : empty}
      ${when(actorSubject, sql`and actor = ${actorSubject}`)}
      ${when(onBehalfOf, sql`and detail->>'onBehalfSubject' = ${onBehalfOf}`)}
      ${when(action, sql`and detail->>'action' = ${action}`)}
      ${when(resource, sql`and detail->>'resource' = ${resource}`)}`;
    return readPage(query, byTimeAndId, async (after, count) => {
      const selection = { ...query, tenantId, kinds: ['authz-decision'], where, after };
      return (await readEvents(services, selection, count)).map(decisionOf);
    });
  },
} satisfies Partial<Handlers>;
