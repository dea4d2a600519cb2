export const choices = [
  { preset: 'evil', options: { length: '4', lives: '26', curtain: 'on' } },
  { preset: 'diabolical', options: { length: '9', lives: '26' } },
  { preset: 'honest', options: { length: '18', lives: '12' } },
];

export function move(view, random) {
  const tried = view.turns.map(({ letter }) => letter);
  return random.pick([...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => !tried.includes(letter)));
}

export function disguise(state, _seat, random) {
  const invented = () => ({ families: [], rest: { families: 1, size: random.int(1000) } });
  return {
    ...state,
    cut: random.int(2 ** 32),
    word: 'z'.repeat(state.config.length),
    sortings: state.config.curtain ? state.sortings : state.sortings.map(invented),
  };
}
