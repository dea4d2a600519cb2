import type { Pack } from '../../engine/pack.ts';
import { tileGroups, type TileGroup } from './tiles.ts';

/** What `example.ejs` draws. */
interface RulesModel {
  example: TileGroup[];
}

/** TOASTED TEACAKE, once T has been called. */
const EXAMPLE = 'T___T__ T______';

export function presentRules(pack: Pack): RulesModel {
  return { example: tileGroups({ pattern: EXAMPLE, end: null }, pack) };
}
