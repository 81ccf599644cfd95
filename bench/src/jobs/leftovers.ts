import { rowsHolding } from '../../../packages/server/testing/dump.ts';
import type { Job } from '../measure.ts';
import { withPeers } from '../peers/index.ts';
import { makePerson, SMALL } from '../people.ts';

const WORD = 'plantedword';

/** Where a word of an erased person can still be found, after each peer's own call to forget them. */
export const leftovers: Job = (bench) =>
  withPeers(bench, ['Mastra', 'LangGraph', 'mem0'], async (peers) => {
    const rows = [];
    for (const [name, peer] of peers) {
      const person = makePerson(SMALL);
      for (const { messages } of person.conversations) messages.fill(WORD);
      for (const fact of person.facts) fact.text += ` ${WORD}`;
      await peer.store(person);
      await peer.plantElsewhere(person, WORD);
      await Object.values(peer.erase)[0]?.(person);
      const tables = (await rowsHolding(peer.db, WORD)).map((row) => row.slice(0, row.indexOf(' ')));
      const places = [...new Set(tables), ...(peer.heldOutside?.(WORD) ?? [])];
      rows.push({
        job: `What ${name} leaves: ${places.join(', ') || 'nothing'}`,
        unit: 'places',
        ours: [places.length],
      });
    }
    return rows;
  });
