/** Stands for the substrings of a text that end at the same places. The longest has `length` units. */
export interface State {
  length: number;
  /** The state of their longest suffix that also ends elsewhere. */
  link?: State;
  next: Map<string, State>;
}

export interface SuffixAutomaton {
  start: State;
  /** The state of each prefix of the text, from the shortest. */
  prefixes: State[];
}

/** Every substring of the text, and nothing else, is a path from `start`. Time and size are linear in the text. */
export function suffixAutomaton(text: string): SuffixAutomaton {
  const start: State = { length: 0, next: new Map() };
  const prefixes: State[] = [];
  for (const unit of text.split('')) {
    const added: State = { length: prefixes.length + 1, link: start, next: new Map() };
    let suffix: State | undefined = prefixes.at(-1) ?? start;
    for (; suffix && !suffix.next.has(unit); suffix = suffix.link) suffix.next.set(unit, added);
    prefixes.push(added);
    if (!suffix) continue;

    const longer = suffix.next.get(unit) as State;
    added.link = longer;
    if (longer.length === suffix.length + 1) continue;
    // Only the shorter of its substrings also end here, so they get a state of their own.
    const shorter: State = { length: suffix.length + 1, link: longer.link, next: new Map(longer.next) };
    for (; suffix?.next.get(unit) === longer; suffix = suffix.link) suffix.next.set(unit, shorter);
    longer.link = shorter;
    added.link = shorter;
  }
  return { start, prefixes };
}
