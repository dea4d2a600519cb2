import type { Scene } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { playOf, winningPlay } from './score-sheet.ts';
import { scored, scoreOf, type ScoredWord } from './scoring.ts';
import type { ClosedRound, Play, View } from './state.ts';
import { leftOver, spelt, tilesOf, type Hand, type Tile } from './tiles.ts';

/** What `tiles.ejs` draws: a word, followed by the rest of the hand. */
export interface WordTiles {
  tiles: Tile[];
  unused: string[];
}

/** What `row.ejs` draws: the viewer's word in one round. */
export interface Row {
  number: number;
  word: WordTiles;
  /** The same, for a screen reader. */
  label: string | Message;
  score: number;
  /** The rest is known only once the round has closed. */
  best: { everyday: ScoredWord[]; rare: ScoredWord | null; praise: Message | null } | null;
  /** Everyone's word, at a table. */
  plays: { name: Name; word: string | null; score: number; won: boolean }[];
}

export function wordTiles(word: string, hand: Hand, pack: Pack): WordTiles {
  return { tiles: tilesOf(word, pack), unused: [...leftOver(hand, word)] };
}

function labelOf(hand: Hand, play: Play | null): string | Message {
  const word = play?.word ?? '';
  const letters = spelt(leftOver(hand, word));
  if (!play) return msg('Not played, leaving {letters}', { letters });
  if (!word) return msg('Skipped, leaving {letters}', { letters });
  return letters ? msg('{word}, leaving {letters}', { word, letters }) : word;
}

function rowOf(number: number, hand: Hand, play: Play | null, pack: Pack): Row {
  const word = play?.word ?? '';
  return {
    number,
    word: wordTiles(word, hand, pack),
    label: labelOf(hand, play),
    score: scoreOf(word, pack),
    best: null,
    plays: [],
  };
}

function praiseFor(score: number, best: number): Message | null {
  if (score < best) return null;
  return score > best ? msg('Beat') : msg('Matched');
}

function closedRow(round: ClosedRound, number: number, view: View, { names, pack }: Scene): Row {
  const row = rowOf(number, round.hand, playOf(round, view.seat), pack);
  const everyday = round.best.everyday.map((word) => scored(word, pack));
  const rare = round.best.rare === null ? null : scored(round.best.rare, pack);
  const winner = winningPlay([round], pack);
  const plays = round.plays.map(({ seat, word }) => ({
    name: at(names, seat),
    word,
    score: scoreOf(word, pack),
    won: seat === winner?.seat,
  }));
  return {
    ...row,
    best: { everyday, rare, praise: praiseFor(row.score, at(everyday, 0).score) },
    plays: view.config.people > 1 ? plays : [],
  };
}

/** A row for each round in which the viewer has nothing left to do. */
export function rowsOf(view: View, scene: Scene): Row[] {
  const { closed, open, seat } = view;
  const rows = closed.map((round, index) => closedRow(round, index + 1, view, scene));
  if (!open || open.waitingFor.includes(seat)) return rows;
  return [...rows, rowOf(closed.length + 1, open.hand, open.own, scene.pack)];
}
