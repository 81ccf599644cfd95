import type { RetrievedFact } from '@kindgi/sdk/types';
import { limitOf } from '../db/limit.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { pageLimit } from '../http/paging.ts';
import { byKeyword, type Ranking } from '../search/text.ts';
import { bySimilarity } from '../search/vectors.ts';
import {
  FACT_COLUMNS,
  type FactFilter,
  type FactRow,
  factFilter,
  LATEST_REVISION,
  newestFacts,
  toFact,
} from './read.ts';

const FUSION_CONSTANT = 60;
/** How far down each ranking is read before the two are merged. */
const FUSION_DEPTH = 100;

/** Reciprocal rank fusion, since the two kinds of score are not on one scale. */
function fuse(rankings: RetrievedFact[][]): RetrievedFact[] {
  const fused = new Map<string, Required<RetrievedFact>>();
  for (const ranking of rankings) {
    ranking.forEach(({ fact }, rank) => {
      fused.set(fact.id, {
        fact,
        score: (fused.get(fact.id)?.score ?? 0) + 1 / (FUSION_CONSTANT + rank + 1),
      });
    });
  }
  return [...fused.values()].sort((a, b) => b.score - a.score);
}

/** Ranks revisions in one scan, and then looks up their facts from the top until it has enough that fit. */
async function bestFacts(
  { db, tenantId }: Context,
  { name, where }: FactFilter,
  ranking: Ranking,
  count: number,
): Promise<RetrievedFact[]> {
  const tied = sql`array(select anchor_id from ties where tenant_id = ${tenantId} and name = ${name} and anchor = 'fact')`;
  const rows = await db.query<FactRow & { score: number }>(sql`
    select ${FACT_COLUMNS}, ranked.score from (
      select fact_id, version, ${ranking.score} as score from memory_fact_revisions r
      where tenant_id = ${tenantId} ${when(name, sql`and fact_id = any(${tied})`)} and ${ranking.where}
      order by score desc, fact_id desc offset 0) ranked
    cross join lateral (select * from memory_facts where tenant_id = ${tenantId} and id = ranked.fact_id offset 0) f
    ${LATEST_REVISION}
    where f.version = ranked.version and ${where} order by ranked.score desc, ranked.fact_id desc ${limitOf(count)}`);
  return rows.map(({ score, ...row }) => ({ fact: toFact(row), score }));
}

export const retrieveHandlers = {
  async 'memory.retrieve'(call) {
    const { mode, query, embedding } = call.body;
    const limit = pageLimit(call.body.limit);
    const depth = mode === 'both' ? FUSION_DEPTH : limit;
    const filter = factFilter(call, call.body);
    const list = async (): Promise<RetrievedFact[]> =>
      (await newestFacts(call, filter, limit)).map((fact) => ({ fact }));
    const best = (ranking: Ranking): Promise<RetrievedFact[]> => bestFacts(call, filter, ranking, depth);
    const keyword = (): Promise<RetrievedFact[]> =>
      best(byKeyword('r', query ?? fail(badInput('query', `is required in ${mode} mode`))));
    const semantic = async (): Promise<RetrievedFact[]> => {
      if (!embedding)
        throw new ApiError(
          'semantic-unavailable',
          'A semantic search needs `embedding`: this server runs no model.',
        );
      return best(await bySimilarity(call, 'r', embedding));
    };

    if (mode === 'both') return { results: fuse([await semantic(), await keyword()]).slice(0, limit) };
    return { results: await { list, keyword, semantic }[mode]() };
  },
} satisfies Partial<Handlers>;
