// Made-up people, from a seeded generator, so that every run and every peer gets the same content.
import { v7 as newId } from 'uuid';

export interface Shape {
  conversations: number;
  /** On average, per conversation. */
  messages: number;
  /** With none, the messages are stored without the runs that recorded them. */
  runs: boolean;
  /** Each turn has a sub-run that names nobody, and each fact was written from a turn and from the fact before it. */
  linked?: boolean;
  facts: number;
  vectors: boolean;
}

export interface Person {
  id: string;
  shape: Shape;
  conversations: { id: string; messages: string[] }[];
  facts: { text: string; embedding?: number[] }[];
}

export const DIMENSIONS = 384;

export const LARGE: Shape = { conversations: 100, messages: 100, runs: true, facts: 2000, vectors: true };
export const SMALL: Shape = { conversations: 3, messages: 6, runs: true, facts: 5, vectors: false };
export const NOTHING: Shape = { conversations: 0, messages: 0, runs: false, facts: 0, vectors: false };

let state = 2027;
function random(): number {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

const SYLLABLES = ['ka', 'lo', 'mi', 'ren', 'tu', 'sa', 'vel', 'no', 'pra', 'di', 'om', 'ber'];
const pick = <T>(items: T[], skew = 1): T => items[Math.floor(random() ** skew * items.length)] as T;
const WORDS = Array.from({ length: 5000 }, () =>
  Array.from({ length: 2 + random() * 2 }, () => pick(SYLLABLES)).join(''),
);

/** Mostly a line or two, and now and then a page. */
export const sentence = (): string =>
  Array.from({ length: 4 + Math.min(300, 8 / (random() + 0.01) ** 0.8) }, () => pick(WORDS, 3)).join(' ');

export const vector = (): number[] =>
  Array.from({ length: DIMENSIONS }, () => Math.round((random() - 0.5) * 1e4) / 1e4);

/** Uneven whole parts that add up to `total`. */
function split(total: number, parts: number): number[] {
  const sizes: number[] = Array(parts).fill(1);
  for (let left = total - parts; left > 0; left--) (sizes[Math.floor(random() ** 2 * parts)] as number)++;
  return sizes;
}

let people = 0;

export function makePerson(shape: Shape): Person {
  const turns = split((shape.conversations * shape.messages) / 2, shape.conversations);
  return {
    id: `made-up-${++people}`,
    shape,
    conversations: turns.map((count) => ({
      id: newId(),
      messages: Array.from({ length: count * 2 }, sentence),
    })),
    facts: Array.from({ length: shape.facts }, () => ({
      text: sentence(),
      embedding: shape.vectors ? vector() : undefined,
    })),
  };
}

export const makePeople = (count: number, shape: Shape): Person[] =>
  Array.from({ length: count }, () => makePerson(shape));

/** The shape with `factor` times the conversations and facts. */
export const scaled = (shape: Shape, factor: number): Shape => ({
  ...shape,
  conversations: Math.ceil(shape.conversations * factor),
  facts: Math.ceil(shape.facts * factor),
});
