import { packWords, WordFile } from '../../src/content/word-file.ts';

// Several blocks of words, some of which start others.
const words = [...'abeñ']
  .flatMap((first) => [...Array(700).keys()].map((number) => first + number.toString(7)))
  .map((word) => word.replace(/\d/g, (digit) => 'abcdeñü'[digit]))
  .sort();
const filed = words.map((word, index) => ({
  word,
  spellings: index % 3 ? [word] : [`${word}é`, word],
  blocked: index % 5 === 0,
}));
const file = new WordFile(packWords(filed));

test('every word is found as it was filed, in any order of asking', () => {
  expect(words.toReversed().map((word) => file.find(word))).toEqual(filed.toReversed());
  expect([file.size, [...file]]).toEqual([words.length, words]);
});

test.each(['', 'a', 'A', 'abz', 'zz', 'üü', 'ab,', 'aa\nab', '__proto__'])('%j is not', (text) => {
  expect(file.has(text)).toBe(false);
});
