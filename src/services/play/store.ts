import type { PuzzleRow, SeatRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { Referee, type ComputerSeat, type Entry, type Progress } from '../../engine/referee.ts';
import { playersOf, type Choice } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import type { Context } from '../context.ts';
import { entryOf, nameOf } from './rows.ts';
import type { Mode, StoredGame } from './stored-game.ts';
import { writeProgress } from './write.ts';

export interface NewGame {
  puzzle: PuzzleRow;
  mode: Mode;
  choice: Choice;
  custom: boolean;
  /** The players, in seat order. Any further people are companions at seat 0's screen. */
  userIds: readonly string[];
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
      table:
        row.mode === 'table'
          ? await this.context.db.table.findUnique({ where: { gameId: id } })
          : null,
      state: referee.rules.schemas.state.parse(JSON.parse(row.state)),
      seats: seats.map(({ user, ...seat }) => ({
        ...seat,
        name: nameOf(seat, user?.name),
      })),
    };
  }

  async log(gameId: string): Promise<Entry[]> {
    const attempts = await this.context.db.attempt.findMany({
      where: { gameId },
      orderBy: { number: 'asc' },
    });
    return attempts.map(entryOf);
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
    if (opening.entries.length > 0) await writeProgress(tx, { row, seats, referee }, opening, now);
    return row.id;
  }

  /** Stores a move and the computers' replies, unless the game has moved on since it was loaded. */
  async advance(stored: StoredGame, move: Progress): Promise<boolean> {
    // Computed first, so that the transaction holds its locks only to write.
    const progress = stored.referee.letComputersPlay(move, computersAt(stored.seats));
    const { db, notices, now } = this.context;
    const write = (tx: Transaction): Promise<boolean> => writeProgress(tx, stored, progress, now());
    return stored.table ? notices.announcing(stored.table.token, write) : db.$transaction(write);
  }
}
