import { createHmac } from 'node:crypto';
import { chanceFrom } from '../../src/engine/chance.ts';

const draw = (random) => Array.from({ length: 8 }, () => random.int(1000));

test('a stream is the HMAC of its label under the seed', () => {
  const expected = createHmac('sha256', 'seed').update('hand:1\u00000').digest().readUInt32BE(0);
  expect(chanceFrom('seed')('hand:1').int(2 ** 32)).toBe(expected);
});

test('a stream depends on its seed and label, and on no other stream', () => {
  const chance = chanceFrom('seed');
  const first = draw(chance('a'));
  expect(draw(chance('b'))).not.toEqual(first);
  expect(draw(chanceFrom('other')('a'))).not.toEqual(first);
  expect(draw(chance('a'))).toEqual(first);
});

test('a bound that does not divide 2³² favours no result', () => {
  const random = chanceFrom('seed')('bias');
  const draws = Array.from({ length: 6000 }, () => random.int(3 * 2 ** 30));
  // A plain remainder would put half of the draws in the lowest third.
  expect(draws.filter((value) => value < 2 ** 30).length / 6000).toBeCloseTo(1 / 3, 1);
});

test('every order of a shuffle is equally likely', () => {
  const random = chanceFrom('seed')('shuffle');
  const seen = {};
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffle(['a', 'b', 'c']).join('');
    seen[order] = (seen[order] ?? 0) + 1;
  }
  const chiSquared = Object.values(seen).reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  expect(Object.keys(seen)).toHaveLength(6);
  expect(chiSquared).toBeLessThan(20.5); // p = 0.001 with 5 degrees of freedom
});
