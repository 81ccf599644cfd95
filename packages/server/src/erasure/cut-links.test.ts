import fc from 'fast-check';
import { expect, test } from 'vitest';
import { erase, participant, remember } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

/** Each is written from some of those before it. */
const facts = fc
  .array(fc.record({ erased: fc.boolean(), picks: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }) }), {
    minLength: 4,
    maxLength: 10,
  })
  .map((all) =>
    all.map(({ erased, picks }, place) => ({
      erased,
      sources: place ? picks.map((pick) => pick % place) : [],
    })),
  );

const twoSourcesOfOne = [
  { erased: false, sources: [] },
  { erased: false, sources: [] },
  { erased: true, sources: [0, 1] },
  { erased: true, sources: [2] },
  { erased: false, sources: [3] },
];
const oneSourceOfTwo = [
  ...twoSourcesOfOne.with(2, { erased: true, sources: [0] }),
  { erased: false, sources: [2] },
];

test('a fact that stays is linked past the erased facts to their sources, and to nothing else', () =>
  fc.assert(
    fc.asyncProperty(facts, async (given) => {
      const ids = [];
      for (const { erased, sources } of given) {
        const derivedFrom = sources.length > 0 ? sources.map((place) => ids[place]) : undefined;
        ids.push((await remember(t.kindgi, erased ? 'ada' : 'bo', 'words', { derivedFrom })).id);
      }
      await erase(t.kindgi, participant('ada'));

      const past = (place) => (given[place].erased ? given[place].sources.flatMap(past) : [place]);
      const expected = given.flatMap(({ erased, sources }, place) =>
        erased ? [] : sources.flatMap(past).map((source) => `${place} from ${source}`),
      );
      const links = await t.server.database.query(sql`
        select fact_id as id, source_id as source from memory_fact_sources
        where tenant_id = ${t.tenantId} and fact_id = any(${ids}::uuid[])`);
      expect(
        new Set(links.map(({ id, source }) => `${ids.indexOf(id)} from ${ids.indexOf(source)}`)),
      ).toEqual(new Set(expected));
    }),
    { seed: 8, numRuns: 25, examples: [[twoSourcesOfOne], [oneSourceOfTwo]] },
  ));
