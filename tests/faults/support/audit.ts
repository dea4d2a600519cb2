import { isDeepStrictEqual } from 'node:util';
import { pino } from 'pino';
import { readConfig } from '../../../src/config.ts';
import { rulesOf } from '../../../src/core/play/modes.ts';
import { refereeOf } from '../../../src/core/play/referee-of.ts';
import { openDatabase } from '../../../src/db/client.ts';
import { isPlayed } from '../../../src/engine/referee.ts';

export function openTables({ settings }) {
  return openDatabase(readConfig(settings).database, pino({ level: 'silent' }));
}

export async function withDatabase(database, work) {
  const db = await openTables(database);
  try {
    return await work(db);
  } finally {
    await db.$disconnect();
  }
}

export function allGames(db) {
  const include = { puzzle: true, seats: true, attempts: { orderBy: { number: 'asc' } } };
  return db.game.findMany({ include, orderBy: { id: 'asc' } });
}

function* faultsIn({ id, puzzle, attempts, seats, moves, state, status }) {
  const referee = refereeOf(puzzle);
  const last = referee.replay(JSON.parse(puzzle.firstState), attempts).at(-1);
  const over = referee.outcome(last) !== null;
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(last)), JSON.parse(state)))
    yield `${id}: the log does not replay to the snapshot`;
  if (attempts.length !== moves || attempts.some(({ number }, index) => number !== index + 1))
    yield `${id}: the log has a gap`;
  if (status !== (over ? 'over' : 'playing')) yield `${id}: the status is wrong`;
  if (seats.length === 0) yield `${id}: nobody is seated`;
  for (const seat of seats) {
    const own = attempts.filter((entry) => entry.seat === seat.position && isPlayed(entry.move));
    if (own.length !== seat.moves || (over && seat.status === 'playing'))
      yield `${id}: seat ${seat.position} is out of step`;
  }
}

function* losses(games, acknowledged) {
  const byId = new Map(games.map((game) => [game.id, game]));
  for (const id of acknowledged.games) if (!byId.has(id)) yield `${id}: the game is lost`;

  const taken = new Set();
  for (const { id, turn, move } of acknowledged.moves.filter(({ id }) => byId.has(id))) {
    const { puzzle, attempts } = byId.get(id);
    const referee = refereeOf(puzzle);
    const stored = attempts.filter(({ seat }) => seat === 0)[turn];
    if (stored?.move !== referee.rules.format(referee.parse(move).value))
      yield `${id}: turn ${turn} is lost`;
    if (taken.has(`${id} ${turn}`)) yield `${id}: turn ${turn} was acknowledged twice`;
    taken.add(`${id} ${turn}`);
  }
}

/**
 * Reads the tables themselves, and lists what is wrong: an acknowledged game or move (of seat 0)
 * that is missing, any game that is at odds with its log, and the same for a classroom's work.
 */
export function audit(database, acknowledged) {
  return withDatabase(database, async (db) => {
    const games = await allGames(db);
    const faults = [
      ...losses(games, acknowledged),
      ...games.flatMap((game) => [...faultsIn(game)]),
    ];
    for await (const fault of acknowledged.classroom?.faults(db) ?? []) faults.push(fault);

    const results = games
      .filter(({ mode }) => rulesOf(mode).totals)
      .flatMap(({ seats }) => seats)
      .filter((seat) => seat.userId && seat.finishedAt);
    const counted = (await db.tally.findMany()).reduce((sum, { played }) => sum + played, 0);
    if (counted !== results.length) faults.push(`${counted} of ${results.length} results count`);
    if (database.file) {
      const [{ integrity_check: verdict }] = await db.$queryRaw`PRAGMA integrity_check`;
      if (verdict !== 'ok') faults.push(verdict);
    }
    return faults;
  });
}
