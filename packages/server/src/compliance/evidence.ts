import type { ComplianceEvidence, EvidenceActor, EvidenceFilter } from '@kindgi/sdk/types';
import { BUILT_IN_KINDS } from '../audit/kinds.ts';
import {
  byTimeAndId,
  documentOf,
  EVENT_COLUMNS,
  readEvents,
  type Selection,
  type StoredEvent,
} from '../audit/read.ts';
import { isUuid } from '../db/ids.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import { type Classifier, isExportable, kindsWhere } from './classifier.ts';

export const requireClassifier = ({ services }: Context): Classifier =>
  services.settings.classifier ??
  fail(
    new ApiError(
      'route-not-found',
      'Compliance is off on this server: KINDGI_COMPLIANCE_CLASSIFIER turns it on.',
    ),
  );

function actorOf(subject: string): EvidenceActor | undefined {
  const [, kind, id] = /^(user|system):(.*)$/s.exec(subject) ?? [];
  return kind ? ({ kind, id } as EvidenceActor) : undefined;
}

export function evidenceOf(event: StoredEvent): ComplianceEvidence {
  const { id, tenantId, kind, timestamp, outcome, actor, runId, agentId, flowId } = event;
  const { reportedByApp, ...detail } = event.detail ?? {};
  return {
    id,
    tenantId,
    kind,
    timestamp,
    payload: documentOf({ ...event, detail }),
    outcome,
    actor: actorOf(actor),
    actorSubject: actor,
    provenanceRef: runId && { runId },
    agentId,
    flowId,
    reportedByApp: reportedByApp as boolean | undefined,
  };
}

/** The exportable kinds that a filter covers. */
export function kindsOf(classifier: Classifier, { kind }: EvidenceFilter): string[] {
  if (kind === undefined) return kindsWhere(classifier, ({ exportable }) => exportable);
  return isExportable(classifier, kind) ? [kind] : [];
}

export function selectionOf(tenantId: string, kinds: string[], filter: EvidenceFilter): Selection {
  const { runId, agentId, flowId, from, to } = filter;
  return {
    tenantId,
    // Access decisions are most of the trail, and none has an agent.
    kinds: agentId ? kinds.filter((kind) => kind !== 'authz-decision') : kinds,
    runId,
    from,
    to,
    where: sql`${when(agentId, sql`and agent_id = ${agentId}`)} ${when(flowId, sql`and flow_id = ${flowId}`)}`,
  };
}

export const evidenceHandlers = {
  async 'compliance.evidence.list'(call) {
    const { services, tenantId, query } = call;
    const classifier = requireClassifier(call);
    const kinds = kindsOf(classifier, query);
    const { kind } = query;
    if (kind && kinds.length === 0 && !classifier.byKind.has(kind) && !BUILT_IN_KINDS.includes(kind))
      throw badInput('kind', 'must be a built-in kind, or one that the classifier lists');
    const selection = selectionOf(tenantId, kinds, query);
    return readPage(query, byTimeAndId, async (after, count) =>
      (await readEvents(services, { ...selection, after }, count)).map(evidenceOf),
    );
  },

  async 'compliance.evidence.get'(call) {
    const classifier = requireClassifier(call);
    const { evidenceId } = call.params;
    const event = await call.db.first<StoredEvent>(sql`
      select ${EVENT_COLUMNS} from audit_events
      where tenant_id = ${call.tenantId} and id = ${isUuid(evidenceId) ? evidenceId : undefined}`);
    if (event && isExportable(classifier, event.kind)) return evidenceOf(event);
    throw new ApiError('compliance-evidence-not-found', 'No evidence of an exportable kind has this id.', {
      evidenceId,
    });
  },
} satisfies Partial<Handlers>;
