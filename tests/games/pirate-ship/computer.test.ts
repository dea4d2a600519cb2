import { measurePirateShip } from '../../../bench/coach/pirate-ship.ts';
import { Match } from '../../../src/games/match.ts';
import { likelyShots } from '../../../src/games/pirate-ship/bosun.ts';
import { bestShots, worthMap } from '../../../src/games/pirate-ship/captain.ts';
import { heatMap } from '../../../src/games/pirate-ship/heat.ts';
import { randomFor } from '../../support/random.ts';
import { move } from './specimen.ts';
import { battle, cells, fire, game, positions, STACKED, waters } from './support.ts';

test.each(['deckhand', 'bosun', 'captain'])(
  'the %s never repeats a cell or skips a turn, even against ships that touch',
  (level) => {
    for (const seed of ['1', '2', '3', '4']) {
      const random = randomFor(seed);
      const match = new Match(game, { preset: 'fleet', options: { level }, seed }).play(...STACKED);
      while (!match.outcome) match.play(move(match.view(), random));

      const shots = match.log.filter(({ feedback }) => feedback);
      const targets = shots.filter(({ seat }) => seat === 1).map((shot) => shot.move);
      expect(new Set(targets).size).toBe(targets.length);
      expect(shots.every(({ seat }, turn) => seat !== shots[turn - 1]?.seat)).toBe(true);
    }
  },
);

const after = (...squares) =>
  fire(battle({ enemy: ['A1', 'A2', 'F5', 'A10', 'D5'] }), ...squares).view();

test('the Bosun fires beside a hit, then along the line', () => {
  expect(likelyShots(after('G5'))).toEqual(cells('G4 F5 H5 G6'));
  expect(likelyShots(after('G5', 'F5'))).toEqual(cells('E5 H5'));
});

test('the Bosun goes back to a hit that a sinking left over', () => {
  expect(likelyShots(after('F5', 'D5', 'E5'))).toEqual(cells('C5 G5'));
});

test('the Captain does not fire where no ship afloat would fit', () => {
  // Only ships of 3 or more are left, and the misses leave G5 two squares of room downwards.
  const view = after('D5', 'E5', 'G4', 'G7', 'G5');
  expect(cells('F5 H5')).toEqual(expect.arrayContaining(bestShots(view)));
  expect(bestShots(view)).not.toEqual([]);
});

/** A sea with one ship, where every square but these has been a miss. */
function onlyOpen(length, squares) {
  const missed = [...Array(100).keys()].filter((cell) => !cells(squares).includes(cell));
  return { ...waters(10, length), shots: missed.map((cell) => ({ cell, hit: false, sunk: null })) };
}

test('of equally likely squares, the Captain takes those that leave the fewest to search', () => {
  // B1, C1 and D1 each cover two of four places. B1 and D1 cover all; after C1, two shots are needed.
  expect(bestShots(onlyOpen(2, 'A1 B1 C1 D1 E1'))).toEqual(cells('B1 D1'));
});

test('a shot is worth more on a place that no better shot will cover', () => {
  // A1 and A5 are equally likely and on the same net, but B5 covers A5's place and two others.
  const worth = worthMap(onlyOpen(2, 'A1 B1 A5 B5 C5 B6'));
  const [alone, covered] = cells('A1 A5').map((cell) => worth[cell]);
  expect(alone).toBeGreaterThan(covered);
});

test('a shot is worth something exactly where it may hit', () => {
  for (const { chart } of positions(waters(4, 3, 2), 20)) {
    if (chart.shots.filter(({ sunk }) => sunk).length === 2) continue;
    expect(worthMap(chart).map(Math.sign)).toEqual(heatMap(chart).map(Math.sign));
  }
});

test('a higher level sinks a fleet in fewer shots', () => {
  const [deckhand, bosun, captain] = measurePirateShip(40).map(({ meanShots }) => meanShots);
  // Random fire finds the last of 17 cells among 100 after 17 × 101 ÷ 18 shots on average.
  expect(Math.abs(deckhand - (17 * 101) / 18)).toBeLessThan(2.5);
  expect(bosun).toBeLessThan(deckhand - 30);
  expect(captain).toBeLessThan(bosun - 3);
}, 30_000);
