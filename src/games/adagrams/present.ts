import { accented } from '../../engine/accents.ts';
import type { Board, Scene } from '../../engine/definition.ts';
import { meaningPath } from '../../engine/meanings.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import { percentTaken, verdictOn } from './praise.ts';
import { layRack, type Rack } from './rack.ts';
import { rowsOf, type Row } from './rows.ts';
import { leaders, seatsOf, totalOf, winningPlay } from './score-sheet.ts';
import { bonusFor, scoreOf } from './scoring.ts';
import type { View } from './state.ts';
import { status } from './status.ts';
import { spelt, tilesOfWord, type Hand, type Tile } from './tiles.ts';

const STATE_LABELS = {
  thinking: msg('thinking'),
  played: msg('played'),
  resigned: msg('resigned'),
  winner: msg('winner'),
  finished: msg('finished'),
};

interface Person {
  name: Name;
  own: boolean;
  total: number;
  state: keyof typeof STATE_LABELS;
  stateLabel: Message;
}

/** What `controls.ejs` draws: the round in which the viewer has a word to make. */
interface OpenRound {
  number: number;
  prompt: Message;
  rack: Rack;
  /** The rack for a screen reader, where its tiles are not buttons. */
  rackLabel: Message;
  /** What the Shuffle key asks for. */
  nextShuffle: number;
  skip: Message;
}

interface WinningWord {
  word: string;
  meaning: string | null;
  tiles: Tile[];
  caption: Message;
}

interface AdagramsBoard extends Board {
  rows: Row[];
  open: OpenRound | null;
  /** How many empty rows stand for the rounds still to play. */
  blankRows: number;
  progress: Message;
  total: number;
  /** Empty for a game played alone. */
  people: Person[];
  winningWord: WinningWord | null;
  /** False in a study, which has the open hand alone. */
  hasSheet: boolean;
  /** A room has rounds of its own, so there the sheet lists hands. */
  inRoom: boolean;
}

const ROUNDS_ON_SHOW = 5;

function stateOf(seat: SeatNumber, view: View, pack: Pack): Person['state'] {
  if (view.resigned.includes(seat)) return 'resigned';
  if (view.open) return view.open.waitingFor.includes(seat) ? 'thinking' : 'played';
  const won = leaders(view, pack).includes(seat) && totalOf(view, seat, pack) > 0;
  return won ? 'winner' : 'finished';
}

function people(view: View, { names, pack, timedOut }: Scene): Person[] {
  if (view.config.people === 1) return [];
  return seatsOf(view).map((seat) => {
    const state = stateOf(seat, view, pack);
    return {
      name: at(names, seat),
      own: seat === view.seat,
      total: totalOf(view, seat, pack),
      state,
      stateLabel: timedOut.includes(seat) ? msg('out of time') : STATE_LABELS[state],
    };
  });
}

function captionOf(word: string, name: Name | null, pack: Pack): Message {
  const score = scoreOf(word, pack);
  const bonus = bonusFor(word);
  if (name === null) {
    return bonus === 0
      ? msg('{score, plural, one {# point} other {# points}}', { score })
      : msg(
          '{score, plural, one {# point} other {# points}}, with {bonus, number} for its length',
          { score, bonus },
        );
  }
  return bonus === 0
    ? msg('<bdi>{name}</bdi>, for {score, plural, one {# point} other {# points}}', { name, score })
    : msg(
        '<bdi>{name}</bdi>, for {score, plural, one {# point} other {# points}}, with {bonus, number} for its length',
        { name, score, bonus },
      );
}

function winningWord(view: View, { names, pack }: Scene): WinningWord | null {
  const play = view.open ? null : winningPlay(view.closed, pack);
  if (!play) return null;
  const { word, seat } = play;
  const name = view.config.people > 1 ? at(names, seat) : null;
  const caption = captionOf(word, name, pack);
  const shown = accented(word, pack);
  return {
    word: shown,
    meaning: meaningPath(shown, pack),
    tiles: tilesOfWord(word, pack),
    caption,
  };
}

function openRound(
  hand: Hand,
  { config, closed }: View,
  { draft, pack, inRoom }: Scene,
): OpenRound {
  const rack = layRack(hand, draft, pack);
  const letters = spelt(rack.tiles.map(({ letter }) => letter).join(''));
  return {
    number: closed.length + 1,
    prompt: config.dictionary ? msg('Your word') : msg('Your word: any string of your tiles'),
    rack,
    rackLabel: msg('Tiles: {letters}', { letters }),
    nextShuffle: rack.shuffles + 1,
    skip: inRoom ? msg('Skip<unseen> this hand</unseen>') : msg('Skip<unseen> this round</unseen>'),
  };
}

function progressOf(view: View, { pack, inRoom }: Scene): Message {
  const { config, closed, open } = view;
  if (open) {
    const [number, rounds] = [closed.length + 1, config.rounds];
    return inRoom
      ? msg('Hand {number, number} of {rounds, number}', { number, rounds })
      : msg('Round {number, number} of {rounds, number}', { number, rounds });
  }
  const [percent, rounds] = [percentTaken(view, pack), closed.length];
  if (percent !== null)
    return msg('{share, number, percent} of the points on offer', { share: percent / 100 });
  return inRoom
    ? msg('{rounds, plural, one {# hand} other {# hands}}', { rounds })
    : msg('{rounds, plural, one {# round} other {# rounds}}', { rounds });
}

export function present(view: View, scene: Scene): AdagramsBoard {
  const { config, open, seat } = view;
  const rows = rowsOf(view, scene);
  const verdict = verdictOn(view, scene);
  return {
    status: status(view, scene),
    ...(verdict && { verdict }),
    rows,
    open: open?.waitingFor.includes(seat) ? openRound(open.hand, view, scene) : null,
    blankRows: open ? Math.max(0, Math.min(config.rounds, ROUNDS_ON_SHOW) - rows.length) : 0,
    progress: progressOf(view, scene),
    total: totalOf(view, seat, scene.pack),
    people: scene.study ? [] : people(view, scene),
    hasSheet: !scene.study,
    inRoom: scene.inRoom ?? false,
    winningWord: winningWord(view, scene),
  };
}
