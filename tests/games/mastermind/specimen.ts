export const choices = [];

export function move(view, random) {
  return Array.from({ length: view.digits }, () => random.int(8)).join('');
}

export function disguise(state, _seat, random) {
  for (;;) {
    const secret = move(state.config, random);
    if (!state.rows.some((row) => row.guess === secret)) return { ...state, secret };
  }
}
