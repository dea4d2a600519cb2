// A show on the big screen.
import type { Scene } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import type { Contender } from '../../engine/party.ts';
import { at } from '../../engine/result.ts';
import { isLong } from './names.ts';
import { blowsIn, captionOf, framesOf, type Caption, type Cues } from './playback.ts';
import { categoryOf } from './present-entry.ts';
import { presentKeys, type Key } from './present-keys.ts';
import { presentPlayers, type PlayerModel } from './present-players.ts';
import { presentWheel, type WheelModel } from './present-wheel.ts';
import type { View } from './state.ts';
import { tellLine } from './tell-move.ts';
import { columnsFor, rowsFor, spoken, tileGroups, type TileGroup } from './tiles.ts';

/** What `stage.ejs` draws. */
interface Stage {
  category: string | Message;
  isCategoryLong: boolean;
  groups: TileGroup[];
  columns: number;
  rows: number;
  spoken: string | Message;
  wheel: WheelModel;
  keys: Key[];
  called: string;
  sides: (PlayerModel & Contender & { isNameLong: boolean })[];
  /** What has just happened, and what comes next. */
  news: Message;
  prompt: Message | null;
  over: boolean;
  move: number | null;
  captions: Caption[];
  blows: Cues;
}

/** What fits on one line, in the category's usual size. */
const LONGEST_CATEGORY = 45;

/** A wrong answer is whatever someone typed, so it is not put before a whole room. */
function tellNews(view: View, scene: Scene): Message {
  const last = view.events.at(-1);
  if (!last) return msg('A fresh phrase, and everything to play for.');
  if (last.deed.type !== 'solve' || last.deed.right) return tellLine(last, view, scene);
  return msg('<b>{name}</b> gave a wrong answer', { name: at(scene.names, last.seat) });
}

function promptFor({ end, turn, wedge }: View, names: readonly Name[]): Message | null {
  if (end) return end.winner === null ? null : msg('{name} wins!', { name: at(names, end.winner) });
  const name = at(names, turn);
  return wedge === null
    ? msg('<bdi>{name}</bdi>, spin the wheel', { name })
    : msg('<bdi>{name}</bdi>, call a letter or solve', { name });
}

export function presentStage(view: View, contenders: readonly Contender[], pack: Pack): Stage {
  const names = contenders.map(({ name }) => name);
  const scene = { names, pack, shared: true, timedOut: [], assisted: false, draft: null };
  const frames = framesOf(view);
  const groups = tileGroups(view, scene.pack, frames).map((group) => ({ ...group, word: null }));
  const columns = columnsFor(groups);
  return {
    category: categoryOf(view),
    isCategoryLong: view.category.length > LONGEST_CATEGORY,
    groups,
    columns,
    rows: rowsFor(groups, columns),
    spoken: spoken(view),
    wheel: presentWheel(view, frames),
    keys: presentKeys(view, scene.pack.alphabet, frames),
    called: view.calls.map(({ letter }) => letter).join(' '),
    sides: presentPlayers(view, scene, frames)
      .map((player, seat) => ({
        ...player,
        ...at(contenders, seat),
        isNameLong: isLong(at(names, seat)),
      }))
      .filter(({ total }) => total !== null),
    news: tellNews(view, scene),
    prompt: promptFor(view, scene.names),
    over: view.end !== null,
    move: view.events.at(-1)?.number ?? null,
    captions: frames.map((frame) => captionOf(frame, view, scene, 'stage')),
    blows: blowsIn(frames),
  };
}
