import { clue, codesAfter } from './claims.ts';

const fitting = ({ secret, rows }) =>
  codesAfter(
    secret,
    rows.map(({ guess }) => guess),
  );

function sortOut({ secret }, isRight) {
  const all = codesAfter(secret, []);
  return { right: all.filter(isRight), wrong: all.filter((guess) => !isRight(guess)) };
}

export function crack(state) {
  const codes = fitting(state);
  expect(codes).toHaveLength(1);
  return sortOut(state, (guess) => guess === codes[0]);
}

/** A guess is right if it tells the codes apart. None that fails to may be as quick as the best. */
export function test(state) {
  const codes = fitting(state);
  const clues = (guess) => new Set(codes.map((code) => clue(code, guess))).size;
  const answers = sortOut(state, (guess) => clues(guess) === codes.length);
  // One guess for each code, one more for all but the guess itself, and at least one for each twin.
  const fewest = (guess) => 3 * codes.length - Number(codes.includes(guess)) - clues(guess);
  const best = Math.min(...answers.right.map(fewest));
  expect(answers.wrong.filter((guess) => fewest(guess) <= best)).toEqual([]);
  return answers;
}
