import type { Board } from '../../engine/definition.ts';
import { at } from '../../engine/result.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import { count } from '../../engine/text.ts';
import { layRack, type Rack } from './rack.ts';
import { bonusFor, scoreOf } from './scoring.ts';
import { leaders, playOf, seatsOf, totalOf, winningPlay } from './standings.ts';
import type { ClosedRound, Play, View } from './state.ts';
import { status } from './status.ts';
import { leftOver, tilesOf, type Hand, type Tile } from './tiles.ts';

type Names = readonly string[];

interface ScoredWord {
  word: string;
  score: number;
}

/** The viewer's word in one round, followed by the rest of the hand. */
interface Row {
  number: number;
  tiles: Tile[];
  unused: string[];
  /** The same, for a screen reader. */
  label: string;
  score: number;
  /** The rest is known only once the round has closed. */
  best: { everyday: ScoredWord[]; rare: ScoredWord | null; praise: string | null } | null;
  /** Everyone's word, at a table. */
  plays: { name: string; word: string | null; score: number; won: boolean }[];
}

interface Person {
  name: string;
  own: boolean;
  total: number;
  state: 'thinking' | 'played' | 'resigned' | 'winner' | 'finished';
}

interface AdagramsBoard extends Board {
  rows: Row[];
  /** The round in which the viewer has a word to make. */
  open: { number: number; rack(drafted: readonly string[], shuffled?: string): Rack } | null;
  /** The numbers of the rounds still to play, as far as the board has room to show them. */
  roundsToCome: number[];
  prompt: string;
  progress: string;
  total: number;
  /** Empty for a game played alone. */
  people: Person[];
  winningWord: (ScoredWord & { tiles: Tile[]; bonus: number; by: string | null }) | null;
}

const ROUNDS_ON_SHOW = 5;

const scored = (word: string): ScoredWord => ({ word, score: scoreOf(word) });

function rowOf(number: number, hand: Hand, play: Play | null): Row {
  const word = play?.word ?? '';
  const unused = [...leftOver(hand, word)];
  const played = word || (play ? 'Skipped' : 'Not played');
  return {
    number,
    tiles: tilesOf(word),
    unused,
    label: unused.length > 0 ? `${played}, leaving ${unused.join(' ')}` : played,
    score: scoreOf(word),
    best: null,
    plays: [],
  };
}

function praiseFor(score: number, best: number): string | null {
  if (score < best) return null;
  return score > best ? 'Beat' : 'Matched';
}

function closedRow(round: ClosedRound, number: number, view: View, names: Names): Row {
  const row = rowOf(number, round.hand, playOf(round, view.seat));
  const everyday = round.best.everyday.map(scored);
  const rare = round.best.rare === null ? null : scored(round.best.rare);
  const winner = winningPlay([round]);
  const plays = round.plays.map(({ seat, word }) => ({
    name: at(names, seat),
    word,
    score: scoreOf(word),
    won: seat === winner?.seat,
  }));
  return {
    ...row,
    best: { everyday, rare, praise: praiseFor(row.score, at(everyday, 0).score) },
    plays: view.config.people > 1 ? plays : [],
  };
}

function stateOf(seat: SeatNumber, view: View): Person['state'] {
  if (view.resigned.includes(seat)) return 'resigned';
  if (view.open) return view.open.waitingFor.includes(seat) ? 'thinking' : 'played';
  return leaders(view).includes(seat) ? 'winner' : 'finished';
}

function people(view: View, names: Names): Person[] {
  if (view.config.people === 1) return [];
  return seatsOf(view).map((seat) => ({
    name: at(names, seat),
    own: seat === view.seat,
    total: totalOf(view, seat),
    state: stateOf(seat, view),
  }));
}

function winningWord(view: View, names: Names): AdagramsBoard['winningWord'] {
  const play = view.open ? null : winningPlay(view.closed);
  if (!play) return null;
  const by = view.config.people > 1 ? at(names, play.seat) : null;
  return { ...scored(play.word), tiles: tilesOf(play.word), bonus: bonusFor(play.word), by };
}

export function present(view: View, names: Names): AdagramsBoard {
  const { config, closed, open, seat } = view;
  const number = closed.length + 1;
  const toPlay = open?.waitingFor.includes(seat) ? open : null;
  const rows = closed.map((round, index) => closedRow(round, index + 1, view, names));
  if (open && !toPlay) rows.push(rowOf(number, open.hand, open.own));
  const toCome = open ? Math.max(0, Math.min(config.rounds, ROUNDS_ON_SHOW) - number) : 0;
  return {
    status: status(view, names),
    rows,
    open: toPlay && { number, rack: (...draft) => layRack(toPlay.hand, ...draft) },
    roundsToCome: Array.from({ length: toCome }, (_, index) => number + index + 1),
    prompt: config.dictionary ? 'Your word' : 'Your word: any string of your tiles',
    progress: open ? `Round ${number} of ${config.rounds}` : count(closed.length, 'round'),
    total: totalOf(view, seat),
    people: people(view, names),
    winningWord: winningWord(view, names),
  };
}
