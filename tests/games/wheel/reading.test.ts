import { combine, GUESSES_KEPT } from '../../../src/games/wheel/coach/guesses.ts';
import { read } from '../../../src/games/wheel/coach/reading.ts';
import { currentPack } from '../../../src/content/languages/index.ts';
import { LetterRuns } from '../../../src/games/wheel/coach/letter-runs.ts';
import { Alphabet } from '../../../src/engine/alphabet.ts';
import { randomFor } from '../../support/random.ts';
import { knowing, staged, wheel } from './staged.ts';

const reading = (position, vocabulary) => read(staged(position).view(), vocabulary);
const texts = ({ guesses }) => guesses.map(({ text }) => text);
const chance = ({ letters }, wanted) => letters.find(({ letter }) => letter === wanted).chance;

// Each weighs 5, and the chance of a word on no list weighs 0.3.
const SHAPES = knowing('shake shame shape shave shade');

test('a word fits if it has the letters shown, and no called letter under a blank', () => {
  const vocabulary = knowing('shake shame shape stake share sheke shakes');
  const found = reading({ phrase: 'SHAKE', called: 'SHER' }, vocabulary);
  expect(texts(found).sort()).toEqual(['SHAKE', 'SHAME', 'SHAPE']);
});

test('a letter’s chance is the share of equally common words that have it', () => {
  const found = reading({ phrase: 'SHAKE', called: 'SHAED' }, SHAPES);
  expect(chance(found, 'K')).toBeCloseTo(5 / 20.3, 3);
  expect(chance(found, 'Z')).toBeCloseTo(0, 3);
});

test('a letter misses only if every word lacks it', () => {
  const found = reading({ phrase: 'SHAKE-SHAME', called: 'SHAED' }, SHAPES);
  expect(chance(found, 'K')).toBeCloseTo(1 - (15.3 / 20.3) ** 2, 3);
  expect(found.guesses[0].chance).toBeCloseTo((5 / 20.3) ** 2, 3);
});

test('a wrong answer is struck out however it was typed, and the rest share its chance', () => {
  const match = staged({ phrase: 'SHAKE', called: 'SHAED' }).play('sha-me!');
  const found = read(match.view(), SHAPES);
  expect(texts(found).sort()).toEqual(['SHAKE', 'SHAPE', 'SHAVE']);
  expect(chance(found, 'K')).toBeCloseTo(5 / 15.3, 3);
  expect(chance(found, 'M')).toBeCloseTo(0, 2);
});

test('commoner words are likelier, and rare ones come last', () => {
  const vocabulary = knowing('shade shake shape', {
    rare: 'shale',
    grades: { shape: 10, shake: 20 },
  });
  const found = reading({ phrase: 'SHAKE', called: 'SHAE' }, vocabulary);
  expect(texts(found)).toEqual(['SHAPE', 'SHAKE', 'SHADE', 'SHALE']);
});

test('THE is the likeliest word of its shape, except at the end of a phrase', () => {
  const found = reading({ phrase: 'THE TOE!', called: 'TE' }, knowing('the toe'));
  expect(texts(found)).toEqual(['THE TOE!', 'TOE TOE!']);
});

test.each([
  ['DON’T', 'DT'],
  ['BAKER’S', 'BK'],
  ['BAKERS’ 24 & BAKER', 'BK'],
])('%s is read through its punctuation', (phrase, called) => {
  expect(texts(reading({ phrase, called }, knowing('baker bakers')))[0]).toBe(phrase);
});

test('where no word fits, there is no guess, and common letters are likelier than rare ones', () => {
  const found = reading({ phrase: 'GULLIVER', called: 'GL' }, SHAPES);
  expect(found.guesses).toEqual([]);
  expect(chance(found, 'E')).toBeGreaterThan(10 * chance(found, 'Q'));
});

test('one known word that fits is not certain, since the word may be a name', () => {
  const found = reading({ phrase: 'BELGIAN', called: 'BELIAN' }, knowing('belkian'));
  expect(found.guesses[0].chance).toBeCloseTo(5 / 5.3, 3);
  expect(chance(found, 'G')).toBeGreaterThan(0.001);
});

test('a word that never ends a phrase still counts as fitting', () => {
  expect(reading({ phrase: 'TOE', called: 'TE' }, knowing('the toe')).words[0].fits).toBe(2);
});

test('with only vowels left an unlisted word is spelt out, but never as a blocked word', () => {
  const position = { phrase: 'ZOG', called: 'BCDFGHJKLMNPQRSTVWXYZ' };
  const found = reading(position, knowing('zig', { blocked: 'zug' }));
  expect(texts(found).sort()).toEqual(['ZAG', 'ZEG', 'ZIG', 'ZOG']);
});

describe('a German word that the coach does not know', () => {
  const pack = currentPack('de');
  const hintAt = (position) => wheel.coach.hint(staged({ ...position, pack }).view(), pack).move;

  test.each([
    ['KLÖSSE', 'KLSEAIUNRT', /[OÄÖÜ]/],
    ['WÜRZE', 'WRZEAIOUÄÖ', /Ü/],
    ['EIN KNORRIGER STRÜNK', 'EINKORGSTAU', /[ÄÖÜ]/],
    ['FISCHSTÄBCHEN', 'FISHTÄBEN', /C/],
  ])('%s, after %s, gets a letter that suits its blank', (phrase, called, letter) => {
    expect(hintAt({ phrase, called, money: 1000 })).toMatch(letter);
  });

  test('is spelt out for a player who can’t buy the vowel that it lacks', () => {
    expect(hintAt({ phrase: 'DEN RASEN MÄHEN', called: 'NEDAHRTSMUÜI' })).toBe('"DEN RASEN MÄHEN"');
  });

  test('is never spelt as a non-word while it may lack a consonant', () => {
    expect(reading({ phrase: 'STRÜNK', called: 'STRNKAEIOU', pack }, pack).guesses).toEqual([]);
  });

  test('is still read by frequency by Expert', () => {
    const view = staged({ phrase: 'FISCHSTÄBCHEN', called: 'FISHTÄBEN', pack }).view();
    const commonest = pack.alphabet.byFrequency.find((letter) => !'FISHTÄBEN'.includes(letter));
    expect(wheel.computer(view, 'expert', null, pack).letter).toBe(commonest);
  });
});

test('reading a word’s tiles at once gives the sums over its every spelling', () => {
  const alphabet = new Alphabet({ letters: 'ABC', vowels: 'A', byFrequency: 'ABC', keyRows: [] });
  const runs = new LetterRuns(['cab', 'abba', 'baa', 'a'], alphabet);
  const any = [0, 1, 2];
  const spellings = any.flatMap((first) => [1, 2].map((last) => [first, 0, last]));
  const total = (some) =>
    some.reduce((sum, places) => sum + runs.read(places.map((place) => [place])).chance, 0);

  const { chance, byTile } = runs.read([any, [0], [1, 2]]);
  expect(chance).toBeCloseTo(total(spellings), 12);
  expect(byTile[0][2]).toBeCloseTo(total(spellings.filter(([first]) => first === 2)) / chance, 12);
  const lengths = Array.from({ length: 80 }, (_, length) => runs.chanceOfLength(length));
  expect(lengths.reduce((a, b) => a + b)).toBeCloseTo(1, 5);
});

test('combining parts finds the same likeliest phrases as listing them all', () => {
  const random = randomFor('parts');
  const part = () =>
    Array.from({ length: 15 }, () => ({ text: '', chance: random.int(1000) + 1 })).sort(
      (a, b) => b.chance - a.chance,
    );
  for (let trial = 0; trial < 10; trial++) {
    const [a, b, c] = [part(), part(), part()];
    const all = a.flatMap((x) => b.flatMap((y) => c.map((z) => x.chance * y.chance * z.chance)));
    expect(combine([a, b, c]).map((guess) => guess.chance)).toEqual(
      all.sort((x, y) => y - x).slice(0, GUESSES_KEPT),
    );
  }
});
