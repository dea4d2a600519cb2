import { without, worth } from './by-hand.ts';

/** Rare words are as right as everyday ones. */
function sortOut({ open: { hand } }, { words }, isRight) {
  const ofItsLetters = new RegExp(`^[${hand}]+$`, 'i');
  const made = [...words.common, ...words.rare]
    .filter((word) => ofItsLetters.test(word))
    .map((word) => word.toUpperCase())
    .filter((word) => without(hand, word) !== null);
  return { right: made.filter(isRight), wrong: [...made.filter((word) => !isRight(word)), '-'] };
}

export const long = (state, { task }, pack) =>
  sortOut(state, pack, (word) => word.length >= task.args.target);

export function beat(state, { task }, pack) {
  expect(worth(pack.alphabet.spell(task.args.word), pack)).toBe(task.args.target);
  return sortOut(state, pack, (word) => worth(word, pack) > task.args.target);
}
