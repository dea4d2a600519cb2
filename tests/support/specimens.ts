import { english } from '../../src/content/english/index.ts';
import { currentPack, LANGUAGE_CODES } from '../../src/content/languages/index.ts';
import { setUp } from '../../src/engine/setup.ts';
import { games } from '../../src/games/registry.ts';

/** Another pack may have no word of a length that English has. */
export function suiting(pack, game, choices) {
  const suits = ({ preset = '', options = {} }) => setUp(game, { preset, options }, pack).ok;
  return pack === english ? choices : choices.filter(suits);
}

async function specimenOf(game, pack) {
  const specimen = await import(`../games/${game.kind}/specimen.ts`);
  const presets = Object.keys(game.rules.presets).map((preset) => ({ preset }));
  return {
    game,
    pack,
    kind: game.kind,
    title: pack === english ? game.kind : `${game.kind} in ${pack.name}`,
    choices: suiting(pack, game, [...presets, ...specimen.choices]),
    move: (view, random) => specimen.move(view, random, pack),
    hasSecret: specimen.disguise !== null,
    disguise: (state, seat, random) => specimen.disguise?.(state, seat, random, pack) ?? state,
  };
}

/**
 * Every registered game with its specimen, `tests/games/<kind>/specimen.ts`, which exports:
 *
 * - `choices`: `{ preset, options, people }` for setups worth trying besides the plain presets.
 * - `move(view, random, pack)`: a legal move for the viewer, as typed. Such moves must end a game.
 * - `disguise(state, seat, random, pack)`: the state with all that the seat may not know changed. It
 *   is `null` for a game that has no secret.
 */
export const specimens = await Promise.all(games.map((game) => specimenOf(game, english)));

const otherPacks = LANGUAGE_CODES.map(currentPack).filter((pack) => pack !== english);

/** Those, and each word game again on every other language's pack. */
export const specimensOnEveryPack = [
  ...specimens,
  ...(await Promise.all(
    otherPacks.flatMap((pack) =>
      games.filter(({ entries }) => entries).map((game) => specimenOf(game, pack)),
    ),
  )),
];
