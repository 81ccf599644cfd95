// Erasures that are open together may be cleared in any order, or side by side.
import { expect } from 'vitest';
import { type Counts, clear, reachOf } from './reach.ts';
import { type Model, type Name, wordsThatRemain } from './records.ts';

export interface Outcome {
  model: Model;
  /** Of each erasure, in the order that they were named. */
  counts: Counts[];
}

/** Every order of up to three, and for more, each of them first and each of them last. */
function ordersOf(length: number): number[][] {
  const places = [...Array(length).keys()];
  const rotations = places.map((first) => [...places.slice(first), ...places.slice(0, first)]);
  return length < 2 ? [places] : [...rotations, ...rotations.map((order) => order.toReversed())];
}

export function outcomesOf(before: Model, names: Name[], now: number): Outcome[] {
  function outcome(sets: number[][]): Outcome {
    const model = structuredClone(before);
    const cleared = sets.flatMap((set) =>
      clear(
        model,
        set.map((place) => reachOf(model, names[place] as Name)),
        now,
      ),
    );
    return { model, counts: names.map((_, place) => cleared[sets.flat().indexOf(place)] as Counts) };
  }
  return ordersOf(names.length).flatMap((order) => [outcome(order.map((one) => [one])), outcome([order])]);
}

/**
 * An erased name is nobody's any more, so in a few trees the order decides what stays. Gives the outcome that the
 * server chose, or else the first, which the check of the stored words then holds it to.
 */
export function chosenAmong(outcomes: Outcome[], before: Model, stored: Set<string>): Model {
  const left = wordsThatRemain(before).filter((word) => stored.has(word));
  const chosen = outcomes.find(({ model }) => wordsThatRemain(model).join() === left.join());
  return (chosen ?? (outcomes[0] as Outcome)).model;
}

const sum = (counts: Counts[], name: string): number =>
  counts.reduce((total, some) => total + (some[name] ?? 0), 0);

/** Each count, and each sum of them, is exact where the orders agree, and between theirs where they don't. */
export function expectCounts(outcomes: Outcome[], actual: Counts[]): void {
  function expectAmongOrders(what: string, read: (counts: Counts[]) => number): void {
    const possible = outcomes.map(({ counts }) => read(counts));
    expect(read(actual), what).toBeGreaterThanOrEqual(Math.min(...possible));
    expect(read(actual), what).toBeLessThanOrEqual(Math.max(...possible));
  }
  for (const name of Object.keys(outcomes[0]?.counts[0] ?? {})) {
    expectAmongOrders(`the sum of ${name}`, (counts) => sum(counts, name));
    for (const place of actual.keys())
      expectAmongOrders(`${name} of erasure ${place}`, (counts) => counts[place]?.[name] ?? 0);
  }
}
