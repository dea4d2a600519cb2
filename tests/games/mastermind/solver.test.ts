import { measureStrength } from '../../../bench/coach/mastermind.ts';
import { load } from '../../../scripts/books/plan.ts';
import { KnockOut } from '../../../scripts/books/search.ts';
import { clueFor } from '../../../src/games/mastermind/clue.ts';
import { knowledgeFrom } from '../../../src/games/mastermind/coach/knowledge.ts';
import { Solver } from '../../../src/games/mastermind/coach/solver.ts';
import { clueIndex, Space, spaceOf } from '../../../src/games/mastermind/coach/space.ts';
import { DistinctGuesses } from '../../../src/games/mastermind/coach/symmetry.ts';
import { randomFor } from '../../support/random.ts';
import { move } from './specimen.ts';

function randomPosition(digits, guesses, random) {
  const secret = move({ digits }, random);
  const played = Array.from({ length: guesses }, () => move({ digits }, random));
  return knowledgeFrom(
    digits,
    played.map((guess) => ({ guess, ...clueFor(secret, guess) })),
  );
}

test.each([3, 4, 5])('the tables give the clues that the rules give, at %i digits', (digits) => {
  const space = spaceOf(digits);
  const random = randomFor('clues');
  for (let i = 0; i < 1000; i++) {
    const [guess, secret] = [random.int(8 ** digits), random.int(8 ** digits)];
    expect(space.clue(guess, secret)).toBe(
      clueIndex(clueFor(space.text(secret), space.text(guess))),
    );
  }
});

describe('with four digits and six colours', () => {
  const space = new Space(4, 6);

  test('Knuth’s rule totals the published 5,801', () => {
    function total(codes) {
      if (codes.length <= 1) return codes.length;
      // The smallest worst case, then a guess that could win, then the lowest.
      let best = { rank: Infinity };
      for (const guess of space.all) {
        const sizes = space.sizes(codes, guess);
        const rank = 2 * sizes.reduce((a, b) => (a > b ? a : b)) - sizes[space.win];
        if (rank < best.rank) best = { rank, guess };
      }
      const groups = space.split(codes, best.guess).filter((_, clue) => clue !== space.win);
      return groups.reduce((sum, group) => sum + total(group), codes.length);
    }
    expect(total(space.all)).toBe(5801);
  });

  test('the book search finds the published optimum, 5,625', () => {
    const plan = new KnockOut(space, 32, 2).improve({ codes: space.all, played: [] }, null);
    expect(plan.total).toBe(5625);
  });
});

test('a solver of full width agrees with trying every guess in every position', () => {
  const space = spaceOf(3);
  const known = new Map();
  function fewest(codes) {
    if (codes.length <= 1) return codes.length;
    const key = codes.join();
    if (!known.has(key)) {
      const totals = Array.from(space.all, (guess) => {
        const groups = space.split(codes, guess).filter((_, clue) => clue !== space.win);
        if (groups.some((group) => group.length === codes.length)) return Infinity;
        return groups.reduce((sum, group) => sum + fewest(group), codes.length);
      });
      known.set(key, Math.min(...totals));
    }
    return known.get(key);
  }
  const random = randomFor('exhaustive');
  const positions = Array.from({ length: 30 }, () => randomPosition(3, 3, random)).filter(
    ({ codes }) => codes.length >= 4 && codes.length <= 8,
  );
  expect(positions.length).toBeGreaterThan(5);
  for (const position of positions) {
    expect(new Solver(space, 512).best(position).total).toBe(fewest(position.codes));
  }
});

describe('symmetry', () => {
  test('leaves one opening for each way of repeating digits', () => {
    const space = spaceOf(4);
    const openings = new DistinctGuesses(space).in({ codes: space.all, played: [] });
    expect([...openings].map((guess) => space.text(guess))).toEqual(
      '0000 0001 0011 0012 0123'.split(' '),
    );
  });

  test('drops no way of splitting the codes', () => {
    const space = spaceOf(3);
    const random = randomFor('symmetry');
    for (let i = 0; i < 40; i++) {
      const position = randomPosition(3, 1 + (i % 2), random);
      const splits = (guesses) =>
        new Set(Array.from(guesses, (guess) => space.sizes(position.codes, guess).join()));
      expect(splits(new DistinctGuesses(space).in(position))).toEqual(splits(space.all));
    }
  });
});

describe('the books', () => {
  test('following the hints at three digits takes the optimum of 2,359 guesses', () => {
    expect(measureStrength(3).total).toBe(2359);
  });

  test.each([
    [4, 20_471],
    [5, 179_274],
  ])('at %i digits cover every code, in no more than the best published %i', (digits, total) => {
    expect(load(spaceOf(digits)).total).toBeLessThanOrEqual(total);
  });
});
