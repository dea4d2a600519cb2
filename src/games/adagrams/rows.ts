import { accented } from '../../engine/accents.ts';
import type { Scene } from '../../engine/definition.ts';
import { meaningPath } from '../../engine/meanings.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { pointsOffered } from './praise.ts';
import { playOf, winningPlay } from './score-sheet.ts';
import { scoreOf, type ScoredWord } from './scoring.ts';
import type { ClosedRound, Config, Play, View } from './state.ts';
import { leftOver, spelt, tilesOfWord, type Hand, type Tile } from './tiles.ts';

/** What `tiles.ejs` draws: a word, followed by the rest of the hand. */
export interface WordTiles {
  tiles: Tile[];
  unused: string[];
}

/** What `word.ejs` draws. */
interface ShownWord extends ScoredWord {
  meaning: string | null;
}

/** What `row.ejs` draws: the viewer's word in one round. */
export interface Row {
  /** It changes as the round closes, so that the row is drawn anew. */
  id: string;
  /** The sound of the newest row, which may be none. Null for the rows before it. */
  moment: string | null;
  number: number;
  word: WordTiles;
  /** The same, for a screen reader. */
  label: string | Message;
  meaning: string | null;
  score: number;
  /** The rest is known only once the round has closed. */
  best: { everyday: ShownWord[]; rare: ShownWord | null; praise: Message | null } | null;
  /** Everyone's word, at a table. It is null for a skip. */
  plays: { name: Name; word: ShownWord | null; won: boolean }[];
}

function shown(word: string, pack: Pack): ShownWord {
  const written = accented(word, pack);
  return { word: written, score: scoreOf(word, pack), meaning: meaningPath(written, pack) };
}

export function wordTiles(word: string, hand: Hand, pack: Pack): WordTiles {
  return { tiles: tilesOfWord(word, pack), unused: [...leftOver(hand, word)] };
}

function labelOf(hand: Hand, play: Play | null, pack: Pack): string | Message {
  const word = accented(play?.word ?? '', pack);
  const letters = spelt(leftOver(hand, play?.word ?? ''));
  if (!play) return msg('Not played, leaving {letters}', { letters });
  if (!word) return msg('Skipped, leaving {letters}', { letters });
  return letters ? msg('{word}, leaving {letters}', { word, letters }) : word;
}

function rowOf(number: number, hand: Hand, play: Play | null, pack: Pack): Row {
  const word = play?.word ?? '';
  return {
    id: `played-${number}`,
    moment: word ? 'drop' : '',
    number,
    word: wordTiles(word, hand, pack),
    label: labelOf(hand, play, pack),
    meaning: meaningPath(accented(word, pack), pack),
    score: scoreOf(word, pack),
    best: null,
    plays: [],
  };
}

function praiseFor(score: number, offered: number, { dictionary }: Config): Message | null {
  if (score < offered) return null;
  if (!dictionary) return msg('All ten');
  return score > offered ? msg('Better than') : msg('Best everyday');
}

function closedRow(round: ClosedRound, number: number, view: View, { names, pack }: Scene): Row {
  const row = rowOf(number, round.hand, playOf(round, view.seat), pack);
  const everyday = round.best.everyday.map((word) => shown(word, pack));
  const rare = round.best.rare === null ? null : shown(round.best.rare, pack);
  const praise = praiseFor(row.score, pointsOffered(round, view.config, pack), view.config);
  const winner = winningPlay([round], pack);
  const plays = round.plays.map(({ seat, word }) => ({
    name: at(names, seat),
    word: word === null ? null : shown(word, pack),
    won: seat === winner?.seat,
  }));
  return {
    ...row,
    id: `round-${number}`,
    moment: praise ? 'good' : row.moment,
    best: { everyday, rare, praise },
    plays: view.config.people > 1 ? plays : [],
  };
}

/** A row for each round in which the viewer has nothing left to do. */
export function rowsOf(view: View, scene: Scene): Row[] {
  const { closed, open, seat } = view;
  const rows = closed.map((round, index) => closedRow(round, index + 1, view, scene));
  if (open && !open.waitingFor.includes(seat))
    rows.push(rowOf(closed.length + 1, open.hand, open.own, scene.pack));
  return rows.map((row) => (row.number === rows.length ? row : { ...row, moment: null }));
}
