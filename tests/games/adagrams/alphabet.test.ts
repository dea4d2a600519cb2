import { Alphabet } from '../../../src/engine/alphabet.ts';
import { Match } from '../../../src/games/match.ts';
import { say, worded } from '../../support/wording.ts';
import { dealt, draw, drawRules, game, texts } from './support.ts';

const common = ['año', 'cana', 'caña', 'cono', 'sano'];
const pack = {
  name: 'tiny',
  edition: 1,
  language: 'es',
  alphabet: new Alphabet({
    letters: 'ACNÑOS',
    vowels: 'AO',
    byFrequency: 'AOSNCÑ',
    keyRows: ['ACN', 'ÑOS'],
  }),
  tiles: [
    { letter: 'A', copies: 4, points: 1 },
    { letter: 'C', copies: 1, points: 2 },
    { letter: 'N', copies: 1, points: 1 },
    { letter: 'Ñ', copies: 1, points: 8 },
    { letter: 'O', copies: 4, points: 1 },
    { letter: 'S', copies: 1, points: 1 },
  ],
  words: { accepted: new Set(common), common, rare: [] },
  examples: {
    adagrams: {
      hand: 'SÑNCAAAOOO',
      shortWord: 'AÑO',
      longWord: 'CAÑA',
      tie: { longer: 'CANA', shorter: 'CONO' },
    },
  },
};

const HAND = 'SÑNCAAAOOO';
const WITHOUT_Ñ = 'SNCAAAAOOO';
const WITHOUT_N = 'SÑCAAAAOOO';
const refusal = (hand, text) => say(dealt(hand, { pack }).attempt(text).reason);

function reviewOf(move, preset) {
  const view = dealt(HAND, { pack, preset }).view();
  return worded(game.coach.review([{ before: view, move }], view, pack));
}

describe('where Ñ is a letter', () => {
  test('hands are drawn from the pack’s own tiles', () => {
    const hands = ['a', 'b', 'c'].map((seed) => new Match(game, { pack, seed }).view().open.hand);
    for (const hand of hands) expect(hand).toMatch(/^[ACNÑOS]{10}$/);
    expect(hands.join('')).toContain('Ñ');
  });

  test.each(['año', 'AÑO', 'an\u0303o', 'á ñ ó'])('%j is AÑO, and scores its own tile', (text) => {
    const { log } = dealt(HAND, { pack }).play(text);
    expect(log).toEqual([{ seat: 0, move: 'AÑO', feedback: { score: 1 + 8 + 1 } }]);
  });

  test('N and Ñ never stand in for each other', () => {
    expect(refusal(WITHOUT_Ñ, 'año')).toMatch(/^Your hand has no Ñ\./);
    expect(refusal(WITHOUT_N, 'cana')).toMatch(/^Your hand has no N\./);
    expect(refusal(HAND, 'ano')).toMatch(/^ANO isn’t in the dictionary\./);
  });

  test('a letter from outside the alphabet is on no tile', () => {
    expect(refusal(HAND, 'baño')).toBe('b isn’t on any tile. Use the letters A to S.');
  });

  test.each([
    [WITHOUT_Ñ, ['CANA', 'CONO', 'SANO']],
    [WITHOUT_N, ['CAÑA', 'AÑO']],
  ])('the best words of %s are %j', (hand, everyday) => {
    expect(dealt(hand, { pack }).play('-').view().closed[0].best.everyday).toEqual(everyday);
  });

  test('it has a key of its own, which a draft spends', () => {
    const $ = draw(dealt(HAND, { pack }), 0, { draft: { characters: [...'AÑ'], query: {} } });
    expect($('button[value="Ñ"]').attr()).toMatchObject({
      'aria-label': 'Ñ, 8 points',
      'aria-disabled': 'true',
    });
    expect($('button[value="N"]').attr('name')).toBe('add');
    expect(texts($, '[data-worth]')).toEqual(['9']);
  });

  test('the coach builds around it, and faults a word that leaves it out', () => {
    expect(worded(game.coach.hint(dealt(HAND, { pack }).view(), pack))).toMatchObject({
      move: 'CAÑA',
      nudge: expect.stringContaining('Build it around your Ñ, worth 8, and start with C.'),
    });
    expect(reviewOf('CANA').verdicts[0].why).toBe(
      'You left Ñ on the rack, worth 8, and CAÑA uses it for 7 more points.',
    );
  });

  test('the coach sorts it between N and O', () => {
    expect(reviewOf(null, 'freestyle').verdicts[0].best).toBe('AAACNÑOOOS');
  });

  test('luck is never measured against English hands', () => {
    expect(reviewOf('CANA').summary.luck).toBe('Your hand offered 12 points.');
    // Ten of 12 tiles that hold 20 points, plus 8, is 24.7.
    expect(reviewOf('CANA', 'freestyle').summary.luck).toBe(
      'Your hand offered 26 points, 1 more than the 25 to expect from an average one.',
    );
  });

  test('the rules give the pack’s own tiles and example', () => {
    const $ = drawRules(pack);
    expect(texts($, 'tbody tr > *')).toEqual(['A O N S', '1', 'C', '2', 'Ñ', '8']);
    expect($.text()).toContain('a full pool of 12.');
    expect($.text()).not.toMatch(/BANKERS|WAY|British/);
  });
});
