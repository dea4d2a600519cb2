import { english } from '../../../src/content/english/index.ts';
import { Match } from '../../../src/games/match.ts';
import { wheel } from '../../../src/games/wheel/index.ts';
import { WEDGES } from '../../../src/games/wheel/wedges.ts';

export { wheel };

export const CASH_500 = WEDGES.findIndex(({ amount, prize }) => amount === 500 && !prize);
export const HOLIDAY_500 = WEDGES.findIndex(({ prize }) => prize?.icon === '🏖️');
export const BANKRUPT = WEDGES.findIndex(({ type }) => type === 'bankrupt');
export const LOSE_A_TURN = WEDGES.findIndex(({ type }) => type === 'lose a turn');

/**
 * A game at a chosen position: by default two people, the first of whom has just spun $500.
 * `money` and `prizes` are the first player's.
 */
export function staged(position = {}) {
  const { phrase = 'LET’S GO TO THE ZOO', wedge = CASH_500, called = '' } = position;
  const { humans = 2, computers = 0, money = 0, prizes = [], seed, pack } = position;
  const match = new Match(wheel, { seed, pack, config: { humans, computers, difficulty: '10' } });
  const [first, ...others] = match.state.contestants;
  const contestants = [{ ...first, money, prizes }, ...others];
  const calls = [...called].map((letter) => ({ seat: 0, letter }));
  match.state = { ...match.state, phrase, wedge, calls, contestants };
  return match;
}

/** The same, just after a first spin that stopped on a chosen wedge. */
export function spinning(wedge, position = {}) {
  for (let seed = 0; ; seed++) {
    const match = staged({ ...position, wedge: null, seed: String(seed) }).play('spin');
    if (match.log[0].feedback.wedge === wedge) return match;
  }
}

/** A small word list, so that chances can be worked out by hand. */
export function knowing(common, { rare = '', blocked = '', grades = {} } = {}) {
  const split = (text) => text.split(' ').filter(Boolean);
  const accepted = new Set([common, rare, blocked].flatMap(split));
  return {
    language: 'en',
    grammar: english.grammar,
    alphabet: english.alphabet,
    words: { common: split(common), rare: split(rare), accepted },
    grades: new Map(Object.entries(grades)),
  };
}
