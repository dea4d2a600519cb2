import { finishedSeats } from '../../src/db/merge-queries.ts';
import { games } from '../../src/games/registry.ts';
import { mergeTallies } from '../../src/features/history/tallies.ts';
import { secondsAgo, series, type Stage } from './stage.ts';

const HALF_A_YEAR = 180 * 86_400;
/** Parlour cuts off a statement that takes PostgreSQL over 30 s. */
const ROWS_A_STATEMENT = 50_000;

/** SQL that cycles through the values as `n` rises. */
function cycle(values: readonly string[]): string {
  return `CASE n % ${values.length} ${values.map((value, index) => `WHEN ${index} THEN '${value}'`).join(' ')} END`;
}

/** Adds accounts called `${prefix}0`, `${prefix}1` and so on. */
export async function addUsers(
  { db, provider }: Stage,
  prefix: string,
  count: number,
): Promise<void> {
  const now = secondsAgo(provider, '0');
  await db.$executeRawUnsafe(`${series(count)} INSERT INTO "User" ("id", "email", "name", "createdAt", "seenAt")
    SELECT '${prefix}' || n, '${prefix}' || n || '@example.com', 'Player ' || n, ${now}, ${now} FROM series`);
}

/**
 * Adds finished games of every preset, spread over half a year, without playing them. `owner` is
 * SQL for the user id of game `n`. Their states are filler, so they can be listed but not opened.
 */
export async function addGames(
  { db, provider }: Stage,
  prefix: string,
  count: number,
  owner: string,
): Promise<void> {
  const setups = games.flatMap(({ kind, rules }) =>
    Object.keys(rules.presets).map((preset) => ({ kind, preset })),
  );
  const [kind, preset] = [
    cycle(setups.map((each) => each.kind)),
    cycle(setups.map((each) => each.preset)),
  ];
  const id = `'${prefix}' || n`;
  const time = secondsAgo(provider, `n * ${HALF_A_YEAR / count}`);
  const filler = `'${'x'.repeat(200)}'`;
  const insert = async (table: string, columns: string, values: string): Promise<void> => {
    const into = `INSERT INTO "${table}" (${columns.replace(/\w+/g, '"$&"')})`;
    for (let from = 0; from < count; from += ROWS_A_STATEMENT) {
      const rows = series(Math.min(ROWS_A_STATEMENT, count - from), from);
      await db.$executeRawUnsafe(`${rows} ${into} SELECT ${values} FROM series`);
    }
  };

  await insert(
    'Puzzle',
    'id, kind, rulesVersion, edition, config, seed, firstState',
    `${id}, ${kind}, 1, 1, '{}', '', '{}'`,
  );
  await insert(
    'Game',
    'id, puzzleId, mode, preset, options, custom, state, moves, status, movedAt',
    `${id}, ${id}, 'free', ${preset}, '{}', false, ${filler}, 1, 'over', ${time}`,
  );
  await insert(
    'Attempt',
    'gameId, number, seat, move, feedback, playedAt',
    `${id}, 1, 0, '0123', '{}', ${time}`,
  );
  await insert(
    'Seat',
    'gameId, position, role, userId, kind, preset, status, toAct, moves, score, guesses, startedAt, finishedAt',
    `${id}, 0, 'player', ${owner}, ${kind}, ${preset}, ${cycle(['won', 'won', 'lost', 'won', 'won', 'lost', 'won'])}, false, 1 + n % 17, 10 * (n % 41), 1 + n % 9, ${time}, ${time}`,
  );
  if (provider === 'postgresql') await db.$executeRawUnsafe('VACUUM ANALYZE');
}

/** Gives a user with no finished games this many, and counts them. */
export async function addHistory(stage: Stage, userId: string, count: number): Promise<void> {
  await addGames(stage, `${userId}-`, count, `'${userId}'`);
  await stage.db.$transaction(async (tx) =>
    mergeTallies(tx, userId, await finishedSeats(tx, userId)),
  );
}
