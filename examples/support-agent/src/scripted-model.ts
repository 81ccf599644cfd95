import type { LanguageModel } from 'ai';

type Model = Extract<LanguageModel, { specificationVersion: 'v3' }>;
type Prompt = Parameters<Model['doGenerate']>[0]['prompt'];
type Part = Awaited<ReturnType<Model['doGenerate']>>['content'][number];

const say = (text: string): Part => ({ type: 'text', text });

const callTool = (toolName: string, input: object): Part => ({
  type: 'tool-call',
  toolCallId: crypto.randomUUID(),
  toolName,
  input: JSON.stringify(input),
});

function nextPart(prompt: Prompt): Part {
  const last = prompt.at(-1);
  const result = last?.role === 'tool' ? last.content.find((part) => part.type === 'tool-result') : undefined;
  if (result?.output.type === 'execution-denied') return say('I am sorry, the refund was declined.');
  if (result?.output.type.startsWith('error')) return say('I am sorry, that did not work.');
  if (result)
    return say(result.toolName === 'refund' ? 'Your refund is on its way.' : 'I will remember that.');

  const [memory = '', ...said] = prompt
    .flatMap(({ role, content }) => (role === 'user' ? content : []))
    .flatMap((part) => (part.type === 'text' ? [part.text] : []));
  const text = said.at(-1) ?? '';
  const fact = text.match(/remember that (.+)/is)?.[1];
  if (fact) return callTool('kindgi_remember', { fact });
  const [, order, reason] = text.match(/refund order (\w+)\W*(.*)/is) ?? [];
  if (order) return callTool('refund', { order, reason });
  if (/what did I say/i.test(text)) return say(`You said: ${said.at(-2) ?? 'nothing yet.'}`);
  if (/what do you know/i.test(text))
    return say(`You told me: ${JSON.parse(memory).remembered.join(' ') || 'nothing.'}`);
  return say('How can I help with your plants?');
}

/** Stands in for a model, offline. It follows a few fixed phrases, and knows only what is in its prompt. */
export const scriptedModel: Model = {
  specificationVersion: 'v3',
  provider: 'script',
  modelId: 'support',
  supportedUrls: {},
  async doGenerate({ prompt }) {
    const part = nextPart(prompt);
    return {
      content: [part],
      finishReason: { unified: part.type === 'text' ? 'stop' : 'tool-calls', raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    };
  },
  doStream: () => Promise.reject(new Error('The scripted model does not stream.')),
};
