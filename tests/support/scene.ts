import { english } from '../../src/content/english/index.ts';

/** What a board is drawn from, for someone alone at their screen who is only looking. */
export function scene(names, changes = {}) {
  return {
    names,
    pack: english,
    shared: false,
    timedOut: [],
    assisted: false,
    draft: null,
    ...changes,
  };
}
