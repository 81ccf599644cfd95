import type { RetrievedFact } from '@kindgi/sdk/types';
import { sql } from '../db/sql.ts';
import { ApiError, badInput, fail } from '../http/errors.ts';
import type { Handlers } from '../http/handler.ts';
import { pageLimit } from '../http/paging.ts';
import { byKeyword, type Ranking } from '../search/text.ts';
import { bySimilarity } from '../search/vectors.ts';
import { FACT_COLUMNS, type FactRow, filteredFacts, toFact } from './read.ts';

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

export const retrieveHandlers = {
  async 'memory.retrieve'(call) {
    const { mode, query, embedding } = call.body;
    const limit = pageLimit(call.body.limit);
    const depth = mode === 'both' ? FUSION_DEPTH : limit;
    const { from, id } = filteredFacts(call, call.body);
    const best = async (ranking?: Ranking): Promise<RetrievedFact[]> => {
      const rows = await call.db.query<FactRow & { score?: number }>(
        ranking
          ? sql`select ${FACT_COLUMNS}, ${ranking.score} as score ${from} and ${ranking.where} order by score desc, f.id desc limit ${depth}`
          : sql`select ${FACT_COLUMNS} ${from} order by ${id} desc limit ${depth}`,
      );
      return rows.map(({ score, ...row }) => ({ fact: toFact(row), score }));
    };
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
    return { results: await { list: best, keyword, semantic }[mode]() };
  },
} satisfies Partial<Handlers>;
