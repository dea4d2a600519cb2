import { mean } from '../../src/engine/arithmetic.ts';
import { solver, STRENGTHS } from '../../bench/support/simulated-solvers.ts';

const FIELDS = [...Array(100).keys()];

test('30 drills rank players who are 300 points apart', () => {
  const fields = FIELDS.map((seed) => STRENGTHS.map((each) => solver(each, seed, 30).rating));
  const inOrder = (gap) =>
    mean(fields.flatMap((field) => field.slice(gap).map((above, i) => Number(above > field[i]))));
  expect(inOrder(1)).toBeGreaterThan(0.9);
  expect(inOrder(2)).toBeGreaterThan(0.99);
});

test.each(STRENGTHS)('once rated, a player of %i solves about three drills in four', (strength) => {
  const answers = FIELDS.flatMap((seed) => solver(strength, seed, 60).answers.slice(30));
  expect(Math.abs(mean(answers.map(Number)) - 0.75)).toBeLessThan(0.08);
});
