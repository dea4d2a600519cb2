import { lockUser } from '../../db/locks.ts';
import type { RegisteredGame } from '../../engine/game.ts';
import type { Progress } from '../../engine/referee.ts';
import type { Choice, ChosenSetup } from '../../engine/setup.ts';
import type { User } from '../accounts/user.ts';
import type { Context } from '../context.ts';
import { awaited, tableStatus } from '../together/table.ts';
import type { Dealer } from './dealer.ts';
import { pageOf, type GamePage } from './page.ts';
import { replayOf, type Replay } from './replay.ts';
import type { GameStore } from './store.ts';
import {
  actingSeat,
  isOnHold,
  sittingOf,
  turnOf,
  type NamedSeat,
  type Sitting,
} from './stored-game.ts';

export const LONGEST_MOVE = 200;
/** Far beyond any real game. It bounds the log of one in which a player passes or undoes for ever. */
export const MOST_MOVES = 3000;

/** Why nothing was stored: `illegal` for the move's own fault, `stale` when the game has moved on. */
export interface Rejection {
  rejected: 'illegal' | 'stale';
  reason: string;
}

export type MoveResult = 'played' | 'no such game' | (Rejection & { page: GamePage });

interface GameRecord {
  page: GamePage;
  length: number;
  replay(step: number): Promise<Replay>;
}

const OVER: Rejection = { rejected: 'stale', reason: 'This game is already over.' };
const STALE: Rejection = {
  rejected: 'stale',
  reason:
    'The game had moved on, so that move was not played again. This is the board as it stands.',
};
const ON_HOLD: Rejection = {
  rejected: 'stale',
  reason: 'That was not played, because your other try comes first.',
};
const illegal = (reason: string): Rejection => ({ rejected: 'illegal', reason });

function resignAll({ referee, state }: Sitting, seats: readonly NamedSeat[]): Progress {
  const progress: Progress = { state, entries: [] };
  for (const seat of seats.filter(({ status }) => status === 'playing')) {
    if (referee.rules.outcome(progress.state)) break;
    const next = referee.resign(progress.state, seat.position);
    progress.state = next.state;
    progress.entries.push(...next.entries);
  }
  return progress;
}

/** Starting games, and making moves in them. */
export class Play {
  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
    private readonly dealer: Dealer,
  ) {}

  /** Returns the new game's id. */
  async start(
    user: User,
    game: RegisteredGame,
    choice: Choice,
    setup: ChosenSetup,
  ): Promise<string> {
    const puzzle = await this.dealer.forPlayers(game, setup.config, [user.id]);
    return this.context.db.$transaction(async (tx) => {
      await lockUser(tx, user.id);
      await tx.puzzle.create({ data: puzzle });
      return this.store.create(tx, { ...setup, puzzle, choice, mode: 'free', userIds: [user.id] });
    });
  }

  async page(user: User, id: string): Promise<GamePage | null> {
    const sitting = sittingOf(await this.store.load(id), user.id);
    return sitting && pageOf(sitting);
  }

  /** A game's page, with the means to look at it after any number of its moves. */
  async record(user: User, id: string): Promise<GameRecord | null> {
    const sitting = sittingOf(await this.store.load(id), user.id);
    if (!sitting) return null;
    const replay = async (step: number): Promise<Replay> =>
      replayOf(sitting, await this.store.log(id), step);
    return { page: pageOf(sitting), length: sitting.row.moves, replay };
  }

  move(user: User, id: string, turn: string, text: string): Promise<MoveResult> {
    return this.#act(user.id, id, (sitting) => {
      if (turn !== String(turnOf(sitting))) return STALE;
      if (text.length > LONGEST_MOVE)
        return illegal(`A move has at most ${LONGEST_MOVE} characters.`);
      if (sitting.row.moves >= MOST_MOVES)
        return illegal('This game has run out of moves. Resign to end it.');
      const { position } = actingSeat(sitting) ?? sitting.own;
      const result = sitting.referee.play(sitting.state, position, text);
      return result.ok ? result.value : illegal(result.reason);
    });
  }

  /** Resigns every seat at the user's screen. */
  resign(userId: string, id: string): Promise<MoveResult> {
    return this.#act(userId, id, (sitting) => resignAll(sitting, sitting.held));
  }

  /** At a table, resigns whoever has kept the user waiting past the time for a move. */
  goOnWithoutIdlers(user: User, id: string): Promise<MoveResult> {
    return this.#act(user.id, id, (sitting) => {
      const idlers = awaited(sitting);
      const deadline = tableStatus(sitting)?.deadline;
      if (idlers.length > 0 && deadline && deadline <= this.context.now())
        return resignAll(sitting, idlers);
      return { rejected: 'stale', reason: 'Nobody has run out of time.' };
    });
  }

  async #act(
    userId: string,
    id: string,
    decide: (sitting: Sitting) => Progress | Rejection,
  ): Promise<MoveResult> {
    // Another move may land first. Then this one is judged again, on the game as it has become.
    for (;;) {
      const sitting = sittingOf(await this.store.load(id), userId);
      if (!sitting) return 'no such game';
      const playing = sitting.held.some((seat) => seat.status === 'playing');
      const decision = !playing ? OVER : isOnHold(sitting) ? ON_HOLD : decide(sitting);
      if ('rejected' in decision) return { ...decision, page: pageOf(sitting) };
      if (await this.store.advance(sitting, decision)) return 'played';
    }
  }
}
