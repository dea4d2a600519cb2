import type { PuzzleRow, SeatRow, Transaction } from '../../db/client.ts';
import { quietWriter, type QuietWriter } from '../../db/move-batch.ts';
import { gameFinder, type GameFinder } from '../../db/move-queries.ts';
import { newId } from '../../db/ids.ts';
import type { Player } from '../../engine/definition.ts';
import type { ComputerSeat, LoggedMove } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import { playersOf, type Choice } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import type { Context } from '../context.ts';
import { MODES, type Mode } from './modes.ts';
import { refereeOf } from './referee-of.ts';
import { loggedMoveOf, namesOfSeats } from './rows.ts';
import { asPlayedBy, type PlayersGame, type StoredGame } from './stored-game.ts';
import { countedTry } from './tries.ts';
import { isQuiet, stepFrom, writeQuietly, writeStep, type Change, type Written } from './write.ts';

export interface NewGame {
  puzzle: PuzzleRow;
  mode: Mode;
  choice: Choice;
  custom: boolean;
  /** The players, in seat order. Any further people are companions at seat 0's screen. */
  userIds: readonly string[];
  names?: (string | undefined)[];
  assisted?: boolean;
  /** For the try at a daily. */
  daily?: Pick<SeatRow, 'day' | 'rankedFrom'>;
}

function occupant(
  player: Player,
  position: number,
  setup: NewGame,
): Partial<SeatRow> & { role: string } {
  if (player.role === 'computer') return { ...player, name: player.name.english };
  const { userIds, names = [], assisted, daily } = setup;
  const [userId, name] = [userIds[position], names[position]];
  const dealId = MODES[setup.mode].oneTry ? setup.puzzle.id : null;
  if (userId) return { role: 'player', userId, name, assisted, dealId, ...daily };
  return { role: 'companion', name: name ?? `Player ${position + 1}` };
}

function computersAt(seats: readonly Pick<SeatRow, 'level' | 'moves'>[]): ComputerSeat[] {
  return seats.map(({ level, moves }) => (level === null ? null : { level, moves }));
}

/** Reads and writes games. Every change to a game's state goes through `advance`. */
export class GameStore {
  readonly #find: GameFinder;
  readonly #quietWriter: QuietWriter | null;

  constructor(private readonly context: Context) {
    const { db, config, transaction, now } = context;
    this.#find = gameFinder(db);
    this.#quietWriter =
      config.database.provider === 'sqlite' ? quietWriter(transaction, now) : null;
  }

  async load(id: string): Promise<StoredGame | null> {
    const found = await this.#find(id);
    if (!found) return null;
    const { row, puzzle, seats } = found;
    const referee = refereeOf(puzzle);
    const { userId, dealId } = seats.find((seat) => seat.secondTry) ?? {};
    const names = namesOfSeats(seats);
    return {
      row,
      puzzle,
      seats: seats.map((seat, place) => ({ ...seat, name: at(names, place) })),
      countedTry: userId && dealId ? await countedTry(this.context.db, userId, dealId) : null,
      state: referee.rules.schemas.state.parse(JSON.parse(row.state)),
      definition: gameOf(puzzle.kind),
      referee,
    };
  }

  /** Null unless the user has a seat in it. */
  async loadFor(userId: string, id: string): Promise<PlayersGame | null> {
    const game = await this.load(id);
    return game && asPlayedBy(game, userId);
  }

  async log(gameId: string): Promise<LoggedMove[]> {
    const attempts = await this.context.db.attempt.findMany({
      where: { gameId },
      orderBy: { number: 'asc' },
    });
    return attempts.map(loggedMoveOf);
  }

  /**
   * Seats the players at a stored puzzle, and lets any computers open. Returns the game's id.
   * Whoever calls holds the players' locks.
   */
  async create(tx: Transaction, setup: NewGame): Promise<string> {
    const { puzzle, mode, choice, custom } = setup;
    const referee = refereeOf(puzzle);
    const state: unknown = JSON.parse(puzzle.firstState);
    const toAct = referee.rules.toAct(state);
    const now = this.context.now();

    const row = {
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
    };
    await tx.game.create({ data: row, select: { id: true } });
    const seats: SeatRow[] = [];
    const definition = gameOf(puzzle.kind);
    const config: unknown = JSON.parse(puzzle.config);
    for (const [position, player] of playersOf(definition, config).entries()) {
      const place = {
        gameId: row.id,
        position,
        kind: puzzle.kind,
        preset: choice.preset,
        language: referee.pack.language,
        hasWinner: definition.hasWinner?.(config) ?? true,
        startedAt: now,
      };
      const data = {
        ...place,
        toAct: toAct.includes(position),
        ...occupant(player, position, setup),
      };
      seats.push(await tx.seat.create({ data }));
    }

    const opening = referee.letComputersPlay({ state, logged: [] }, computersAt(seats));
    if (opening.logged.length > 0)
      await writeStep(this.context, tx, stepFrom({ row, seats, referee }, opening));
    return row.id;
  }

  /** Stores a move and the computers' replies, unless the game has moved on since it was loaded. */
  async advance(stored: StoredGame, move: Change): Promise<Written | null> {
    // Computed first, so that the transaction holds its locks only to write.
    const progress = {
      ...move,
      ...stored.referee.letComputersPlay(move, computersAt(stored.seats)),
    };
    const step = stepFrom(stored, progress);
    if (this.#quietWriter && isQuiet(step)) return writeQuietly(this.#quietWriter, step);
    return this.context.transaction((tx) => writeStep(this.context, tx, step));
  }
}
