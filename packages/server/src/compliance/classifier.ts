import { z } from 'zod';

/** A thousand years, so that every cut-off is a date. */
const MAX_DAYS = 365_000;

const days = z.int().min(0).max(MAX_DAYS).optional();

// Strict throughout: a misspelt `legalHold` would otherwise purge what it was meant to keep.
const retention = z
  .strictObject({ days, onDenyDays: days, legalHold: z.boolean().optional(), kept: z.boolean().optional() })
  .refine(({ days, kept, legalHold }) => days !== undefined || kept || legalHold, {
    error: 'needs `days`, `kept: true` or `legalHold: true`',
  })
  .refine(({ days, onDenyDays, kept }) => !kept || (days ?? onDenyDays) === undefined, {
    error: 'has both `kept: true` and a number of days: give one',
  });

const kindPolicy = z.strictObject({ retention, signed: z.boolean(), exportable: z.boolean() });

const file = z.strictObject({
  version: z.literal(1),
  default: kindPolicy,
  byKind: z.record(z.string(), z.unknown()),
});

export type KindPolicy = z.infer<typeof kindPolicy>;

/** How long each kind of audit event is kept, and whether it is evidence. */
export interface Classifier {
  /** Absent for the shipped one. */
  path?: string;
  /** For the kinds that are not listed. They are never purged, whatever its days. */
  unlisted: KindPolicy;
  /** An alias has the policy of the kind that it names. */
  byKind: Map<string, KindPolicy>;
}

function reject(path: PropertyKey[], problem: string): never {
  throw new Error(`${['compliance-classifier', ...path].join('.')}: ${problem}`);
}

function read<T>(schema: z.ZodType<T>, value: unknown, at: string[]): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues.find(({ code }) => code === 'unrecognized_keys') ?? error?.issues[0];
  return issue ? reject([...at, ...issue.path], issue.message) : (data as T);
}

export function createClassifier(document: unknown): Classifier {
  const { default: unlisted, byKind } = read(file, document, []);
  const entries = new Map(Object.entries(byKind));

  function policyOf(kind: string): KindPolicy {
    const at = ['byKind', kind];
    if (!/^\S+$/.test(kind)) reject(at, "a kind can't be empty or hold a space");
    const entry = entries.get(kind);
    if (typeof entry !== 'string') return read(kindPolicy, entry, at);
    if (!entries.has(entry)) reject(at, `names "${entry}", which isn't listed with a policy`);
    if (typeof entries.get(entry) === 'string')
      reject(at, `names "${entry}", which names another kind itself: name the kind with the policy`);
    return policyOf(entry);
  }

  return { unlisted, byKind: new Map([...entries.keys()].map((kind) => [kind, policyOf(kind)])) };
}

export function parseClassifier(text: string, path: string): Classifier {
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    reject([], `${path} is not JSON: ${(error as Error).message}`);
  }
  return { ...createClassifier(document), path };
}

export const kindsWhere = ({ byKind }: Classifier, wanted: (policy: KindPolicy) => unknown): string[] =>
  [...byKind].filter(([, policy]) => wanted(policy)).map(([kind]) => kind);

export const isExportable = ({ byKind, unlisted }: Classifier, kind: string): boolean =>
  (byKind.get(kind) ?? unlisted).exportable;
