import type {
  ErasurePreview,
  ErasureSelector,
  ExportEvidenceBody,
  RecallBody,
  RecallResult,
  ReplayErasuresBody,
  ReplayErasuresResult,
  RetrieveBody,
  RetrieveResult,
  ScrubResult,
  SignedBundle,
} from '@kindgi/sdk';
import type { Stand } from '../stand.ts';

/** What each feature is given, as on the wire. */
export interface Bodies {
  retrieve: RetrieveBody;
  recall: RecallBody;
  preview: ErasureSelector;
  export: ErasureSelector;
  exportAsPage: ErasureSelector;
  evidence: ExportEvidenceBody;
  scrub: object;
  replay: ReplayErasuresBody;
}

export type Feature = keyof Bodies;

/** `amount` shows that the work was done. */
export interface Sample {
  ms: number;
  amount: number;
}

/** One way to use the server, with the features that it has. `file` holds the body as JSON. */
export interface Interface {
  features: { [F in Feature]?: (body: Bodies[F], file: string) => Promise<Sample> };
  close?(): Promise<unknown>;
}

/** `folder` is for the files that it saves. */
export type Open = (stand: Stand, folder: string) => Promise<Interface>;

export const MESSAGES = 'conversation_messages';

/** The amount in each feature's answer. An export's is its number of messages. */
const AMOUNTS = {
  retrieve: ({ results }: RetrieveResult) => results.length,
  recall: ({ results }: RecallResult) => results.length,
  preview: ({ counts }: ErasurePreview) => counts.conversation_recall,
  export: (messages: number) => messages,
  evidence: ({ bundle }: SignedBundle) => JSON.parse(Buffer.from(bundle, 'base64').toString()).records.length,
  scrub: ({ scrubbedErasures }: ScrubResult) => scrubbedErasures,
  replay: ({ restored }: ReplayErasuresResult) => restored.length,
};

export type Operation = keyof typeof AMOUNTS;

export const OPERATIONS = Object.keys(AMOUNTS) as Operation[];

export const amountIn = (operation: Operation, answer: unknown): number =>
  AMOUNTS[operation](answer as never);

/** The amount in an answer as it was sent or saved. */
export const amountInText = (operation: Operation, text: string): number =>
  operation === 'export'
    ? text.split(`{"store":"${MESSAGES}"`).length - 1
    : amountIn(operation, JSON.parse(text));

/** Times the work, and then finds the amount in what it gave. */
export async function sample<Answer>(
  work: () => Promise<Answer>,
  amountOf: (answer: Answer) => number | Promise<number>,
): Promise<Sample> {
  const began = performance.now();
  const answer = await work();
  return { ms: performance.now() - began, amount: await amountOf(answer) };
}

/** A table with an entry for every operation, such as its arguments. */
export type ByOperation<Entry> = { [O in Operation]: (body: Bodies[O], file: string) => Entry };

/** An interface's features, where one function times them all. */
export const everyOperation = (
  time: (operation: Operation, body: never, file: string) => Promise<Sample>,
): Interface['features'] =>
  Object.fromEntries(
    OPERATIONS.map((operation) => [operation, (body: never, file: string) => time(operation, body, file)]),
  );

export const environmentOf = ({ apiUrl, token }: Stand): NodeJS.ProcessEnv => ({
  ...process.env,
  KINDGI_API_URL: apiUrl,
  KINDGI_API_TOKEN: token,
});
