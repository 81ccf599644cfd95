import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CUT, quoteFinder } from './quotes.ts';
import { lettersOf, wordsOf } from './words.ts';

function cut(text, source) {
  const finder = quoteFinder(text);
  const read = finder.reader();
  for (const word of wordsOf(source)) read(word);
  return finder.cut().text;
}

const SAID = "I don't want René to see the Straße address";

test.each([
  ['as it was said', SAID],
  ['in capitals', "I DON'T WANT RENE TO SEE THE STRASSE"],
  ['with other spacing', 'I  don t\nwant\tRené to\u00a0see the Stra\u200bße'],
  ['with no spacing', 'IdontwantRenétoseetheStraße'],
  ['with other punctuation', 'don’t.want_René-to:see/the,Straße…address'],
  ['with its accent apart', SAID.normalize('NFD')],
  ['in wide letters', "Ｉ don't ｗａｎｔ René to see the Straße"],
])('eight words are a quote %s', (_, quote) => {
  expect(cut(`(${quote})`, SAID)).toBe(`(${CUT})`);
});

test('seven words are no quote', () => {
  const text = "They don't want René to see the Straße sign";
  expect(cut(text, SAID)).toBe(text);
});

test.each(['我的妹妹昨天晚上被送到了市中心的医院接受治疗', 'น้องสาวของฉันถูกส่งไปโรงพยาบาลเมื่อคืนนี้เพราะป่วยหนัก'])(
  'a language without spaces is split into words: %s',
  (said) => {
    expect(cut(`"${said}"`, said)).toBe(`"${CUT}"`);
    expect(cut(said.slice(0, 10), said)).toBe(said.slice(0, 10));
  },
);

test('exactly the letters that a plain search finds in a quote are cut', () => {
  const words = (maxLength) =>
    fc.array(fc.constantFrom('a', 'a', 'a', 'b', 'aa', 'ab'), { maxLength, size: 'max' });
  fc.assert(
    fc.property(words(30), words(60), (source, written) => {
      const text = written.join('');
      const marked = [...text];
      for (let first = 0; first + 8 <= source.length; first++) {
        const quote = source.slice(first, first + 8).join('');
        for (let at = 0; at < text.length; at++)
          if (text.startsWith(quote, at)) marked.fill('#', at, at + quote.length);
      }
      expect(cut(text, source.join(' '))).toBe(marked.join('').replace(/#+/g, CUT));
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('long text gives the words that it would give in one piece', () => {
  const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
  const piece = fc.constantFrom(
    "don't ",
    '3.14 ',
    'naïve ',
    '𐐷𐐯𐑊 ',
    '👍🏽',
    'a.b, ',
    'ΟΔΟΣ ',
    '\n',
    '-',
    'word ',
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 100, maxLength: 300 }), (pieces) => {
      const text = pieces.join('');
      const whole = [...segmenter.segment(text)].map(({ segment }) => lettersOf(segment));
      expect([...wordsOf(text)]).toEqual(whole.filter(Boolean));
    }),
    { seed: 4, numRuns: 50 },
  );
});

test.each([
  ['prose', 'the same few words over and over again '],
  ['text without spaces', '我的妹妹昨天晚上'],
  ['one long word', 'aaaaaaaa'],
])('ten times the %s takes ten times the work, though all of it is quoted', (_, phrase) => {
  function work(times) {
    const read = quoteFinder(phrase.repeat(300)).reader();
    const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
    const { get } = Map.prototype;
    let steps = 0;
    // Every step through the text is a look-up. A spy would itself use a Map.
    Map.prototype.get = function (key) {
      steps++;
      return get.call(this, key);
    };
    try {
      for (const word of wordsOf(phrase.repeat(times))) read(word);
    } finally {
      Map.prototype.get = get;
    }
    // The segmenter's cost on Node 20 is the square of each string's length.
    const splitting = segment.mock.calls.reduce((sum, [text]) => sum + text.length ** 2, 0);
    segment.mockRestore();
    return { steps, splitting };
  }
  const [small, large] = [work(500), work(5000)];
  expect(large.steps / small.steps).toBeCloseTo(10, 0);
  expect(large.splitting / small.splitting).toBeCloseTo(10, 0);
});
