import type { Pack } from '../../engine/pack.ts';
import { tileGroups, type TileGroup } from './tiles.ts';

/** What `rules.ejs` draws. */
interface RulesModel {
  example: TileGroup[];
}

/** TOASTED TEACAKE, once T, E and S have been called. */
const EXAMPLE = 'T__STE_ TE____E';

export function presentRules({ alphabet }: Pack): RulesModel {
  return { example: tileGroups({ pattern: EXAMPLE, end: null }, alphabet) };
}
