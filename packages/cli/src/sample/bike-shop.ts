// A made-up bicycle shop's support agent. Each customer shows one thing that an erasure can meet.
import type { ConversationId, Fact, KindgiClient, Run, RunRecord, WriteFactBody } from '@kindgi/sdk';

const AGENT = 'shop-assistant';
const DAY_SECONDS = 86_400;

type Exchange = [question: string, answer: string];

interface Chat {
  conversationId: ConversationId;
  lastRun: Run;
}

async function chat(
  kindgi: KindgiClient,
  participantId: string,
  title: string,
  exchanges: Exchange[],
): Promise<Chat> {
  const { id: conversationId } = await kindgi.conversations.open({
    agentId: AGENT,
    agentVersion: '1.0.0',
    participantId,
    title,
  });
  let lastRun: Run | undefined;
  for (const [question, answer] of exchanges) {
    const { id } = await kindgi.runs.begin({ agent: AGENT, conversationId, participantId, input: question });
    const records: RunRecord[] = [
      { type: 'message', role: 'user', content: question },
      { type: 'message', role: 'agent', content: answer },
    ];
    lastRun = await kindgi.runs.end(id, { status: 'completed', output: answer, records });
  }
  return { conversationId, lastRun: lastRun as Run };
}

const remember = (
  kindgi: KindgiClient,
  participantId: string,
  content: string,
  more?: Partial<WriteFactBody>,
): Promise<Fact> =>
  kindgi.memory.facts.write({ type: 'customer', scope: { participantId }, content, ...more });

async function addAnaWithDerivedFact(kindgi: KindgiClient): Promise<void> {
  const ana = 'sample-ana';
  const { lastRun } = await chat(kindgi, ana, 'A bike for commuting', [
    [
      'I ride 12 km to work, and my left knee hurts on hills.',
      'An electric bike would spare your knee. How tall are you?',
    ],
    [
      '168 cm. Can you deliver to 1 Example Street?',
      'Yes. A medium frame fits you, and can be there on Friday.',
    ],
  ]);
  const knee = await remember(kindgi, ana, 'Has knee pain on hills', { generatedBy: { runId: lastRun.id } });
  await remember(kindgi, ana, 'Lives at 1 Example Street', { generatedBy: { runId: lastRun.id } });
  await kindgi.memory.facts.delete((await remember(kindgi, ana, 'Used to live at 9 Sample Road')).id);
  await kindgi.memory.facts.write({
    type: 'insight',
    scope: {},
    content: 'Commuters with sore knees choose electric bikes',
    derivedFrom: [knee.id],
  });
}

async function addBenWithHeldFact(kindgi: KindgiClient): Promise<void> {
  const ben = 'sample-ben';
  await chat(kindgi, ben, 'Brake failure', [
    [
      'My front brake failed and I broke my wrist. I am making a claim.',
      'I am sorry. Our claims team will write to you today.',
    ],
  ]);
  await remember(kindgi, ben, 'Prefers email to calls');
  await remember(kindgi, ben, 'Has an open injury claim about a front brake', {
    retention: { legalHold: true },
  });
}

/** The flow is left suspended, so that erasing either of its people waits for it. */
async function addSharedFlow({ runs }: KindgiClient): Promise<void> {
  const flow = await runs.begin({ flow: 'tandem-order', input: { model: 'Two-seater' } });
  for (const [participantId, input] of [
    ['sample-cleo', 'I will steer. I am 181 cm.'],
    ['sample-dev', 'I will sit behind. I am 160 cm.'],
  ] as const) {
    const { id } = await runs.begin({ agent: AGENT, participantId, parentRunId: flow.id, input });
    await runs.end(id, {
      status: 'completed',
      output: 'Noted.',
      records: [{ type: 'message', role: 'user', content: input }],
    });
  }
  await runs.suspend(flow.id, { nodeId: 'await-deposit' });
}

/** One record that is due now, two that will be, and one that no policy covers. */
async function addDeletedRecords(kindgi: KindgiClient): Promise<void> {
  const { conversationId } = await chat(kindgi, 'sample-eli', 'Opening hours', [
    ['Are you open on Sunday?', 'Yes, from 10 to 4.'],
  ]);
  await kindgi.conversations.unregister(conversationId);
  for (const [domain, id] of [
    ['provider', 'sample-old-model-host'],
    ['tool', 'sample-stock-lookup'],
  ] as const) {
    await kindgi.registry.register(domain, { id, spec: { note: 'Made up' } });
    await kindgi.registry.unregister(domain, id);
  }
  for (const [domain, days] of [
    ['provider', 0],
    ['memory', 7],
    ['conversation', 30],
  ] as const) {
    const spec = { domain, graceSeconds: days * DAY_SECONDS, mode: 'purge' } as const;
    await kindgi.policies.publish({ id: `sample.${domain}`, version: '1.0.0', kind: 'retention', spec });
  }
}

export async function addBikeShop(kindgi: KindgiClient): Promise<void> {
  for (const add of [addAnaWithDerivedFact, addBenWithHeldFact, addSharedFlow, addDeletedRecords])
    await add(kindgi);
}

export const WHOM_TO_ERASE: string[] = [
  'sample-ana   goes at once, and a fact derived from hers goes to review',
  'sample-ben   is refused, until the legal hold on one of his facts is lifted',
  'sample-cleo  waits for a flow that she shares with sample-dev',
];
