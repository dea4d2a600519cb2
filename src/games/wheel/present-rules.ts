import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { patternOf, timesIn } from './letters.ts';
import { spoken, tileGroups, type TileGroup } from './tiles.ts';

/** What `example.ejs` draws: a phrase, once one letter has been called. */
interface RulesModel {
  example: { category: string; groups: TileGroup[]; spoken: string | Message; story: Message };
}

const WEDGE = 500;

export function presentRules(pack: Pack): RulesModel {
  const { category, phrase, letter } = pack.examples.wheel;
  const pattern = patternOf(pack.alphabet.spell(phrase), [{ seat: 0, letter }], pack.alphabet);
  const found = timesIn(pattern, letter);
  const story = msg(
    'You spin <b>${wedge, number}</b> and pick <b>{letter}</b>. There are {found, number}, so you get <b>${paid, number}</b> and spin again. Know the phrase? After a spin, press <b>Solve</b> and type it: <code>{phrase}</code>.',
    { wedge: WEDGE, letter, found, paid: found * WEDGE, phrase },
  );
  const board = { pattern, end: null };
  return { example: { category, groups: tileGroups(board, pack), spoken: spoken(board), story } };
}
