import type { Board, Scene } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { VOWEL_PRICE } from './letters.ts';
import { distinctNames } from './names.ts';
import { blowsIn, captionOf, framesOf, type Caption, type Cues } from './playback.ts';
import { categoryOf, missesOf, type Misses } from './present-entry.ts';
import { presentKeys, type Key } from './present-keys.ts';
import { presentPlayers, type PlayerModel } from './present-players.ts';
import { presentWheel, type WheelModel } from './present-wheel.ts';
import type { View } from './state.ts';
import { status } from './status.ts';
import { news, worthTelling } from './story.ts';
import { tellLine } from './tell-move.ts';
import { columnsFor, spoken, tileGroups, type TileGroup } from './tiles.ts';
import { cashAt } from './wedges.ts';

interface StoryLine {
  text: Message;
  isNews: boolean;
}

/** What `board.ejs` draws. */
interface WheelBoard extends Board {
  category: string | Message;
  /** Null where there is no limit on them. */
  misses: Misses | null;
  groups: TileGroup[];
  columns: number;
  spoken: string | Message;
  wheel: WheelModel;
  players: PlayerModel[];
  lines: StoryLine[];
  /** The number of a person's last move, which starts the playback. Null before the first. */
  move: number | null;
  captions: Caption[];
  /** If so, its playback keeps time with a big screen's, and cannot be skipped. */
  inShow: boolean;
  /** When Bankrupt lands. */
  blows: Cues;
  over: boolean;
  mustSpin: boolean;
  /** Whether a second press of Spin would spin for the next person at this screen. */
  guardsSpin: boolean;
  consonants: Key[];
  vowels: Key[];
  /** Null if they are free. */
  vowelPrice: number | null;
  /** The letters called, for a board that has no keys. */
  called: string;
  /** The latest wrong answers. */
  tried: string;
  /** In a study, what stands in for the wheel, the story and the players. */
  stakes: Message | null;
}

const LINES_ON_SHOW = 8;

function stakesOf({ contestants, seat, wedge }: View): Message {
  const { money } = at(contestants, seat);
  return wedge === null
    ? msg('You have ${money, number}.', { money })
    : msg('You have ${money, number}, and have spun ${amount, number}.', {
        money,
        amount: cashAt(wedge).amount,
      });
}

export function present(view: View, given: Scene): WheelBoard {
  const scene = { ...given, names: distinctNames(given.names, view.humans) };
  const { alphabet } = scene.pack;
  const frames = scene.study ? [] : framesOf(view);
  const [move] = news(view);
  const fresh = worthTelling(view, news(view));
  const told = worthTelling(view, view.events).slice(-Math.max(LINES_ON_SHOW, fresh.length));
  const keys = presentKeys(view, alphabet, frames);
  const groups = tileGroups(view, scene.pack, frames);
  return {
    status: status(view, scene),
    category: categoryOf(view),
    misses: view.entry && !view.show ? missesOf(view.entry) : null,
    groups,
    columns: columnsFor(groups),
    spoken: spoken(view),
    wheel: presentWheel(view, frames),
    players: presentPlayers(view, given, frames).filter((_, seat) => !given.vacant?.includes(seat)),
    lines: told.map((event) => ({
      text: tellLine(event, view, scene),
      isNews: fresh.includes(event),
    })),
    move: move?.number ?? null,
    captions: frames.map((frame) => captionOf(frame, view, scene, view.show ? 'phone' : 'board')),
    inShow: view.show ?? false,
    blows: blowsIn(frames),
    over: view.end !== null,
    mustSpin: view.wedge === null,
    guardsSpin: scene.shared && move?.deed.type === 'spin' && move.seat !== view.turn,
    consonants: keys.filter(({ letter }) => !alphabet.isVowel(letter)),
    vowels: keys.filter(({ letter }) => alphabet.isVowel(letter)),
    vowelPrice: view.entry ? null : VOWEL_PRICE,
    called: keys.flatMap(({ letter, called }) => (called ? letter : [])).join(' '),
    tried: view.tried.join(' · '),
    stakes: scene.study ? stakesOf(view) : null,
  };
}
