const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** On Node 20 each segment costs as much as the whole string is long, so long text is split a window at a time. */
const WINDOW = 256;

/** Letters and digits alone, in one case and without accents. The result for a text is that of its parts, joined. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** The words of a text, each as its `lettersOf`. */
export function* wordsOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    let end = start + WINDOW;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    const words: { letters: string; index: number }[] = [];
    for (const { segment, index } of segmenter.segment(text.slice(start, end))) {
      const letters = segment === ' ' ? '' : lettersOf(segment);
      if (letters) words.push({ letters, index });
    }
    // The window may have cut its last word short, so the next one starts with it.
    const cut = end < text.length && words.at(-1)?.index ? words.pop() : undefined;
    start = cut ? start + cut.index : end;
    for (const { letters } of words) yield letters;
  }
}
