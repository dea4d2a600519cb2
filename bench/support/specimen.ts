import type { Random } from '../../src/engine/chance.ts';
import type { GameDefinition } from '../../src/engine/definition.ts';
import type { Pack } from '../../src/engine/pack.ts';
import type { MatchSetup } from '../../src/games/match.ts';

export interface Specimen {
  choices: MatchSetup[];
  move: (view: unknown, random: Random, pack?: Pack) => string;
}

/** The tests' random player for a game, with every preset among its choices. */
export async function specimenOf(game: GameDefinition): Promise<Specimen> {
  const { choices, move } = (await import(
    `../../tests/games/${game.kind}/specimen.ts`
  )) as Specimen;
  return {
    move,
    choices: [...Object.keys(game.rules.presets).map((preset) => ({ preset })), ...choices],
  };
}
