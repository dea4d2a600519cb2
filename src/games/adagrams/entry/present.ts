import type { Board, GameDefinition, Scene } from '../../../engine/definition.ts';
import { meaningPath } from '../../../engine/meanings.ts';
import { msg, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import { at } from '../../../engine/result.ts';
import { layRack, type Rack } from '../rack.ts';
import { bonusFor } from '../scoring.ts';
import { pointsFor, spelt, type Tile } from '../tiles.ts';
import { lengthOf, marksIn, written } from './spelling.ts';
import { TRIES, type View } from './state.ts';
import { isRealWord, status } from './status.ts';

/** What `laid.ejs` draws. An apostrophe or a hyphen has no points, and so no tile under it. */
export interface LaidWord {
  label: string;
  meaning: string | null;
  word: { tiles: (Tile | { letter: string; points: null })[]; unused: [] };
}

/** What `entry.ejs` draws. */
interface EntryBoard extends Board {
  clue: string;
  length: Message;
  progress: Message;
  tries: (LaidWord & { note: Message })[];
  answer: (LaidWord & { heading: Message }) | null;
  open: {
    /** It changes with each try, so that the rack and the tray start afresh. */
    number: number;
    prompt: Message;
    rack: Rack;
    rackLabel: Message;
    nextShuffle: number;
    /** No key gives up, since one slip would lose the word. Resigning asks first. */
    skip: null;
  } | null;
}

export function laid(text: string, pack: Pack): LaidWord {
  const tiles = [...written(text)].map((letter) => {
    const points = pointsFor(pack.alphabet.spell(letter), pack);
    return points > 0 ? { letter, points } : { letter, points: null };
  });
  return { label: text, meaning: meaningPath(text, pack), word: { tiles, unused: [] } };
}

export const ENTRY_SUMMARY: GameDefinition['summary'] = [
  msg('The tiles hold one word. Tap or type them to fill every space.'),
  msg('If there is a clue, some tiles may be left over. If not, the word uses them all.'),
  msg('You have {tries, number} tries. The right word scores the points on its tiles.', {
    tries: TRIES,
  }),
];

function openTry({ hand, shape, wrong }: View, { draft, pack }: Scene): EntryBoard['open'] {
  const { slots, worth, ...rack } = layRack(hand, draft, pack, lengthOf(shape));
  const drafted = slots.map(({ letter }) => letter).join('');
  const marks = marksIn(shape);
  return {
    number: wrong.length + 1,
    prompt: msg('Your word'),
    rack: {
      ...rack,
      worth: Math.max(0, worth - bonusFor(drafted)),
      slots: slots.map((slot, index) => ({ ...slot, bonus: 0, mark: at(marks, index) })),
    },
    rackLabel: msg('Tiles: {letters}', {
      letters: spelt(rack.tiles.map(({ letter }) => letter).join('')),
    }),
    nextShuffle: rack.shuffles + 1,
    skip: null,
  };
}

function progressOf({ wrong, end }: View): Message {
  const [number, tries] = [wrong.length + 1, TRIES];
  if (!end) return msg('Try {number, number} of {tries, number}', { number, tries });
  return end.result === 'found'
    ? msg('Found on try {number, number} of {tries, number}', { number, tries })
    : msg('Not found');
}

export function present(view: View, scene: Scene): EntryBoard {
  const { clue, shape, wrong, end } = view;
  const { pack } = scene;
  return {
    status: status(view, pack, scene.timedOut.includes(0)),
    clue,
    length: msg('{length, plural, other {# letters}}', { length: lengthOf(shape) }),
    progress: progressOf(view),
    tries: wrong.map((word) => ({
      ...laid(word, pack),
      note: isRealWord(word, pack) ? msg('A good word, but not the one') : msg('Not the word'),
    })),
    answer: end && {
      ...laid(end.answer, pack),
      heading: end.result === 'found' ? msg('You found it') : msg('The word was'),
    },
    open: end ? null : openTry(view, scene),
  };
}
