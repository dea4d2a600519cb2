import { games } from '../../src/games/registry.ts';

/**
 * Every registered game with its specimen, `tests/games/<kind>/specimen.ts`, which exports:
 *
 * - `choices`: `{ preset, options, people }` for setups worth trying besides the plain presets.
 * - `move(view, random)`: a legal move for the viewer, as typed. Such moves must end a game.
 * - `disguise(state, seat, random)`: the state with all that the seat may not know changed. It is
 *   `null` for a game that has no secret.
 */
export const specimens = await Promise.all(
  games.map(async (game) => {
    const specimen = await import(`../games/${game.kind}/specimen.ts`);
    const presets = Object.keys(game.rules.presets).map((preset) => ({ preset }));
    return {
      game,
      kind: game.kind,
      choices: [...presets, ...specimen.choices],
      move: specimen.move,
      hasSecret: specimen.disguise !== null,
      disguise: specimen.disguise ?? ((state) => state),
    };
  }),
);
