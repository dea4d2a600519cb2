import { english } from '../../../src/content/english/index.ts';
import { chanceFrom } from '../../../src/engine/chance.ts';
import { setUp } from '../../../src/engine/setup.ts';
import { parseMove } from '../../../src/games/adagrams/notation.ts';
import { winningPlay } from '../../../src/games/adagrams/score-sheet.ts';
import { Match } from '../../../src/games/match.ts';
import { worded } from '../../support/wording.ts';
import { everydayWords } from './by-hand.ts';
import { board, dealt, game, holding } from './support.ts';

test.each([
  ['Cafe', 'CAFE'],
  [' café ', 'CAFE'],
  ['c a f e', 'CAFE'],
  ['ｃａｆｅ', 'CAFE'],
  ['año', 'ANO'],
  ['pass', 'PASS'],
  ['-', null],
  ['–', null],
  ['－', null],
])('%j is read as %j', (text, value) =>
  expect(parseMove(text, english)).toEqual({ ok: true, value }),
);

test.each([
  ['', 'Make a word from your tiles, or skip this hand.'],
  ['jet5', '5 isn’t on any tile. Use the letters A to Z.'],
  ['a-z', '- isn’t on any tile. Use the letters A to Z.'],
  ['aA', 'Your hand has only 1 A. Use your own tiles, each at most once.'],
  ['jam', 'Your hand has no M. Use your own tiles, each at most once.'],
  ['freeze', 'Your hand has no F and only 2 Es. Use your own tiles, each at most once.'],
  ['QZXJ', 'QZXJ isn’t in the dictionary. Try another word, or skip this hand.'],
])('classic refuses %j at no cost', (text, reason) => {
  const match = dealt('QZXJAEERTS');
  const before = match.view();
  expect(worded(match.attempt(text))).toEqual({ ok: false, reason });
  expect(match.view()).toEqual(before);
});

test.each([
  ['Cyrillic that looks like TEA', 'ТЕА', 'Т'],
  ['one Greek letter among Latin ones', 'teΑ', 'Α'],
  ['a letter with a mark of its own', 'йе', 'й'],
  ['Korean', '차', '차'],
  ['a Hindi vowel sign', 'ो', 'ो'],
])('%s is put down to the keyboard', (_, text, letter) => {
  expect(worded(dealt('QZXJAEERTS').attempt(text)).reason).toBe(
    `“${letter}” is from another alphabet. Switch your keyboard to the letters A to Z, or tap the tiles.`,
  );
});

test.each(['a', 'b', 'c'])('the par of deal %s is what its best everyday words score', (seed) => {
  const match = new Match(game, { seed });
  const par = game.parFor(match.config, { chance: chanceFrom(seed), pack: english });
  while (!match.outcome) match.play(everydayWords(match.view().open.hand, english)[0].word);
  expect(match.outcome).toEqual([{ result: 'finished', score: par }]);
});

test('freestyle takes any string of the tiles, and nothing else', () => {
  const match = dealt('QZXJAEERTS', { preset: 'freestyle' });
  expect(match.attempt('aA').ok).toBe(false);
  expect(match.play('qzxj').log).toEqual([{ seat: 0, move: 'QZXJ', feedback: { score: 36 } }]);
});

test.each(['color', 'colour', 'jo'])('classic takes %s', (word) => {
  expect(dealt('COLOURJEEE').attempt(word).ok).toBe(true);
});

test('a blocked word may be played, but is never named as a best word', () => {
  const { plays, best } = dealt('IDIOTUUUUI').play('idiot').view().closed[0];
  expect(plays).toEqual([{ seat: 0, word: 'IDIOT' }]);
  expect([...best.everyday, best.rare]).not.toContain('IDIOT');
});

test('alone, a game finishes with the sum of its rounds, a skip counting nothing', () => {
  const match = dealt('STATIONEEE', { rounds: 3 }).play('station', '-');
  expect(match.outcome).toBeNull();
  holding('BANKERSIII', match).play('bankers');
  expect(match.outcome).toEqual([{ result: 'finished', score: 36 }]);
  expect(board(match).status).toMatch(/You finished with 36 points. The winning word is BANKERS.$/);
});

test('a game of skips finishes with no winning word', () => {
  const match = dealt('WAYJOIIIII', { rounds: 1 }).play('-');
  expect(match.outcome).toEqual([{ result: 'finished', score: 0 }]);
  expect(board(match).status).toBe(
    'You skipped. The hand held JAW for 13. You finished with 0 points.',
  );
});

test('resigning loses, shows the hand’s best words and deals no other', () => {
  const match = dealt('WAYJOIIIII').resign();
  expect(match.outcome).toEqual([{ result: 'lost', score: 0 }]);
  expect(match.view().closed.map(({ best }) => best.everyday[0])).toEqual(['JAW']);
});

test.each(['0', '11', '2.5', 'five'])('%j rounds are refused', (rounds) => {
  expect(worded(setUp(game, { preset: '', options: { rounds } }, english))).toEqual({
    ok: false,
    reason: 'Rounds must be a whole number from 1 to 10.',
    field: 'rounds',
  });
});

describe('the winning word', () => {
  const winner = (...words) =>
    winningPlay(
      words.map((word) => ({ plays: [{ seat: 0, word }] })),
      english,
    ).word;

  test.each([
    ['the higher score beats ten letters', 'FIZZ', 'TOLERATION'],
    ['the higher score beats a shorter word', 'STATION', 'JO'],
    ['in a tie, ten letters beat a shorter word', 'TOLERATION', 'JINX'],
    ['in a tie, the shorter word wins', 'JO', 'WAY'],
    ['in a tie, nine letters are only long', 'JERKY', 'CREATIONS'],
  ])('%s, in either order of play', (_, better, worse) => {
    expect([winner(better, worse), winner(worse, better)]).toEqual([better, better]);
  });

  test.each([
    ['WAY', 'YAW'],
    ['TOLERATION', 'ORIENTATES'],
  ])('of %s and %s, alike in score and length, the first played wins', (one, other) => {
    expect([winner(one, other), winner(other, one)]).toEqual([one, other]);
  });
});

test('a shared result grades each round against the best everyday word, and names none', () => {
  const match = dealt('WAYJOIIIIE', { preset: 'freestyle', rounds: 4 });
  // The hand's best everyday word is JAW, for 13.
  for (const word of ['jaw', 'jo', '-', 'joey']) holding('WAYJOIIIIE', match).play(word);
  expect(game.share(match.view(), english)).toEqual([
    '🟩🟩🟩🟩🟩',
    '🟨🟨🟨⬜⬜',
    '⬜⬜⬜⬜⬜',
    '🟩🟩🟩🟩🟩⭐',
  ]);
});
