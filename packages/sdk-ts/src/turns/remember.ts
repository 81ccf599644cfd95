import { invalidArgument } from '../core/errors.ts';
import type { Resources } from '../generated/resources.ts';
import type { FactId, Run } from '../generated/types.ts';

export interface RememberInput {
  fact: string;
}

type Checked =
  { value: RememberInput; issues?: undefined } | { issues: { message: string; path: string[] }[] };

/** A tool in the shape that the Vercel AI SDK takes. Its schema is a Standard Schema, with JSON Schema. */
export interface RememberTool {
  description: string;
  inputSchema: {
    '~standard': {
      version: 1;
      vendor: 'kindgi';
      types?: { input: RememberInput; output: RememberInput };
      validate(input: unknown): Checked;
      jsonSchema: Record<'input' | 'output', () => Record<string, unknown>>;
    };
  };
  execute(input: RememberInput, call?: { toolCallId?: string }): Promise<{ factId: FactId }>;
}

const jsonSchema = (): Record<string, unknown> => ({
  type: 'object',
  properties: { fact: { type: 'string', description: 'One sentence that makes sense on its own.' } },
  required: ['fact'],
  additionalProperties: false,
});

const NOT_A_FACT = '`fact` must be a sentence.';

function validate(input: unknown): Checked {
  const fact = (input as Partial<RememberInput> | null)?.fact;
  if (typeof fact === 'string' && fact.trim()) return { value: { fact } };
  return { issues: [{ message: NOT_A_FACT, path: ['fact'] }] };
}

/** The model chooses only the words. Whose fact it is comes from the turn, so an erasure always finds it. */
export function rememberTool({ conversations, memory }: Resources, run: Run, named?: string): RememberTool {
  const threadId = run.agent?.conversationId;
  return {
    description: 'Remember a lasting fact about the user, such as a preference, for later conversations.',
    inputSchema: {
      '~standard': {
        version: 1,
        vendor: 'kindgi',
        validate,
        jsonSchema: { input: jsonSchema, output: jsonSchema },
      },
    },
    async execute(input, { toolCallId } = {}) {
      if (validate(input).issues) throw invalidArgument('fact', NOT_A_FACT);
      const participantId = named ?? (threadId && (await conversations.get(threadId)).participantId);
      if (!participantId) {
        throw invalidArgument(
          'participantId',
          'The turn names no participant, so nothing can be remembered.',
        );
      }
      const { id } = await memory.facts.write({
        type: 'remembered',
        content: input.fact,
        scope: { participantId, threadId },
        generatedBy: { runId: run.id, toolCallId: toolCallId || undefined },
      });
      return { factId: id };
    },
  };
}
