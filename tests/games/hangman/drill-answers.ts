import { accented } from '../../../src/engine/accents.ts';

/** The board as a regular expression, made from the hidden word. */
function boardOf({ word, turns }) {
  const guessed = turns.map(({ letter }) => letter).join('');
  const places = [...word].map((char) => (guessed.includes(char) ? char : `[^${guessed}]`));
  return { guessed, board: new RegExp(`^${places.join('')}$`) };
}

export function letter(state, _question, { alphabet, words }) {
  const { guessed, board } = boardOf(state);
  const open = alphabet.letters
    .map((each) => each.toLowerCase())
    .filter((each) => !guessed.includes(each));
  const showing = (word) =>
    [...accented(word, { words })].filter((_, at) => guessed.includes(word[at])).join('');
  const shares = [words.answers, words.common].map((list) => {
    const fitting = list.filter(
      (each) => board.test(each) && showing(each) === showing(state.word),
    );
    const count = (each) => fitting.filter((other) => other.includes(each)).length;
    return (each) => count(each) / Math.max(...open.map(count));
  });
  return {
    right: open.filter((each) => shares.some((share) => share(each) === 1)),
    wrong: open.filter((each) => shares.every((share) => share(each) < 0.8)),
  };
}

export function word(state, _question, { words }) {
  const { board } = boardOf(state);
  const alike = [...words.common, ...words.rare].filter(
    ({ length }) => length === state.word.length,
  );
  return {
    right: alike.filter((each) => board.test(each)),
    wrong: alike.filter((each) => !board.test(each)),
  };
}
