import type { BeginRunBody, RunTrigger } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { after, SECOND } from '../clock.ts';
import { admitTurn, insertConversation } from '../conversations/write.ts';
import { newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Answer, Handlers, WriteContext } from '../http/handler.ts';
import { validateSchema } from '../http/validation.ts';
import { passFence, tie } from '../ties/fence.ts';
import { namesIn } from '../ties/names.ts';
import { lockRun } from './lock.ts';
import { RUN_COLUMNS, repeatRun } from './read.ts';

const TURN_FLOW = { id: 'agent.turn', version: '1.0.0' };
const UNVERSIONED = '0.0.0';
const DEFAULT_LEASE_SECONDS = 300;

/** Kindgi's own turns name their participant in the input. One named only there must be as easy to erase. */
function participantOf({ agent, participantId, input }: BeginRunBody): string | undefined {
  const inInput = agent ? (input as { participantId?: unknown } | null)?.participantId : undefined;
  if (participantId !== undefined || inInput === undefined || inInput === null) return participantId;
  validateSchema('ExternalId', inInput, ['input', 'participantId']);
  return inInput as string;
}

/** Locks a run that the new one hangs on, and notes that an erasure of it has a tree to walk. */
async function linkTo(context: WriteContext, runId: string | undefined): Promise<string | undefined> {
  if (!runId) return undefined;
  const { rootRunId } = await lockRun(context, runId, 'update');
  context.db.send(
    sql`update kernel_runs set linked = true where tenant_id = ${context.tenantId} and id = ${runId} and not linked`,
  );
  return rootRunId;
}

/** A trigger's run is `pending`, and holds no lease until a worker of the app resumes it. */
export async function beginRun(
  context: WriteContext,
  body: BeginRunBody,
  trigger?: RunTrigger,
): Promise<Answer<'runs.begin'>> {
  const { db, tenantId, now } = context;
  const { agent, flow, parentRunId, replayOf, subjects, leaseSeconds = DEFAULT_LEASE_SECONDS } = body;
  if (!agent === !flow) throw badInput('', 'must have one of `agent` and `flow`');
  const strayVersion = agent ? 'flowVersion' : 'agentVersion';
  if (body[strayVersion]) throw badInput(strayVersion, `does not go with \`${agent ? 'agent' : 'flow'}\``);

  const rootRunId = await linkTo(context, parentRunId);
  await linkTo(context, replayOf);
  const conversation = body.conversationId
    ? await admitTurn(context, body.conversationId, participantOf(body))
    : undefined;
  const participantId = conversation?.participantId ?? participantOf(body);
  await passFence(
    context,
    namesIn({ participantId, conversationId: conversation?.id, subjects }),
    'turn starts',
  );

  const agentVersion =
    agent &&
    (body.agentVersion ?? (conversation?.agentId === agent ? conversation.agentVersion : UNVERSIONED));
  const conversationId =
    conversation?.id ??
    (agent &&
      insertConversation(
        context,
        { agentId: agent, agentVersion: agentVersion as string, participantId },
        1,
      ));
  const { id: flowId, version: flowVersion } = flow
    ? { id: flow, version: body.flowVersion ?? UNVERSIONED }
    : TURN_FLOW;
  const id = newId();
  tie(context, namesIn({ participantId, conversationId, subjects }), 'run', id);
  return db.one(sql`
    with contents as (insert into kernel_run_contents (tenant_id, run_id, input) values (${tenantId}, ${id}, ${json(body.input)})),
    journal as (
      insert into kernel_journal (tenant_id, run_id, last_sequence, entries, created_at)
      values (${tenantId}, ${id}, 0, ${json([{ kind: trigger ? 'run.queued' : 'run.started' }])}, ${now}))
    insert into kernel_runs as r (
      tenant_id, id, flow_id, flow_version, agent_id, agent_version, conversation_id, parent_run_id, root_run_id, replay_of,
      eval_run_id, trigger_id, fire_id, linked, dry_run, status, lease_seconds, lease_until, journal_length, created_at, updated_at)
    values (
      ${tenantId}, ${id}, ${flowId}, ${flowVersion}, ${agent}, ${agentVersion}, ${conversationId}, ${parentRunId}, ${rootRunId},
      ${replayOf}, ${body.evalRunId}, ${trigger?.triggerId}, ${trigger?.fireId}, ${parentRunId !== undefined},
      ${body.dryRun === true}, ${trigger ? 'pending' : 'running'}, ${leaseSeconds},
      ${trigger ? undefined : after(now, leaseSeconds * SECOND)}, 1, ${now}, ${now})
    returning ${RUN_COLUMNS}`);
}

export const beginHandlers = {
  'runs.begin': {
    ...repeatRun,
    apply(call) {
      checkScope(call.caller, call.body);
      return beginRun(call, call.body);
    },
  },
} satisfies Partial<Handlers>;
