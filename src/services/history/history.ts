import type { Prisma, SeatRow } from '../../db/client.ts';
import type { RegisteredGame } from '../../engine/game.ts';
import { gameOf } from '../../games/registry.ts';
import type { User } from '../accounts/user.ts';
import type { Context } from '../context.ts';
import type { Mode } from '../play/stored-game.ts';
import { exportGames, type ExportedGame } from './export.ts';

export const RESULTS = ['playing', 'won', 'lost', 'finished'] as const;
export const SORTS = ['date', 'score', 'game', 'moves'] as const;
const SORT_COLUMNS = { date: 'startedAt', score: 'score', game: 'kind', moves: 'moves' } as const;
const PAGE_SIZE = 20;
const MOST_AWAITED = 50;
const MOST_TO_RESUME = 6;

export interface HistoryQuery {
  game?: string;
  result?: (typeof RESULTS)[number];
  sort: (typeof SORTS)[number];
  dir: 'asc' | 'desc';
  page: number;
}

export type HistoryRow = Pick<
  SeatRow,
  | 'preset'
  | 'status'
  | 'score'
  | 'moves'
  | 'assisted'
  | 'secondTry'
  | 'best'
  | 'toAct'
  | 'startedAt'
> & { id: string; game: RegisteredGame; mode: Mode; custom: boolean };

/** A user's games, read from indexed columns and never from a game's state. */
export class History {
  constructor(private readonly context: Context) {}

  async list(
    user: User,
    query: HistoryQuery,
  ): Promise<{ rows: HistoryRow[]; total: number; pages: number }> {
    const { game: kind, result: status, sort, dir, page } = query;
    const where = { userId: user.id, kind, status };
    const total = await this.context.db.seat.count({ where });
    const columns = new Set([SORT_COLUMNS[sort], 'startedAt', 'gameId']);
    const rows = await this.#rows({
      where,
      orderBy: [...columns].map((column) => ({ [column]: dir })),
      skip: (page - 1) * PAGE_SIZE,
      take: PAGE_SIZE,
    });
    return { rows, total, pages: Math.max(1, Math.ceil(total / PAGE_SIZE)) };
  }

  export(user: User): AsyncIterable<ExportedGame> {
    return exportGames(this.context, user);
  }

  /** Every table at which the user is awaited, and then the newest of their other unfinished games. */
  async toResume(user: User): Promise<HistoryRow[]> {
    const unfinished = (filter: Prisma.SeatWhereInput, take: number): Promise<HistoryRow[]> =>
      this.#rows({
        where: { userId: user.id, status: 'playing', ...filter },
        orderBy: { startedAt: 'desc' },
        take,
      });
    const awaited = { toAct: true, game: { mode: 'table' } };
    return [
      ...(await unfinished(awaited, MOST_AWAITED)),
      ...(await unfinished({ NOT: awaited }, MOST_TO_RESUME)),
    ];
  }

  async #rows(
    query: Pick<Prisma.SeatFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'>,
  ): Promise<HistoryRow[]> {
    const seats = await this.context.db.seat.findMany({
      ...query,
      include: { game: { select: { mode: true, custom: true } } },
    });
    return seats.map(({ gameId, kind, game: { mode, custom }, ...seat }) => {
      const { preset, status, score, moves, assisted, secondTry, best, toAct, startedAt } = seat;
      return {
        id: gameId,
        game: gameOf(kind),
        mode: mode as Mode,
        custom,
        preset,
        status,
        score,
        moves,
        assisted,
        secondTry,
        best,
        toAct,
        startedAt,
      };
    });
  }
}
