import type { Board, RegisteredGame } from '../../engine/game.ts';
import type { OptionValues } from '../../engine/options.ts';
import type { Choice } from '../../engine/setup.ts';
import type { Day } from '../calendar.ts';
import { allowsHints, currentHint } from '../coach/stored-hint.ts';
import { tableStatus, type TableStatus } from '../together/table.ts';
import { actingSeat, isOnHold, turnOf, type Mode, type Sitting } from './stored-game.ts';

/** All that a page may know of a game. It is built from a view, so it holds no secret. */
export interface GamePage {
  id: string;
  game: RegisteredGame;
  mode: Mode;
  choice: Choice;
  custom: boolean;
  assisted: boolean;
  /** If this is a second try: the game that counts, and whether this one must wait for it. */
  secondTry: { countedId: string; onHold: boolean } | null;
  board: Board;
  /** playing, won, lost or finished */
  status: string;
  /** Whether it is over for everyone. */
  over: boolean;
  turn: number;
  yourTurn: boolean;
  allowsHints: boolean;
  hint: { nudge: string; answer: { move: string; why: string } | null } | null;
  /** `picture` is the result without spoilers, once there is one. */
  daily: { day: Day; picture: string | null } | null;
  table: TableStatus | null;
  score: number;
  best: boolean;
  /** Another person who won: a companion at this screen, or someone at the table. */
  winner: { name: string; score: number } | null;
}

export function pageOf(sitting: Sitting): GamePage {
  const { row, game, referee, state, seats, own, held } = sitting;
  const acting = actingSeat(sitting);
  const view = referee.rules.view(state, (acting ?? own).position);
  const hint = currentHint(sitting);
  const winner = seats.find((seat) => seat.status === 'won' && seat.role !== 'computer');
  return {
    id: row.id,
    game,
    mode: row.mode as Mode,
    choice: { preset: row.preset, options: JSON.parse(row.options) as OptionValues },
    custom: row.custom,
    assisted: own.assisted,
    secondTry: sitting.countedTry && {
      countedId: sitting.countedTry.gameId,
      onHold: isOnHold(sitting),
    },
    board: game.present(
      view,
      seats.map((seat) => seat.name),
    ),
    status: held.some((seat) => seat.status === 'playing') ? 'playing' : own.status,
    over: row.status === 'over',
    turn: turnOf(sitting),
    yourTurn: acting !== undefined,
    allowsHints: allowsHints(sitting),
    hint: hint && {
      nudge: hint.nudge,
      answer: hint.level === 'move' ? { move: hint.move, why: hint.why } : null,
    },
    daily:
      own.day === null
        ? null
        : { day: own.day, picture: row.status === 'over' ? game.share(view) : null },
    table: tableStatus(sitting),
    score: own.score,
    best: own.best,
    winner: winner && own.status !== 'won' ? { name: winner.name, score: winner.score } : null,
  };
}
