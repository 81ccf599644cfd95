// A person's data as one page. All of it goes through `element`, so that stored text can only ever be text.
import type { ExportedRecord } from '@kindgi/sdk';
import { asText, count, dateTime, labelOf } from '../words/format.ts';
import { inStoreOrder, storeName } from '../words/stores.ts';
import { element, type Markup } from './markup.ts';
import styles from './personal-data.css?inline';

type Row = ExportedRecord['record'];

const HEAD = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Your data</title><style>${styles}</style></head>`;

/** Numbers and bytes that mean nothing to a reader. The data file has them. */
const UNREADABLE = ['tenant_id', 'embedding', 'terms', 'content_hash', 'bytes'];

const SPEAKERS: Record<string, string> = { user: 'You', agent: 'The assistant' };

const quote = (by: string, row: Row): Markup =>
  element('article', [
    element('small', `${by} · ${dateTime(String(row.created_at), 'short')}`),
    element('p', asText(row.content)),
  ]);

function conversations(messages: Row[]): Markup[] {
  const byConversation = Map.groupBy(messages, (message) => message.conversation_id);
  return [...byConversation.values()].flatMap((rows, index) => [
    element('h3', `Conversation ${index + 1}`),
    ...rows
      .toSorted((a, b) => Number(a.sequence) - Number(b.sequence))
      .map((row) => quote(SPEAKERS[String(row.role)] ?? labelOf(String(row.role)), row)),
  ]);
}

const facts = (revisions: Row[]): Markup[] =>
  revisions.map((row) => quote(row.invalidated_at ? 'No longer in use, but still stored' : 'Noted', row));

const terms = new Map<string, Markup>();

/** A few names recur in every record. */
function termOf(name: string): Markup {
  const term = terms.get(name) ?? element('dt', labelOf(name));
  terms.set(name, term);
  return term;
}

function fields(row: Row): Markup {
  const pairs: Markup[] = [];
  for (const [name, value] of Object.entries(row))
    if (value !== null && !UNREADABLE.includes(name)) pairs.push(termOf(name), element('dd', asText(value)));
  return element('article', [element('dl', pairs)]);
}

const section = (title: string, content: Markup[]): Markup[] =>
  content.length > 0 ? [element('h2', title), ...content] : [];

export async function personalDataPage(
  id: string,
  records: AsyncIterable<ExportedRecord>,
): Promise<string[]> {
  const stores = new Map<string, Row[]>();
  let withheld = 0;
  for await (const { store, record, withheld: isWithheld } of records) {
    if (isWithheld) withheld++;
    else stores.get(store)?.push(record) ?? stores.set(store, [record]);
  }
  const inFull = [...stores]
    .sort(([a], [b]) => inStoreOrder(a, b))
    .map(([store, rows]) =>
      element('details', [element('summary', `${storeName(store)} (${rows.length})`), ...rows.map(fields)]),
    );
  const notes = [
    `This is what was stored under “${id}” on ${dateTime(new Date().toISOString(), 'short')}.`,
    withheld > 0 && `Left out, since they may hold someone else’s words: ${count(withheld, 'record')}.`,
    stores.has('artifacts') &&
      'Stored files are listed by name. Ask for the data file to get their contents.',
  ];
  const main = [
    element('h1', 'Your data'),
    ...notes.flatMap((note) => (note ? element('p', note) : [])),
    ...section('What was remembered', facts(stores.get('memory_fact_revisions') ?? [])),
    ...section('Your conversations', conversations(stores.get('conversation_messages') ?? [])),
    ...section('Every record in full', inFull),
  ];
  return [HEAD, '<body><main dir="auto">', ...main.map(({ html }) => html), '</main></body></html>\n'];
}
