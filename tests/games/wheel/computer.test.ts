import { english } from '../../../src/content/english/index.ts';
import { Match } from '../../../src/games/match.ts';
import { computer } from '../../../src/games/wheel/computer.ts';
import { formatMove } from '../../../src/games/wheel/notation.ts';
import { randomFor } from '../../support/random.ts';
import { staged, wheel } from './staged.ts';

function choices(position, level, times) {
  const [view, random] = [staged(position).view(), randomFor(level)];
  return Array.from({ length: times }, () => formatMove(computer(view, level, random, english)));
}

test('difficulty 10 calls letters in order of frequency', () => {
  let called = '';
  while (called.length < 26) called += choices({ called, money: 250 }, '10', 1);
  expect(called).toBe('ETAOINSHRDLCUMWFGYPBVKJXQZ');
});

test('a computer that cannot pay picks among the uncalled consonants', () => {
  const picked = new Set(choices({ called: 'TN', money: 249 }, '1', 500));
  expect([...picked].sort().join('')).toBe('BCDFGHJKLMPQRSVWXYZ');
});

test.each([1, 5, 9])('difficulty %i takes the best letter that many times in ten', (level) => {
  const best = choices({ money: 250 }, String(level), 4000).filter((letter) => letter === 'E');
  // A random pick is also the best letter one time in 26.
  const expected = level / 10 + (1 - level / 10) / 26;
  expect(Math.abs(best.length / 4000 - expected)).toBeLessThan(0.025);
});

/** The winning level, or nothing if neither can afford the vowels that remain. */
function duel(levels, seed) {
  const match = new Match(wheel, { seed, config: { humans: 2, computers: 0, difficulty: '5' } });
  const random = randomFor(seed);
  while (!match.outcome && match.log.length < 100) {
    const move = computer(match.view(match.seat), levels[match.seat], random, english);
    match.play(formatMove(move));
  }
  return levels[match.view().end?.winner];
}

test.each([
  ['10', '5'],
  ['5', '1'],
])('difficulty %s beats %s, with each starting half the games', (higher, lower) => {
  const winners = Array.from({ length: 800 }, (_, game) =>
    duel(game % 2 ? [higher, lower] : [lower, higher], String(game)),
  );
  const [wins, losses] = [higher, lower].map((level) => winners.filter((w) => w === level).length);
  // Between equals, the lead would have a standard deviation of √games.
  expect(wins - losses).toBeGreaterThan(2 * Math.sqrt(wins + losses));
});

test('Expert wins at least three duels in four against difficulty 10', () => {
  const winners = Array.from({ length: 100 }, (_, game) =>
    duel(game % 2 ? ['expert', '10'] : ['10', 'expert'], String(game)),
  );
  expect(winners.filter((winner) => winner === 'expert').length).toBeGreaterThanOrEqual(75);
});

test.each([
  ['amateur', 0.65],
  ['skilled', 0.8],
])('%s wins about %d of its duels against difficulty 10', (level, share) => {
  const winners = Array.from({ length: 400 }, (_, game) =>
    duel(game % 2 ? [level, '10'] : ['10', level], String(game)),
  );
  // Three standard errors.
  const wins = winners.filter((winner) => winner === level).length;
  expect(Math.abs(wins / 400 - share)).toBeLessThan(3 * Math.sqrt((share * (1 - share)) / 400));
});

test('five Experts finish a game in which the person only passes', () => {
  const match = new Match(wheel, { options: { computers: '5', difficulty: 'expert' } });
  while (!match.outcome && match.log.length < 200) {
    match.play(match.view().wedge === null ? 'spin' : 'pass');
  }
  expect(match.view().end.winner).toBeGreaterThan(0);
});
