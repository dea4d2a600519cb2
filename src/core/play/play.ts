import { lockUser } from '../../db/locks.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { TIME_UP, type Progress } from '../../engine/referee.ts';
import type { Choice, ChosenSetup } from '../../engine/setup.ts';
import type { Context } from '../context.ts';
import type { Dealer } from './dealer.ts';
import { rulesOf } from './modes.ts';
import type { GameStore } from './store.ts';
import {
  actingSeat,
  asPlayedBy,
  awaitedSeats,
  isOnHold,
  isPlaying,
  turnOf,
} from './stored-game.ts';
import type { NamedSeat, PlayersGame, StoredGame } from './stored-game.ts';
import { visibleGame, type VisibleGame } from './visible-game.ts';
import type { Change, Written } from './write.ts';

export const LONGEST_MOVE = 200;
/** Far beyond any real game. It bounds the log of one in which a player passes or undoes for ever. */
export const MOST_MOVES = 3000;

/** Why nothing was stored: `illegal` for the move's own fault, `stale` when the game has moved on. */
export interface Rejection {
  rejected: 'illegal' | 'stale';
  reason: Message;
}

/** `played` is the game as the move left it. It is null where a seat has ended, which only the database has all of. */
export interface Played {
  played: PlayersGame | null;
}

export type MoveResult = Played | 'no such game' | (Rejection & { game: VisibleGame });

export const wasPlayed = (result: MoveResult): result is Played =>
  result !== 'no such game' && 'played' in result;

const illegal = (reason: Message): Rejection => ({ rejected: 'illegal', reason });
const stale = (reason: Message): Rejection => ({ rejected: 'stale', reason });

const OVER = stale(msg('This game is already over.'));
export const MOVED_ON = stale(
  msg('This page was out of date, so nothing new was played. Here is the latest board.'),
);
const ON_HOLD = stale(msg('That was not played, because your other try comes first.'));
export const TOO_LONG = illegal(
  msg('A move has at most {most} characters.', { most: LONGEST_MOVE }),
);
const OUT_OF_MOVES = illegal(msg('This game has run out of moves. Resign to end it.'));
const NOT_HERE = stale(msg('Nobody at this screen has that seat.'));
const OUT_ALREADY = stale(msg('That player has already resigned.'));
const STILL_IN_TIME = stale(msg('Nobody has run out of time.'));

function resignAll({ referee, state }: StoredGame, seats: readonly NamedSeat[]): Progress {
  const progress: Progress = { state, logged: [] };
  for (const seat of seats.filter(({ status }) => status === 'playing')) {
    if (referee.outcome(progress.state)) break;
    const next = referee.resign(progress.state, seat.position);
    progress.state = next.state;
    progress.logged.push(...next.logged);
  }
  return progress;
}

function advanced(
  userId: string,
  game: PlayersGame,
  { row, state, changes }: Written,
): PlayersGame | null {
  if (changes.some(({ end }) => end)) return null;
  const changed = (seat: NamedSeat): NamedSeat => {
    const { moves, toAct } = changes.find((each) => each.seat.position === seat.position) ?? seat;
    return { ...seat, moves, toAct };
  };
  return asPlayedBy({ ...game, row, state, seats: game.seats.map(changed) }, userId);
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
    userId: string,
    definition: GameDefinition,
    choice: Choice,
    setup: ChosenSetup,
    pack: Pack,
  ): Promise<string> {
    const puzzle = await this.dealer.forPlayers(definition, setup.config, pack, [userId]);
    return this.context.transaction(async (tx) => {
      await lockUser(tx, userId);
      await tx.puzzle.create({ data: puzzle, select: { id: true } });
      return this.store.create(tx, { ...setup, puzzle, choice, mode: 'free', userIds: [userId] });
    });
  }

  /** Null unless the user has a seat in the game. */
  async see(userId: string, id: string): Promise<VisibleGame | null> {
    const game = await this.store.loadFor(userId, id);
    return game && visibleGame(game);
  }

  move(userId: string, id: string, turn: string, text: string): Promise<MoveResult> {
    return this.#act(userId, id, async (game) => {
      if (turn !== String(turnOf(game))) return MOVED_ON;
      for (const feature of rulesOf(game.row.mode).clocked ? this.context.handlers : []) {
        const bar = await feature.barToMove?.(id);
        if (bar) return stale(bar);
      }
      if (text.length > LONGEST_MOVE) return TOO_LONG;
      if (game.row.moves >= MOST_MOVES) return OUT_OF_MOVES;
      const { position } = actingSeat(game) ?? game.ownSeat;
      const result = game.referee.play(game.state, position, text);
      return result.ok ? result.value : illegal(result.reason);
    });
  }

  /** Resigns every seat at the user's screen. */
  resign(userId: string, id: string): Promise<MoveResult> {
    return this.#act(userId, id, (game) => resignAll(game, game.seatsAtScreen));
  }

  /** Resigns one of the people who share the user's screen. The others play on. */
  resignSeat(userId: string, id: string, position: string): Promise<MoveResult> {
    return this.#act(userId, id, (game) => {
      const seat = game.seatsAtScreen.find((each) => String(each.position) === position);
      if (!seat) return NOT_HERE;
      return seat.status === 'playing' ? resignAll(game, [seat]) : OUT_ALREADY;
    });
  }

  /** Resigns whoever the user is waiting for, if nobody has moved since this time. */
  resignIdlers(userId: string, id: string, idleSince: Date): Promise<MoveResult> {
    return this.#act(userId, id, (game) => {
      const idlers = game.row.movedAt <= idleSince ? awaitedSeats(game) : [];
      return idlers.length > 0 ? { ...resignAll(game, idlers), timedOut: true } : STILL_IN_TIME;
    });
  }

  /** For a clock that has run out: everyone who is still playing loses. */
  async timeOut(id: string): Promise<void> {
    for (;;) {
      const game = await this.store.load(id);
      if (game?.row.status !== 'playing') return;
      if (await this.store.advance(game, { ...resignAll(game, game.seats), timedOut: true }))
        return;
    }
  }

  /**
   * For a turn that has run out, unless the game has since gone past `moves`. Returns false, and
   * passes nothing, once the turn has gone round the table `circuits` times with nobody playing.
   */
  async passTurn(id: string, moves: number, circuits: number): Promise<boolean> {
    const game = await this.store.load(id);
    const seat = game?.seats.find(({ toAct }) => toAct);
    if (!game || !seat || game.row.moves !== moves) return true;
    const most = circuits * game.seats.filter(({ status }) => status === 'playing').length;
    const where = { gameId: id, number: { gt: moves - most + 1 }, move: TIME_UP };
    if ((await this.context.db.attempt.count({ where })) === most - 1) return false;
    await this.store.advance(game, game.referee.passTurn(game.state, seat.position));
    return true;
  }

  async #act(
    userId: string,
    id: string,
    decide: (game: PlayersGame) => Change | Rejection | Promise<Change | Rejection>,
  ): Promise<MoveResult> {
    // Another move may land first. Then this one is judged again, on the game as it has become.
    for (;;) {
      const game = await this.store.loadFor(userId, id);
      if (!game) return 'no such game';
      const decision = !isPlaying(game) ? OVER : isOnHold(game) ? ON_HOLD : await decide(game);
      if ('rejected' in decision) return { ...decision, game: visibleGame(game) };
      const written = await this.store.advance(game, decision);
      if (written) return { played: advanced(userId, game, written) };
    }
  }
}
