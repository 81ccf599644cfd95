// A quote is eight words in a row of a source whose letters stand together in a text. Only the source is split into
// words, so no spacing or punctuation in the text can hide one.
import { type State, suffixAutomaton } from './suffix-automaton.ts';
import { lettersOf } from './words.ts';

export const QUOTE_WORDS = 8;

/** It has letters, so that the words on its two sides can't join into a new quote. */
export const CUT = '[quote removed]';

export interface QuoteFinder {
  /** Starts on one source. The function takes its words in order, and says whether a quote ends with that word. */
  reader(): (word: string) => boolean;
  /** The text without the quotes that have been read. */
  cut(): { text: string; cuts: number };
}

/** Reading takes time in proportion to the source, whatever the text, and keeps only the source's last eight words. */
export function quoteFinder(text: string): QuoteFinder {
  let letters = '';
  /** Where each of the letters stands in the text. */
  const places: { from: number; to: number }[] = [];
  for (const { 0: character, index } of text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    letters += lettersOf(character);
    while (places.length < letters.length) places.push({ from: index, to: index + character.length });
  }
  const { start, prefixes } = suffixAutomaton(letters);
  const quoteLengths = new Map<State, number>();

  function reader(): (word: string) => boolean {
    const lengths: number[] = [];
    let windowLength = 0;
    // The longest end of the window's letters that the text holds.
    let state = start;
    let matched = 0;
    return (word) => {
      windowLength += word.length;
      if (lengths.push(word.length) > QUOTE_WORDS) windowLength -= lengths.shift() as number;
      for (let index = 0; index < word.length; index++) {
        const unit = word.charAt(index);
        while (state.link && !state.next.has(unit)) {
          state = state.link;
          matched = state.length;
        }
        state = state.next.get(unit) ?? start;
        matched = state === start ? 0 : matched + 1;
      }
      if (lengths.length < QUOTE_WORDS || matched < windowLength) return false;
      while (state.link && state.link.length >= windowLength) state = state.link;
      matched = windowLength;
      quoteLengths.set(state, Math.max(windowLength, quoteLengths.get(state) ?? 0));
      return true;
    };
  }

  /** The longest quote that ends where this state's substrings do: its own, or else the nearest along its links. */
  function longestQuote(state: State, known: Map<State, number>): number {
    const unknown: State[] = [];
    let at: State | undefined = state;
    for (; at && !known.has(at); at = at.link) unknown.push(at);
    const length = (at && known.get(at)) ?? 0;
    for (const each of unknown) known.set(each, length);
    return length;
  }

  function cut(): { text: string; cuts: number } {
    const known = new Map(quoteLengths);
    const spans: { first: number; last: number }[] = [];
    for (const [last, state] of prefixes.entries()) {
      let first = last + 1 - longestQuote(state, known);
      if (first > last) continue;
      while ((spans.at(-1)?.last ?? -2) >= first - 1) first = Math.min(first, spans.pop()?.first as number);
      spans.push({ first, last });
    }
    let kept = '';
    let from = 0;
    for (const { first, last } of spans) {
      kept += text.slice(from, places[first]?.from) + CUT;
      from = places[last]?.to as number;
    }
    return { text: kept + text.slice(from), cuts: spans.length };
  }

  return { reader, cut };
}
