import type { GameRow, PuzzleRow, SeatRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import {
  Referee,
  RESIGN,
  type ComputerSeat,
  type Entry,
  type Progress,
} from '../../engine/referee.ts';
import { playersOf, type Choice } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import type { Context } from '../context.ts';
import type { Mode, StoredGame } from './stored-game.ts';

export interface NewGame {
  puzzle: PuzzleRow;
  mode: Mode;
  choice: Choice;
  custom: boolean;
  /** The players, in seat order. Any further people are companions at seat 0's screen. */
  userIds: string[];
  names?: (string | undefined)[];
  assisted?: boolean;
  /** The day whose daily this is the try at. */
  day?: string | null;
}

function computersAt(seats: readonly Pick<SeatRow, 'level' | 'moves'>[]): ComputerSeat[] {
  return seats.map(({ level, moves }) => (level === null ? null : { level, moves }));
}

/** Reads and writes games. Every change to a game's state goes through `advance`. */
export class GameStore {
  constructor(private readonly context: Context) {}

  async load(id: string): Promise<StoredGame | null> {
    const found = await this.context.db.game.findUnique({
      where: { id },
      include: {
        puzzle: true,
        seats: { orderBy: { position: 'asc' }, include: { user: { select: { name: true } } } },
      },
    });
    if (!found) return null;
    const { puzzle, seats, ...row } = found;
    const game = gameOf(puzzle.kind);
    const referee = new Referee(game, puzzle);
    return {
      row,
      puzzle,
      game,
      referee,
      state: referee.rules.schemas.state.parse(JSON.parse(row.state)),
      seats: seats.map(({ user, ...seat }) => ({
        ...seat,
        name: user?.name ?? seat.name ?? 'Former player',
      })),
    };
  }

  async log(gameId: string): Promise<Entry[]> {
    const attempts = await this.context.db.attempt.findMany({
      where: { gameId },
      orderBy: { number: 'asc' },
    });
    return attempts.map(({ seat, move, feedback }) => ({
      seat,
      move,
      feedback: JSON.parse(feedback) as unknown,
    }));
  }

  /** Seats the players at a stored puzzle, and lets any computers open. Returns the game's id. */
  async create(tx: Transaction, setup: NewGame): Promise<string> {
    const {
      puzzle,
      mode,
      choice,
      custom,
      userIds,
      names = [],
      assisted = false,
      day = null,
    } = setup;
    const game = gameOf(puzzle.kind);
    const referee = new Referee(game, puzzle);
    const state: unknown = JSON.parse(puzzle.firstState);
    const toAct = referee.rules.toAct(state);
    const now = this.context.now();

    const row = await tx.game.create({
      data: {
        id: newId(),
        puzzleId: puzzle.id,
        mode,
        preset: choice.preset,
        options: JSON.stringify(choice.options),
        custom,
        state: puzzle.firstState,
        moves: 0,
        status: 'playing',
        movedAt: now,
      },
    });
    const seats = await tx.seat.createManyAndReturn({
      data: playersOf(game, JSON.parse(puzzle.config)).map((player, position) => {
        const userId = userIds[position];
        const place = {
          gameId: row.id,
          position,
          kind: game.kind,
          preset: choice.preset,
          startedAt: now,
          toAct: toAct.includes(position),
        };
        if (player.role === 'computer') return { ...place, ...player };
        if (userId)
          return { ...place, role: 'player', userId, name: names[position], assisted, day };
        return { ...place, role: 'companion', name: names[position] ?? `Player ${position + 1}` };
      }),
    });

    seats.sort((a, b) => a.position - b.position);
    const opening = referee.letComputersPlay({ state, entries: [] }, computersAt(seats));
    if (opening.entries.length > 0) await this.#write(tx, { row, seats, referee }, opening);
    return row.id;
  }

  /** Stores a move and the computers' replies, unless the game has moved on since it was loaded. */
  async advance(stored: StoredGame, move: Progress): Promise<boolean> {
    // Computed first, so that the transaction holds its locks only to write.
    const progress = stored.referee.letComputersPlay(move, computersAt(stored.seats));
    return this.context.db.$transaction((tx) => this.#write(tx, stored, progress));
  }

  async #write(
    tx: Transaction,
    { row, seats, referee }: { row: GameRow; seats: SeatRow[]; referee: Referee },
    { state, entries }: Progress,
  ): Promise<boolean> {
    const now = this.context.now();
    const outcome = referee.rules.outcome(state);
    const { count } = await tx.game.updateMany({
      where: { id: row.id, moves: row.moves },
      data: {
        state: JSON.stringify(state),
        moves: row.moves + entries.length,
        status: outcome ? 'over' : 'playing',
        movedAt: now,
      },
    });
    if (count === 0) return false;

    await tx.attempt.createMany({
      data: entries.map(({ seat, move, feedback }, index) => ({
        gameId: row.id,
        number: row.moves + index + 1,
        seat,
        move,
        feedback: JSON.stringify(feedback),
        playedAt: now,
      })),
    });

    const acting = referee.rules.toAct(state);
    for (const seat of seats.filter(({ status }) => status === 'playing')) {
      const where = { gameId: row.id, position: seat.position };
      const own = entries.filter((entry) => entry.seat === seat.position);
      const resigned = own.some((entry) => entry.move === RESIGN);
      const moves = seat.moves + own.length - Number(resigned);
      const toAct = acting.includes(seat.position);
      const end = resigned ? { result: 'lost', score: 0 } : outcome?.[seat.position];
      if (end) {
        const { result: status, ...figures } = end;
        await tx.seat.updateMany({
          where,
          data: { moves, toAct, status, ...figures, finishedAt: now },
        });
      } else if (moves !== seat.moves || toAct !== seat.toAct) {
        await tx.seat.updateMany({ where, data: { moves, toAct } });
      }
    }
    return true;
  }
}
