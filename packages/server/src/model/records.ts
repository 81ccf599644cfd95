// The model of one tenant. It follows the documented promises, and shares no code with the server.
import type { BlobId, ConversationId, FactId, RunId } from '@kindgi/sdk';

/** `participant:<id>`, `external:<id>`, `conversation:<id>` or `fact:<id>`. */
export type Name = string;

export interface Stored<Id extends string = string> {
  id: Id;
  /** Each is planted in this record and in no other. */
  words: string[];
  /** When its grace begins: a delete, an expiry, or a run's end. */
  endsAt?: number;
  held?: boolean;
  purged?: boolean;
  erased?: boolean;
}

export interface Conversation extends Stored<ConversationId> {
  people: Name[];
  /** The sub-agent's run that opened it with no participant. */
  openedBy?: Run;
}

export interface Run extends Stored<RunId> {
  /** Its people, its original's, and its conversation. An erasure takes its own name away. */
  names: Name[];
  conversation?: Conversation;
  /** Its conversation was there before it. */
  joined: boolean;
  parent?: Run;
  replayOf?: Run;
}

/** It outlives a purge of its run, and goes with its conversation. */
export interface Message extends Stored {
  run: Run;
  role: 'user' | 'agent';
}

export interface Fact extends Stored<FactId> {
  /** Of every revision. */
  people: Name[];
  thread?: Conversation;
  source?: Fact;
  generatedBy?: Run;
  inReview?: boolean;
}

export interface Judgment extends Stored {
  run: Run;
  people: Name[];
}

export interface Artifact extends Stored<BlobId> {
  run?: Run;
}

export const DOMAINS = ['conversation', 'run', 'memory', 'judgment', 'artifact'] as const;
export type Domain = (typeof DOMAINS)[number];

/** Its lists are named for their retention domains. Messages have none. */
export interface Model {
  conversation: Conversation[];
  run: Run[];
  memory: Fact[];
  judgment: Judgment[];
  artifact: Artifact[];
  messages: Message[];
  graceSeconds: Partial<Record<Domain | '*', number>>;
}

export const emptyModel = (): Model => ({
  conversation: [],
  run: [],
  memory: [],
  judgment: [],
  artifact: [],
  messages: [],
  graceSeconds: {},
});

export const namesOf = (conversation?: Conversation): Name[] =>
  conversation ? [`conversation:${conversation.id}`, ...conversation.people] : [];

export const isStored = ({ purged, erased }: Stored): boolean => !purged && !erased;

export const isLive = (record: Stored, now: number): boolean =>
  isStored(record) && (record.endsAt ?? Infinity) > now;

export const readableFacts = ({ memory }: Model, now: number): Fact[] =>
  memory.filter((fact) => isLive(fact, now) && !fact.inReview);

export const messagesThatRemain = ({ messages }: Model): Message[] =>
  messages.filter(({ erased, run }) => !erased && !run.conversation?.purged);

export function wordsThatRemain(model: Model): string[] {
  const own = DOMAINS.flatMap((domain): Stored[] => model[domain]).filter(isStored);
  const copied = model.judgment.filter(isStored).map(({ run }) => run);
  return [...own, ...copied, ...messagesThatRemain(model)].flatMap(({ words }) => words);
}

export function sweep(model: Model, now: number): void {
  for (const domain of DOMAINS) {
    const optIn = domain === 'memory' || domain === 'conversation';
    const grace = model.graceSeconds[domain] ?? (optIn ? undefined : model.graceSeconds['*']) ?? -1;
    for (const record of grace < 0 ? [] : model[domain])
      if (!record.held && (record.endsAt ?? Infinity) + grace * 1000 <= now) record.purged = true;
  }
}
