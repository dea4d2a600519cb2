import { asCsv, asWords, readWords } from '../../src/features/lists/text.ts';
import { englishLanguage } from '../../src/web/language.ts';

const read = (words, language = 'en') => readWords(words, language).value;
const shown = ({ entries }) => entries.map(({ text, clue }) => (clue ? `${text}|${clue}` : text));

test.each([
  'cat\nice cream\nyo-yo',
  '\ufeff\r\ncat \r\n\r\n\u00a0ice\u00a0cream\r\nyo\u200b-yo\r\n,,\r\n',
  'cat, ice cream, yo-yo',
  'cat;ice cream;yo-yo;',
  'cat, ice cream, and yo-yo.',
  'cat,\nice cream,\nyo-yo',
  'cat\tice cream\tyo-yo',
  '"cat", "ice cream", "yo-yo"',
  '1. cat\n2) ice cream\n(3) yo-yo',
  '1 cat\n2 ice cream\n3 yo-yo',
  '1.\tcat\n2.\tice cream\n3.\tyo-yo',
  '1\tcat\n2\tice cream\n3\tyo-yo',
  '1. cat 2. ice cream 3. yo-yo',
  '1. cat, 2. ice cream, 3. yo-yo',
  '• cat\n- ice cream\n*yo-yo',
  'a) cat\nb) ice cream\nc) yo-yo',
  'Words\ncat\nice cream\nyo-yo',
  'word\ncat\nice cream\nyo-yo',
  '```text\ncat\nice cream\nyo-yo\n```',
  'Week 3:\ncat, ice cream, yo-yo',
  'word,clue\ncat,\nice cream\nyo-yo,""',
  'cat\nCAT\nice cream\nyo-yo\nCat',
])('%j is three entries', (words) => {
  expect(read(words).problems).toEqual([]);
  expect(shown(read(words))).toEqual(['cat', 'ice cream', 'yo-yo']);
});

test.each([
  'cat\tsmall, furry pet\nice cream\tcold',
  'Word\tClue\r\ncat\tsmall, furry pet\r\nice cream\tcold\r\n',
  'Week 3\n\n#\tDefinition\tTerm\tLevel\n1\tsmall, furry pet\tcat\t2\n2\tcold\tice cream\t1',
  'cat,"small, furry pet"\nice cream,cold',
  'cat, small, furry pet\nice cream, cold',
  'cat,"small,\nfurry pet"\nice cream,cold',
  'sep=;\nword;clue\ncat;small, furry pet\nice cream;cold',
  'cat - small, furry pet\nice cream – cold',
  '1. **cat**: small, furry pet\n2. **ice cream**: cold',
  'Word = Clue\ncat = small, furry pet\nice cream=cold',
  '| Word | Clue |\n|---|---|\n| cat | small, furry pet |\n| ice cream | cold |',
  'cat\nice cream (cold)\nCat - small, furry pet',
])('%j is two entries with clues', (words) => {
  expect(shown(read(words))).toEqual(['cat|small, furry pet', 'ice cream|cold']);
});

test.each([
  [
    'Easy come, easy go\nBreak a leg\nA piece of cake',
    'Easy come, easy go / Break a leg / A piece of cake',
  ],
  ['cat, dog, cow\nhen, pig, fox\nowl, bee', 'cat / dog / cow / hen / pig / fox / owl / bee'],
  ['Animals: cat, dog, cow', 'cat / dog / cow'],
  ['cat: a small, furry pet', 'cat|a small, furry pet'],
  ['cat - pet, cow - farm', 'cat|pet / cow|farm'],
  ['answer, question', 'answer / question'],
  ['Answer\nappear', 'Answer / appear'],
  ['word,clue', ''],
  ['ﬁre - 👩‍🚒\nsquare - x²', 'fire|👩‍🚒 / square|x²'],
  ['word\nwork\nworld', 'word / work / world'],
  ['"unclosed\nquote', '"unclosed / quote'],
  ["don’t\ndon't\ncafe\u0301\ncafé\ncafe\naño\nStraße", "don't / café / cafe / año / Straße"],
])('%j is read as %j', (words, expected) => {
  expect(shown(read(words)).join(' / ')).toBe(expected);
});

test.each([
  [
    'Spellings – Week 12\nName: ____ Date: ____\n1. cat\n2. dog\n3. hen\nTest on Friday!\nSent from my iPhone',
    ['Spellings – Week 12', 'cat / dog / hen', [6]],
  ],
  [
    "Hi all,\nThis week's words are: because, people, friend, said and their.\nThanks,\nMrs Patel",
    ['', 'because / people / friend / said / their', []],
  ],
  [
    'Dear parents,\nPlease learn these:\ncat, dog, cow and hen.\nKind regards\nMrs Patel',
    ['Please learn these', 'cat / dog / cow / hen', []],
  ],
  ['Our words are cat, dog and hen.\nSee you on Monday', ['Our words', 'cat / dog / hen', [2]]],
  ['Week 3 spellings\n• cat\n• dog\n• hen', ['Week 3 spellings', 'cat / dog / hen', []]],
  ['Week 3 spellings: cat, dog, hen', ['Week 3 spellings', 'cat / dog / hen', []]],
  ['cat\n• dog\n• hen\nHarder ones:\n• yak\nowl', ['', 'cat / dog / hen / yak / owl', []]],
  ['Good morning,\nThanks,\nPlease', ['', 'Good morning / Thanks / Please', []]],
  ['rhymes - words like: cat, hat, mat', ['', 'rhymes|words like: cat, hat, mat', []]],
])('%j has this title, these words and these lines in doubt: %j', (words, expected) => {
  const reading = read(words);
  const doubted = reading.problems.map(({ number }) => number);
  expect([reading.heading, shown(reading).join(' / '), doubted]).toEqual(expected);
});

test('each line that cannot be used is named by its place in the paste, with the reason', () => {
  const lines = ['cat\tpet', '', '"two\nlines"\tfine', '42', '\tno word', 'x'.repeat(61)];
  const more = [`dog\t${'x'.repeat(121)}`, 'a\tb\tc', 'CAT\tfeline', 'кот', 'x'.repeat(60)];
  const { problems, entries } = read([...lines, ...more].join('\r\n'));
  expect(problems.map(({ number, reason }) => [number, englishLanguage.text(reason)])).toEqual([
    [5, 'It has no letters to guess.'],
    [6, 'It has no word.'],
    [7, expect.stringContaining('over 60')],
    [8, 'Its clue is over 120 characters.'],
    [9, expect.stringContaining('more than two columns')],
    [10, 'Line 1 has it already, with another clue.'],
    [11, expect.stringContaining('no key')],
  ]);
  expect(entries).toHaveLength(3);
});

test('500 entries are taken, with a header too, and 501 are not', () => {
  const words = Array.from({ length: 501 }, (_, index) => `room ${index}`);
  expect(read(['word,clue', ...words.slice(1)].join('\n')).entries).toHaveLength(500);
  for (const separator of ['\n', ', '])
    expect(readWords(words.join(separator), 'en').ok).toBe(false);
});

test.each([
  [[{ text: 'otter', clue: 'it swims - in rivers, mostly' }]],
  [[{ text: 'Ready, steady, go', clue: '' }]],
  [
    [
      { text: 'word', clue: 'clue' },
      { text: '-ing', clue: '=SUM(A1)' },
      { text: '@home', clue: 'a "quoted"; clue' },
      { text: "'tis", clue: '+1' },
      { text: '1. Star Wars: Año', clue: '' },
    ],
  ],
])('the export and the edit form read back as %j', (entries) => {
  expect(read(asCsv(entries)).entries).toEqual(entries);
  expect(read(asWords({ entries, language: 'en' })).entries).toEqual(entries);
});
