import type { Fact, FactRetention, FactScope } from '@kindgi/sdk';
import { command, type Definition, group, listCommand } from '../core/command.ts';
import { UsageError } from '../core/failure.ts';
import { choice, json, many, one, required, text, type Values, wholeNumber } from '../core/flags.ts';
import type { Columns } from '../core/output.ts';
import { embedding, participantId, subjects } from './shared-flags.ts';

const scopeFlags = {
  participantId,
  scope: json<FactScope>('--scope <json>', 'a scope, such as {"threadId":"…"}'),
};

/** Folds `--participant` into `--scope`. */
function withScope<T extends Values<typeof scopeFlags>>({
  participantId,
  ...rest
}: T): Omit<T, 'participantId'> {
  if (!participantId) return rest;
  if (rest.scope?.participantId !== undefined)
    throw new UsageError('Give the participant in --participant or in --scope, not both.');
  return { ...rest, scope: { ...rest.scope, participantId } };
}

const revisionFlags = {
  content: required(json('--content <json>', 'what is remembered')),
  subjects,
  embedding,
  retention: json<FactRetention>('--retention <json>', 'keepDays, keepUntil or legalHold'),
  validFrom: text('--valid-from <time>', 'when it became true'),
  validUntil: text('--valid-until <time>', 'when it stops being true'),
  observedAt: text('--observed-at <time>', 'when it was learnt'),
};

const expectVersion = wholeNumber('--expect-version <number>', 'refuse unless the fact is at this version');
const type = text('--type <type>', 'the kind of fact, such as preference');

const columns: Columns<Fact> = {
  ID: (fact) => fact.id,
  TYPE: (fact) => fact.type,
  VERSION: (fact) => fact.version,
  PARTICIPANT: (fact) => fact.scope.participantId,
  CREATED: (fact) => fact.createdAt,
  CONTENT: (fact) => fact.content,
};

export const facts: Definition = group('facts', 'what agents remember', [
  command('write', 'store a fact', {
    flags: {
      type: required(type),
      ...scopeFlags,
      ...revisionFlags,
      derivedFrom: many(
        '--derived-from <fact-id>',
        'a fact that it was written from; can be repeated',
        String,
      ),
      generatedBy: one('--generated-by <run-id>', 'the run that wrote it', (runId) => ({ runId })),
    },
    run({ kindgi, flags }) {
      const { scope = {}, ...body } = withScope(flags);
      return kindgi.memory.facts.write({ ...body, scope });
    },
  }),
  listCommand('list', 'list facts', {
    flags: { type, ...scopeFlags },
    run: ({ kindgi, flags }) => kindgi.memory.facts.list(withScope(flags)),
    columns,
  }),
  command('get <fact-id>', 'show a fact', {
    alias: 'read',
    flags: { version: wholeNumber('--version <number>', 'an earlier version') },
    run: ({ kindgi, flags }, id) => kindgi.memory.facts.read(id, flags),
  }),
  command('revisions <fact-id>', 'list its versions', {
    run: ({ kindgi }, id) => kindgi.memory.facts.revisions(id),
    columns,
  }),
  listCommand('log <fact-id>', 'list who changed it, and when', {
    flags: {},
    run: ({ kindgi, flags }, id) => kindgi.memory.facts.log(id, flags),
    columns: {
      ACTION: (entry) => entry.action,
      VERSION: (entry) => entry.version,
      TIME: (entry) => entry.createdAt,
      BY: (entry) => entry.actor,
    },
  }),
  command('supersede <fact-id>', 'store a new version', {
    flags: { ...revisionFlags, expectVersion },
    run: ({ kindgi, flags }, id) => kindgi.memory.facts.supersede(id, flags),
  }),
  command('verify <fact-id>', 'mark it as checked', {
    flags: { expectVersion },
    run: ({ kindgi, flags }, id) => kindgi.memory.facts.verify(id, flags),
  }),
  command('hold <fact-id>', 'put it under a legal hold', {
    run: ({ kindgi }, id) => kindgi.memory.facts.hold(id, { legalHold: true }),
  }),
  command('release <fact-id>', 'lift its legal hold', {
    run: ({ kindgi }, id) => kindgi.memory.facts.hold(id, { legalHold: false }),
  }),
  command('delete <fact-id>', 'delete it; its words stay until a sweep or an erasure', {
    flags: { expectVersion },
    run: ({ kindgi, flags }, id) => kindgi.memory.facts.delete(id, flags),
  }),
]);

export const search: Definition = command('search', 'find facts by their words, by a vector, or by both', {
  flags: {
    query: text('--query <text>', 'the words to find'),
    embedding,
    mode: choice('--mode <mode>', 'follows from the two above unless given', [
      'list',
      'keyword',
      'semantic',
      'both',
    ]),
    type,
    ...scopeFlags,
    limit: wholeNumber('--limit <count>', 'the most to return'),
  },
  async run({ kindgi, flags }) {
    const [withQuery, without] = flags.embedding
      ? (['both', 'semantic'] as const)
      : (['keyword', 'list'] as const);
    const mode = flags.mode ?? (flags.query ? withQuery : without);
    return { results: await kindgi.memory.search({ ...withScope(flags), mode }) };
  },
});
