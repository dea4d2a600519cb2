// A user's games, read from indexed columns and never from a game's state.
import type { Context } from '../../core/context.ts';
import { MODES, modesWhere, type Mode } from '../../core/play/modes.ts';
import type { Prisma, SeatRow } from '../../db/client.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { gameOf } from '../../games/registry.ts';

export const RESULTS = ['playing', 'won', 'lost', 'finished'] as const;
export const SORTS = ['date', 'score', 'game', 'moves'] as const;
const SORT_COLUMNS = { date: 'startedAt', score: 'score', game: 'kind', moves: 'moves' } as const;
const PAGE_SIZE = 20;
const MOST_AWAITED = 50;
const MOST_TO_RESUME = 6;

export type HistoryQuery = {
  game: string | undefined;
  result: (typeof RESULTS)[number] | undefined;
  sort: (typeof SORTS)[number];
  dir: 'asc' | 'desc';
  page: number;
};

export type HistoryRow = Omit<SeatRow, 'hint'> & {
  definition: GameDefinition;
  mode: Mode;
  custom: boolean;
  /** Whether it is over for everyone. */
  over: boolean;
};

export interface HistoryList {
  rows: HistoryRow[];
  total: number;
  pages: number;
}

async function readRows(
  { db }: Context,
  query: Pick<Prisma.SeatFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'>,
): Promise<HistoryRow[]> {
  const seats = await db.seat.findMany({
    ...query,
    omit: { hint: true },
    include: { game: { select: { mode: true, custom: true, status: true } } },
  });
  return seats.map(({ game: { mode, custom, status }, ...seat }) => ({
    ...seat,
    definition: gameOf(seat.kind),
    mode: mode as Mode,
    custom,
    over: status === 'over',
  }));
}

export async function listGames(
  context: Context,
  userId: string,
  { game: kind, result: status, sort, dir, page }: HistoryQuery,
): Promise<HistoryList> {
  const where = { userId, kind, status };
  const total = await context.db.seat.count({ where });
  const columns = new Set([SORT_COLUMNS[sort], 'startedAt', 'gameId']);
  const rows = await readRows(context, {
    where,
    orderBy: [...columns].map((column) => ({ [column]: dir })),
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  return { rows, total, pages: Math.max(1, Math.ceil(total / PAGE_SIZE)) };
}

/** The games in which others await the user's move, and the newest of the other unfinished ones. */
export async function gamesToResume(
  context: Context,
  userId: string,
): Promise<{ awaited: HistoryRow[]; others: HistoryRow[] }> {
  const unfinished = (filter: Prisma.SeatWhereInput, take: number): Promise<HistoryRow[]> =>
    readRows(context, {
      where: { userId, status: 'playing', ...filter },
      orderBy: { startedAt: 'desc' },
      take,
    });
  const isAwaited = { toAct: true, game: { mode: { in: modesWhere('live') } } };
  // At a shared screen, the others play on after the user's own seat has resigned.
  const newest = await readRows(context, {
    where: { userId },
    orderBy: { startedAt: 'desc' },
    take: MOST_TO_RESUME,
  });
  const leftToOthers = newest.filter(
    ({ status, over, mode }) => status !== 'playing' && !over && !MODES[mode].live,
  );
  return {
    awaited: await unfinished(isAwaited, MOST_AWAITED),
    others: [
      ...leftToOthers,
      ...(await unfinished({ NOT: isAwaited, secondTry: false }, MOST_TO_RESUME)),
    ],
  };
}
