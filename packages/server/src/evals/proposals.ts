import { setImmediate } from 'node:timers/promises';
import type { Proposal } from '@kindgi/sdk/types';
import { newId } from '../db/ids.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail, recordGone } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';
import { QUOTE_WORDS, type QuoteFinder, quoteFinder } from './quotes.ts';
import { findSetId, lockSetId, readCases } from './sets.ts';
import { lettersOf, wordsOf } from './words.ts';

const CASES_PER_READ = 50;
const WORDS_PER_TURN = 5000;
/** One character can stand for many letters, and the check's memory follows the letters. */
const MAX_LETTERS = 200_000;

const PROPOSALS = sql`
  select p.id, suite_id as "suiteId", version as "suiteVersion", draft, hypothesis, quotes_cut as "quotesCut",
    created_by as "createdBy", p.created_at as "createdAt"
  from improvement_proposals p join eval_sets s on s.tenant_id = p.tenant_id and s.id = p.set_id`;

/** The text and numbers of a JSON value, and its keys, in order. */
function* textsOf(value: unknown): Generator<{ text: string; isKey?: true }> {
  if (typeof value !== 'object') yield { text: String(value ?? '') };
  else
    for (const [key, member] of Object.entries(value ?? {})) {
      if (!Array.isArray(value)) yield { text: key, isKey: true };
      yield* textsOf(member);
    }
}

/** Each input, output and reason of the set, and the text of its comparisons' results. */
async function* sourcesOf(
  context: Context,
  setId: string,
): AsyncGenerator<{ caseId: string; source: unknown }> {
  const { db, tenantId } = context;
  for (let after: string | undefined; ; ) {
    const cases = await readCases(context, setId, after, CASES_PER_READ);
    if (cases.length === 0) return;
    for (const { caseId, input, output, items } of cases) {
      const reasons = items.flatMap(({ reasons }) => reasons.map(({ reason }) => reason));
      for (const source of [input, output, ...reasons]) yield { caseId, source };
    }
    yield* await db.query<{ caseId: string; source: unknown }>(sql`
      select run_id as "caseId", json_build_array(output, note, error) as source from eval_results
      where tenant_id = ${tenantId} and run_id = any(${cases.map(({ caseId }) => caseId)}::uuid[])
        and eval_run_id = any(array(select id from eval_runs where tenant_id = ${tenantId} and set_id = ${setId}))`);
    after = cases.at(-1)?.caseId;
  }
}

/** Reads the test set once. It stops at the draft's first quote, and leaves the hypothesis's in its finder. */
async function checkQuotes(
  context: Context,
  setId: string,
  draft: QuoteFinder,
  hypothesis: QuoteFinder,
): Promise<void> {
  let wordsRead = 0;
  for await (const { caseId, source } of sourcesOf(context, setId)) {
    // A source is quoted as JSON, with its keys, or as prose, without.
    const asJson = { draft: draft.reader(), hypothesis: hypothesis.reader() };
    const asProse = { draft: draft.reader(), hypothesis: hypothesis.reader() };
    for (const { text, isKey } of textsOf(source)) {
      for (const word of wordsOf(text)) {
        for (const read of isKey ? [asJson] : [asJson, asProse]) {
          read.hypothesis(word);
          if (!read.draft(word)) continue;
          const message = `\`draft\` quotes ${QUOTE_WORDS} words in a row of case ${caseId}. No erasure reaches a proposal, so put it in other words.`;
          throw new ApiError('draft-quotes-case', message, { caseId });
        }
        if (++wordsRead % WORDS_PER_TURN === 0) await setImmediate();
      }
    }
  }
}

function finderFor(field: string, text: string): QuoteFinder {
  if (lettersOf(text).length > MAX_LETTERS)
    throw badInput(field, `must not stand for more than ${MAX_LETTERS} letters`);
  return quoteFinder(text);
}

const readProposal = async ({ db, tenantId }: Context, setId: string, id: unknown): Promise<Proposal> =>
  (await db.first<Proposal>(
    sql`${PROPOSALS} where p.tenant_id = ${tenantId} and p.set_id = ${setId} and p.id = ${id}`,
  )) ?? fail(recordGone());

export const proposalHandlers = {
  'proposals.create': {
    async apply(call) {
      const { db, tenantId, actor, now, body } = call;
      const setId = await lockSetId(call, call.params);
      const hypothesis = finderFor('hypothesis', body.hypothesis);
      await checkQuotes(call, setId, finderFor('draft', body.draft), hypothesis);
      const { text, cuts } = hypothesis.cut();
      const id = newId();
      db.send(sql`
        insert into improvement_proposals (tenant_id, set_id, id, draft, hypothesis, quotes_cut, created_by, created_at)
        values (${tenantId}, ${setId}, ${id}, ${body.draft}, ${text}, ${cuts}, ${actor}, ${now})`);
      return readProposal(call, setId, id);
    },
    remember: ({ id }) => ({ id }),
    recall: async (call, { id }) => readProposal(call, await findSetId(call, call.params), id),
  },

  async 'proposals.list'(call) {
    const setId = await findSetId(call, call.params);
    return readPage<string, Proposal>(call.query, byId, (after, count) =>
      call.db.query(sql`
        ${PROPOSALS} where p.tenant_id = ${call.tenantId} and p.set_id = ${setId} ${when(after, sql`and p.id < ${after}`)}
        order by p.id desc limit ${count}`),
    );
  },
} satisfies Partial<Handlers>;
