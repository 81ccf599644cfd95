import { clearedStores, dataMap } from '../../packages/server/src/data-map/index.ts';
import { countsOf, personalColumns, type Store } from '../../packages/server/src/data-map/store.ts';
import { blocks, code, codeList, generatedPage, prose, table } from './markdown.ts';

const INTRODUCTION = `Every column of every table is classified as **words** (what people said, or what was computed from it), **identity**
(names a person) or **kept**. Erasures, previews, access exports and scrubs work from this map, and a test holds it to the
live schema. [Limits](../limits.md#fields-that-an-erasure-keeps) names the kept fields that your app fills in.`;

const ACTIONS = {
  delete: 'Deletes the row',
  blank: 'Empties the row',
  last: 'Removes the name, last of all',
};

const link = ({ table }: Store): string => `[${code(table)}](#${table})`;

const foundBy = ({ ties = [] }: Store): string => [...new Set(ties.map(({ by }) => by))].join(', ');

const countNames = (store: Store): string[] =>
  clearedStores.includes(store)
    ? [...Object.keys(countsOf(store)), ...(store.held ? [`${store.table}_held`] : [])]
    : [];

function section(store: Store): string {
  const { table: name, description, words = [], identity = [], kept, domain, erasure } = store;
  // A deleted row takes its other columns with it.
  const others = erasure === 'delete' ? 'Other columns' : 'Kept';
  const facts = { Words: words, Identity: identity, [others]: kept, 'Purged under': domain ? [domain] : [] };
  return blocks(
    `### ${name}`,
    prose(description),
    Object.entries(facts)
      .filter(([, columns]) => columns.length > 0)
      .map(([label, columns]) => `- **${label}:** ${codeList(columns)}`)
      .join('\n'),
  );
}

const isTouched = (store: Store): boolean => store.erasure !== undefined || personalColumns(store).length > 0;

export function storesPage(): string {
  const touched = dataMap.filter(isTouched);
  return generatedPage(
    'packages/server/src/data-map',
    '# Stores',
    INTRODUCTION,
    '## What an erasure does',
    'An emptied row loses its words and identity, and stays with its kept columns.',
    table(
      ['Table', 'Found by', 'An erasure', 'Counted as'],
      touched.map((store) => [
        link(store),
        foundBy(store),
        store.erasure ? ACTIONS[store.erasure] : '',
        codeList(countNames(store)),
      ]),
    ),
    '## Tables that an erasure changes',
    ...touched.map(section),
    '## Tables that it leaves alone',
    ...dataMap.filter((store) => !isTouched(store)).map(section),
  );
}
