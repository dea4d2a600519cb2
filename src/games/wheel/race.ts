import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { shortOfWin, type Race } from '../../engine/party.ts';
import { at } from '../../engine/result.ts';
import { BLANK, timesIn } from './letters.ts';
import type { View, Wheel } from './state.ts';
import { columnsFor, shownOn, tileGroups, type TileGroup } from './tiles.ts';

function progress({ pattern, seat, end }: View, { alphabet }: Pack): number {
  if (end?.winner === seat) return 1;
  const found = [...pattern].filter((tile) => alphabet.has(tile)).length;
  return shortOfWin(found / (found + timesIn(pattern, BLANK)));
}

function summaryOf({ seat, pattern, contestants, end }: View): Message {
  if (end?.winner !== seat) return msg('Not solved');
  return msg(
    '{hidden, plural, =0 {Solved for ${money, number}} one {Solved for ${money, number}, with # letter hidden} other {Solved for ${money, number}, with # letters hidden}}',
    { hidden: timesIn(pattern, BLANK), money: at(contestants, seat).money },
  );
}

/** The model of `race-tiles.ejs`. */
function boardOf(view: View, pack: Pack): { groups: TileGroup[]; columns: number; spoken: string } {
  const groups = tileGroups(view, pack);
  return { groups, columns: columnsFor(groups), spoken: shownOn(view) };
}

export const race: Race<Wheel> = {
  preset: 'solo',
  configFor: () => ({ humans: 1, computers: 0, difficulty: '5' }),
  progress,
  answer: (view, pack) => ({
    category: view.category,
    board: boardOf({ ...view, pattern: view.end?.phrase ?? view.pattern }, pack),
  }),
  recap: (view, pack) => ({
    summary: summaryOf(view),
    board: boardOf(view, pack),
    calls: view.calls.map(({ letter }) => ({ letter, hit: view.pattern.includes(letter) })),
  }),
};
