import type { Alphabet } from '../../engine/alphabet.ts';
import type { Board, Scene } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { isCalled, possibleLetters, VOWEL_PRICE } from './letters.ts';
import { distinctNames } from './names.ts';
import { presentPlayers, type PlayerModel } from './present-players.ts';
import { presentWheel, type WheelModel } from './present-wheel.ts';
import type { GameEvent, View } from './state.ts';
import { status } from './status.ts';
import { isYou, news, uncovered, worthTelling } from './story.ts';
import { tellMove } from './tell-move.ts';
import { spoken, tileGroups, type TileGroup } from './tiles.ts';

/** `keys.ejs` draws a list of these. */
interface Key {
  letter: string;
  called: 'hit' | 'miss' | null;
  calledLabel: Message | null;
  playable: boolean;
}

interface StoryLine {
  number: number;
  text: Message;
  /** When it is told, if it is news. */
  beat: number | null;
}

/** What `board.ejs` draws. */
interface WheelBoard extends Board {
  category: string;
  groups: TileGroup[];
  spoken: string | Message;
  wheel: WheelModel;
  players: PlayerModel[];
  lines: StoryLine[];
  mustSpin: boolean;
  field: { label: Message; submit: Message };
  consonants: Key[];
  vowels: Key[];
  vowelPrice: number;
  /** The letters called, for a board that has no keys. */
  called: string;
  /** The latest wrong answers. */
  tried: string;
}

const LINES_ON_SHOW = 8;
/** News is told a line a beat. The style sheet sets the tempo, and knows beats up to the last. */
const BEATS_TO_SPIN = 2;
const LAST_BEAT = 9;

const CALLED_LABELS = { hit: msg('hit'), miss: msg('miss') };
const FIELD_TO_SPIN = { label: msg('Press Spin, or type “spin”'), submit: msg('Enter') };
const FIELD_TO_SOLVE = { label: msg('Solve the phrase, or type a letter'), submit: msg('Solve') };

function keysOf({ calls, contestants, seat, wedge, pattern }: View, alphabet: Alphabet): Key[] {
  const { money } = at(contestants, seat);
  const possible = wedge === null ? [] : possibleLetters(calls, money, alphabet);
  return alphabet.letters.map((letter) => {
    const result = pattern.includes(letter) ? 'hit' : 'miss';
    const called = isCalled(letter, calls) ? result : null;
    const calledLabel = called && CALLED_LABELS[called];
    return { letter, called, calledLabel, playable: possible.includes(letter) };
  });
}

function lineFor({ seat, deed }: GameEvent, view: View, scene: Scene): Message {
  const { names, pack, timedOut } = scene;
  const you = isYou(view, scene, seat);
  const name = you ? msg('<b>You</b>') : msg('<b>{name}</b>', { name: at(names, seat) });
  return tellMove(deed, { name, isYou: you, timedOut: timedOut.includes(seat) }, pack.alphabet);
}

export function present(view: View, given: Scene): WheelBoard {
  const scene = { ...given, names: distinctNames(given.names, view.humans) };
  const { alphabet } = scene.pack;
  const wheel = presentWheel(view);
  const fresh = worthTelling(view, news(view));
  const firstBeat = wheel.turning ? BEATS_TO_SPIN : 0;
  const beats = new Map(fresh.map((event, i) => [event, Math.min(firstBeat + i, LAST_BEAT)]));
  const letterBeats = new Map([...beats].map(([{ deed }, beat]) => [uncovered(deed), beat]));
  const told = worthTelling(view, view.events).slice(-Math.max(LINES_ON_SHOW, fresh.length));
  const keys = keysOf(view, alphabet);
  const mustSpin = view.wedge === null;
  return {
    status: status(view, scene),
    category: view.category,
    groups: tileGroups(view, alphabet, letterBeats),
    spoken: spoken(view),
    wheel,
    players: presentPlayers(view, given, wheel.turning ? fresh : []),
    lines: told.map((event) => ({
      number: event.number,
      text: lineFor(event, view, scene),
      beat: beats.get(event) ?? null,
    })),
    mustSpin,
    field: mustSpin ? FIELD_TO_SPIN : FIELD_TO_SOLVE,
    consonants: keys.filter(({ letter }) => !alphabet.isVowel(letter)),
    vowels: keys.filter(({ letter }) => alphabet.isVowel(letter)),
    vowelPrice: VOWEL_PRICE,
    called: keys.flatMap(({ letter, called }) => (called ? letter : [])).join(' '),
    tried: view.tried.join(' · '),
  };
}
