import type { BeginRunBody, Run, RunTrigger } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { admitTurn, insertConversation } from '../conversations/write.ts';
import { newId } from '../db/ids.ts';
import { given, setWrite } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Answer, Handlers, WriteContext } from '../http/handler.ts';
import { validateSchema } from '../http/validation.ts';
import { namesTiedTo, passFence, tie } from '../ties/fence.ts';
import { type Name, namesIn, splitName } from '../ties/names.ts';
import { appendJournal } from './journal.ts';
import { repeatRun, runErased, runNotFound } from './read.ts';

const TURN_FLOW = { id: 'agent.turn', version: '1.0.0' };
const UNVERSIONED = '0.0.0';
const DEFAULT_LEASE_SECONDS = 300;

/** Kindgi's own turns name their participant in the input. One named only there must be as easy to erase. */
function participantOf({ participantId, input }: BeginRunBody): string | undefined {
  const inInput = (input as { participantId?: unknown } | null)?.participantId;
  if (inInput === undefined || inInput === null) return participantId;
  validateSchema('ExternalId', inInput, ['input', 'participantId']);
  if ((participantId ?? inInput) !== inInput)
    throw badInput('input.participantId', 'must be the same as `participantId`');
  return inInput as string;
}

/** Locks a run that the new one hangs on, notes that an erasure of it has a tree to walk, and gives that tree's root. */
async function linkTo(
  { db, tenantId }: WriteContext,
  runId: string,
  as: 'parent' | 'original',
): Promise<string> {
  const run = await db.first<{ rootId: string; erased: boolean; purged: boolean }>(sql`
    update kernel_runs set linked = true where tenant_id = ${tenantId} and id = ${runId}
    returning coalesce(root_run_id, id) as "rootId", content_erased_at is not null as erased, purged_at is not null as purged`);
  // A test set's case outlives its run, and is replayed under that run's id.
  if (!run || (run.purged && as === 'parent')) throw runNotFound(runId);
  if (run.erased) throw runErased(runId);
  return run.rootId;
}

/** A replay holds the words of its original's people, so it is theirs in whatever tree it stands. */
async function peopleOfOriginal(context: WriteContext, runId: string): Promise<Name[]> {
  await linkTo(context, runId, 'original');
  return (await namesTiedTo(context, runId)).filter((name) => splitName(name).kind !== 'conversation');
}

/** A comparison's runs are given copies of people's turns, which an erasure finds only through `replayOf`. */
async function refuseIfComparison({ db, tenantId }: WriteContext, evalRunId: string): Promise<void> {
  if (await db.first(sql`select from eval_runs where tenant_id = ${tenantId} and id = ${evalRunId}`))
    throw badInput(
      'replayOf',
      "is required in a comparison's run: give the case's id, so that erasing its person reaches this run",
    );
}

interface NewRun extends Run {
  input: unknown;
  conversationId?: string;
  joinedConversation: boolean;
  rootRunId?: string;
  leaseSeconds: number;
}

const insertRuns = setWrite<NewRun>(
  (tenantId, runs) => sql`
    with ${given(
      runs,
      `id uuid, "flowId" text, "flowVersion" text, agent json, trigger json, status text, "dryRun" bool, "parentRunId" uuid,
      "replayOf" uuid, "evalRunId" uuid, "createdAt" timestamptz, input json, "conversationId" uuid, "joinedConversation" bool,
      "rootRunId" uuid, "leaseSeconds" int`,
    )},
    contents as (
      insert into kernel_run_contents (tenant_id, run_id, input) select ${tenantId}, id, coalesce(input, 'null') from given)
    insert into kernel_runs (
      tenant_id, id, flow_id, flow_version, agent_id, agent_version, conversation_id, joined_conversation, parent_run_id,
      root_run_id, replay_of, eval_run_id, trigger_id, fire_id, linked, dry_run, status, lease_seconds, lease_until,
      created_at, updated_at)
    select ${tenantId}, id, "flowId", "flowVersion", agent ->> 'id', agent ->> 'version', "conversationId", "joinedConversation",
      "parentRunId", "rootRunId", "replayOf", "evalRunId", (trigger ->> 'triggerId')::uuid, (trigger ->> 'fireId')::uuid,
      "parentRunId" is not null, "dryRun", status, "leaseSeconds",
      case when status = 'running' then "createdAt" + make_interval(secs => "leaseSeconds") end, "createdAt", "createdAt"
    from given`,
);

/** A trigger's run is `pending`, and holds no lease until a worker of the app resumes it. */
export async function beginRun(
  context: WriteContext,
  body: BeginRunBody,
  trigger?: RunTrigger,
): Promise<Answer<'runs.begin'>> {
  const { tenantId, now } = context;
  const { agent, flow, parentRunId, replayOf, subjects, leaseSeconds = DEFAULT_LEASE_SECONDS } = body;
  if (!agent === !flow) throw badInput('', 'must have one of `agent` and `flow`');
  const strayVersion = agent ? 'flowVersion' : 'agentVersion';
  if (body[strayVersion]) throw badInput(strayVersion, `does not go with \`${agent ? 'agent' : 'flow'}\``);

  const rootRunId = parentRunId && (await linkTo(context, parentRunId, 'parent'));
  const inherited = replayOf ? await peopleOfOriginal(context, replayOf) : [];
  if (body.evalRunId && !replayOf && !parentRunId) await refuseIfComparison(context, body.evalRunId);
  // A trigger's input is a stranger's event, and the trigger says whom that is about.
  const named = trigger ? body.participantId : participantOf(body);
  const conversation = body.conversationId ? await admitTurn(context, body.conversationId, named) : undefined;
  const participantId = conversation?.participantId ?? named;
  const namesWith = (conversationId?: string): Name[] => [
    ...namesIn({ participantId, conversationId, subjects }),
    ...inherited,
  ];
  passFence(context, namesWith(conversation?.id), 'turn starts');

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
  const run: Run = {
    id: newId(),
    tenantId,
    flowId,
    flowVersion,
    agent: agent
      ? { id: agent, version: agentVersion as string, conversationId: conversationId as string }
      : undefined,
    trigger,
    status: trigger ? 'pending' : 'running',
    dryRun: body.dryRun === true,
    parentRunId: parentRunId?.toLowerCase(),
    replayOf: replayOf?.toLowerCase(),
    evalRunId: body.evalRunId?.toLowerCase(),
    createdAt: now.toISOString(),
    updatedAt: now.toISOString(),
  };
  const joinedConversation = conversation !== undefined;
  tie(context, namesWith(conversationId), 'run', run.id);
  insertRuns(context, [
    { input: body.input, conversationId, joinedConversation, rootRunId, leaseSeconds, ...run },
  ]);
  appendJournal(context, [run.id], [{ kind: trigger ? 'run.queued' : 'run.started' }]);
  return run;
}

export const beginHandlers = {
  'runs.begin': {
    ...repeatRun,
    shares: true,
    apply(call) {
      checkScope(call.caller, call.body);
      return beginRun(call, call.body);
    },
  },
} satisfies Partial<Handlers>;
