import type { KindgiClient, Suspension, Turn, TurnResult } from '@kindgi/sdk/client';
import type { ConversationId, Message, RunId } from '@kindgi/sdk/types';
import { generateText, type LanguageModel, type ModelMessage, stepCountIs, tool } from 'ai';
import { z } from 'zod';

const Refund = z.object({ order: z.string(), reason: z.string() });
export type Refund = z.infer<typeof Refund>;

export interface Setup {
  /** A member key is enough. */
  kindgi: KindgiClient;
  /** A model of any AI SDK provider. */
  model: LanguageModel;
  /** Runs only after an admin has approved. */
  payRefund(refund: Refund): Promise<void>;
}

export interface Question {
  participantId: string;
  /** Left out, a new conversation opens. */
  conversationId?: ConversationId;
  text: string;
}

export interface SupportAgent {
  ask(question: Question): Promise<TurnResult<string>>;
  /** Goes on with a turn that paused for a refund, once its approval is decided. */
  resume(runId: RunId): Promise<TurnResult<string>>;
}

/** Kept by the server while a turn is paused, so the app holds no copy that an erasure would miss. */
interface Paused {
  messages: ModelMessage[];
  requestIds: string[];
}

const INSTRUCTIONS = `You answer the customers of a plant shop. Keep what is worth knowing next time with kindgi_remember.
If a refund is declined, say so and do not ask for it again. The first message lists what you remember.`;
const HISTORY_LENGTH = 20;

const forModel = ({ role, content }: Message): ModelMessage => ({
  role: role === 'agent' ? 'assistant' : 'user',
  content: String(content),
});

export function createSupportAgent({ kindgi, model, payRefund }: Setup): SupportAgent {
  const refund = tool({
    description: 'Refund an order.',
    inputSchema: Refund,
    needsApproval: true,
    execute: (input) => payRefund(input).then(() => 'paid'),
  });

  async function loadContext(participantId: string, conversationId: ConversationId): Promise<ModelMessage[]> {
    const [facts, history] = await Promise.all([
      kindgi.memory.search({ mode: 'list', scope: { participantId } }),
      kindgi.conversations.messages(conversationId, { order: 'desc', limit: HISTORY_LENGTH }),
    ]);
    return [
      // A fact is the customer's words, so it gets no more authority than a message of theirs.
      { role: 'user', content: JSON.stringify({ remembered: facts.map(({ fact }) => fact.content) }) },
      ...history.data.toReversed().map(forModel),
    ];
  }

  async function answer(turn: Turn, messages: ModelMessage[]): Promise<string | Suspension> {
    const { text, content, response } = await generateText({
      model,
      system: INSTRUCTIONS,
      messages,
      tools: { ...turn.tools, refund },
      stopWhen: stepCountIs(5),
      abortSignal: turn.signal,
      onStepFinish: (step) => turn.record({ type: 'journal', kind: 'model.step', payload: step.content }),
    });
    if (text) turn.record({ type: 'message', role: 'agent', content: text });
    const requests = content.filter((part) => part.type === 'tool-approval-request');
    if (requests.length === 0) return text;
    return turn.suspend({
      state: {
        messages: [...messages, ...response.messages],
        requestIds: requests.map(({ approvalId }) => approvalId),
      } satisfies Paused,
      // The title outlives an erasure, so the customer's words go in `subjectRef`.
      approval: {
        subjectKind: 'refund',
        title: 'Refund an order',
        subjectRef: { refunds: requests.map(({ toolCall }) => toolCall.input) },
      },
    });
  }

  return {
    ask: ({ participantId, conversationId, text }) =>
      kindgi.runs.turn(
        { agent: 'support', participantId, conversationId, input: { userMessage: text } },
        async (turn) => {
          const context = await loadContext(participantId, turn.conversationId as ConversationId);
          turn.record({ type: 'message', role: 'user', content: text });
          return answer(turn, [...context, { role: 'user', content: text }]);
        },
      ),

    resume: (runId) =>
      kindgi.runs.resumeTurn(runId, (turn) => {
        const { messages, requestIds } = turn.run.state as Paused;
        const approved = turn.run.decision?.decision === 'approve';
        const content = requestIds.map((approvalId) => ({
          type: 'tool-approval-response' as const,
          approvalId,
          approved,
        }));
        return answer(turn, [...messages, { role: 'tool', content }]);
      }),
  };
}
