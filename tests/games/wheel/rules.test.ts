import { Match } from '../../../src/games/match.ts';
import { WEDGES } from '../../../src/games/wheel/wedges.ts';
import { say } from '../../support/wording.ts';
import { BANKRUPT, CASH_500, HOLIDAY_500, LOSE_A_TURN, spinning, staged, wheel } from './staged.ts';

const LOST = { result: 'lost', score: 0 };
const first = (match) => match.view().contestants[0];

describe('the wheel', () => {
  test('has 24 wedges, among them two Bankrupt, one Lose a turn and two with prizes', () => {
    expect(WEDGES).toHaveLength(24);
    expect(WEDGES.filter(({ type }) => type === 'bankrupt')).toHaveLength(2);
    expect(WEDGES.filter(({ type }) => type === 'lose a turn')).toHaveLength(1);
    expect(WEDGES.filter(({ prize }) => prize)).toHaveLength(2);
  });

  test('stops on every wedge equally often', () => {
    const match = new Match(wheel, { preset: 'solo' });
    const stops = Array(24).fill(0);
    for (let spins = 0; spins < 2400; spins++) {
      stops[match.play('spin').log.at(-1).feedback.wedge]++;
      if (match.view().wedge !== null) match.play('pass');
    }
    // A fair wheel exceeds 49.7 one time in 1,000 (chi-squared, 23 degrees of freedom).
    expect(stops.reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0)).toBeLessThan(49.7);
  });

  test('one deal gives the same phrase and spins, whatever is played and whoever is seated', () => {
    const dealt = (setup, reply) => {
      const match = new Match(wheel, { seed: 'one deal', ...setup });
      while (first(match).spins < 8) match.play(match.view().wedge === null ? 'spin' : reply);
      const spins = match.log.filter(({ seat, move }) => seat === 0 && move === 'spin');
      return [wheel.fingerprint(match.state), spins.map(({ feedback }) => feedback.wedge)];
    };
    expect(dealt({ people: 6 }, '"no idea"')).toEqual(dealt({ preset: 'solo' }, 'pass'));
  });

  test('Bankrupt takes the money and ends the turn, but keeps the prizes', () => {
    const match = spinning(BANKRUPT, { money: 900, prizes: [HOLIDAY_500] });
    expect(first(match)).toMatchObject({ money: 0, prizes: [HOLIDAY_500] });
    expect(match.seat).toBe(1);
  });

  test('Lose a turn ends the turn and takes nothing', () => {
    const match = spinning(LOSE_A_TURN, { money: 900 });
    expect([first(match).money, match.seat]).toEqual([900, 1]);
  });

  test('cash pays nothing until a letter is found, and cannot be spun again', () => {
    const match = spinning(CASH_500);
    expect([first(match).money, match.seat]).toEqual([0, 0]);
    expect(say(match.attempt('spin').reason)).toBe(
      'You have spun $500. Call a letter, solve or pass.',
    );
  });

  test.each(['t', 'pass', 'lets go to the zoo'])('%j is refused before a spin', (text) => {
    expect(say(staged({ wedge: null }).attempt(text).reason)).toMatch(/^Spin the wheel first/);
  });
});

describe('letters', () => {
  test('only letters are hidden: digits and punctuation show', () => {
    expect(staged({ phrase: 'IT’S 9, A & B!' }).view().pattern).toBe('__’_ 9, _ & _!');
  });

  test('each occurrence pays the wedge, and the player spins again', () => {
    const match = staged().play('t');
    expect(match.view()).toMatchObject({ pattern: '__T’_ __ T_ T__ ___', turn: 0, wedge: null });
    expect(first(match).money).toBe(1500);
  });

  test('a vowel is refused at $249', () => {
    expect(say(staged({ money: 249 }).attempt('o').reason)).toBe(
      'A vowel costs $250, and you have $249. Call a consonant, solve or pass.',
    );
  });

  test('a vowel is bought at $250, and each occurrence pays', () => {
    expect(first(staged({ money: 250 }).play('o')).money).toBe(2000);
  });

  test('a vowel that misses is still paid for', () => {
    expect(first(staged({ money: 300 }).play('u')).money).toBe(50);
  });

  test('a prize comes once with a hit, and not with a miss', () => {
    expect(first(staged({ wedge: HOLIDAY_500 }).play('t')).prizes).toEqual([HOLIDAY_500]);
    expect(first(staged({ wedge: HOLIDAY_500 }).play('y')).prizes).toEqual([]);
  });

  test('a letter called before is refused at no cost', () => {
    const match = staged({ called: 'T' });
    expect(say(match.attempt('t').reason)).toBe(
      'T has been called already. Choose another letter.',
    );
    expect(match.view()).toMatchObject({ turn: 0, wedge: CASH_500 });
  });

  test.each(['y', 'pass', 'off to the zoo'])('%j ends the turn and keeps the money', (text) => {
    const match = staged({ money: 700 }).play(text);
    expect(match.view()).toMatchObject({ turn: 1, wedge: null, end: null });
    expect(first(match).money).toBe(700);
  });
});

describe('the end', () => {
  test('the right phrase scores the money plus 1,000, and everyone else loses', () => {
    const { outcome } = staged({ money: 700, computers: 1 }).play('Let’s go to the zoo');
    expect(outcome).toEqual([{ result: 'won', score: 1700 }, LOST, LOST]);
  });

  test('uncovering the last letter wins, and is paid', () => {
    const { outcome } = staged({ called: 'LETSGOH', money: 100 }).play('z');
    expect(outcome).toEqual([{ result: 'won', score: 1600 }, LOST]);
  });

  test('with only unaffordable vowels left, computers pass and a person can still solve', () => {
    const match = staged({ humans: 1, computers: 5, called: 'BCDFGHJKLMNPQRSTVWXYZ' });
    match.play('pass');
    while (match.view().wedge === null) match.play('spin');
    const replies = match.log.filter(({ seat }) => seat > 0).map(({ move }) => move);
    expect(new Set(replies)).toEqual(new Set(['spin', 'pass']));
    expect(match.play('lets go to the zoo').outcome[0]).toEqual({ result: 'won', score: 1000 });
  });

  test.each([CASH_500, null])('exit resigns, and computers never play on alone', (wedge) => {
    const match = staged({ humans: 1, computers: 2, wedge }).play(' Exit ');
    expect(match.outcome).toEqual([LOST, LOST, LOST]);
    expect(match.log).toHaveLength(1);
    expect(match.view().end).toEqual({ phrase: 'LET’S GO TO THE ZOO', winner: null });
  });

  test('a seat that resigns out of turn is skipped, and the spin in play stands', () => {
    const match = staged({ humans: 3 }).resign(1);
    expect(match.view()).toMatchObject({ turn: 0, wedge: CASH_500 });
    expect(match.play('pass').seat).toBe(2);
  });

  test('a seat that resigns in turn does not hand on its spin', () => {
    expect(staged().resign(0).view(1)).toMatchObject({ turn: 1, wedge: null, end: null });
  });
});

test('the state stays small however long a game runs', () => {
  const match = new Match(wheel, { preset: 'solo' });
  for (let moves = 0; moves < 1000; moves++) {
    match.play(match.view().wedge === null ? 'spin' : String(moves).padEnd(100, 'z'));
  }
  expect(JSON.stringify(match.state).length).toBeLessThan(10_000);
});
