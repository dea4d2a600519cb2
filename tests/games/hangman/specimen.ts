import { english } from '../../../src/content/english/index.ts';

export const choices = [
  { preset: 'evil', options: { length: '4', lives: '26', curtain: 'on' } },
  { preset: 'diabolical', options: { length: '9', lives: '26' } },
  { preset: 'honest', options: { length: '18', lives: '12' } },
];

export function move(view, random, { alphabet } = english) {
  const tried = view.turns.map(({ letter }) => letter);
  return random.pick(
    [...alphabet.letters.join('').toLowerCase()].filter((letter) => !tried.includes(letter)),
  );
}

export function disguise(state, _seat, random, { words }) {
  // An honest word's accents show with its letters.
  const hasAccent =
    state.config.adversary === 'honest' && words.spellingsOf?.(state.word)[0].match(/[^ -~]/);
  const isShown = (char) => words.spellingsOf && state.turns.some(({ letter }) => letter === char);
  const invented = () => ({ families: [], rest: { families: 1, size: random.int(1000) } });
  return {
    ...state,
    cut: random.int(2 ** 32),
    word: hasAccent
      ? state.word
      : [...state.word].map((char) => (isShown(char) ? char : 'z')).join(''),
    sortings: state.config.curtain ? state.sortings : state.sortings.map(invented),
  };
}
