// The figures that the page and the metrics share.
import { setTimeout as delay } from 'node:timers/promises';
import { daysBefore } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { databaseBytes, freeBytesBeside, placeOf } from '../../db/describe.ts';
import { platformLosing } from '../../db/ephemeral-disk.ts';
import { lastBackup, type Backup } from '../../db/last-backup.ts';

const PATIENCE_MS = 3000;

/** Each is null if it could not be had. The last three are SQLite's, and null on PostgreSQL. */
export interface Figures {
  players: number | null;
  place: string | null;
  databaseBytes: number | null;
  freeBytes: number | null;
  backup: Backup | 'none' | null;
  isEphemeral: boolean | null;
}

/** Guests too: everyone with a game that has begun, moved or ended since then. */
function playersSince({ db }: Core, since: Date): Promise<number> {
  const gte = { gte: since };
  return db.user.count({
    where: {
      // These two narrow the search by an index. `seenAt` lags by up to a day.
      kind: { in: ['guest', 'account', 'member'] },
      seenAt: { gte: daysBefore(since, 1) },
      OR: [
        { seats: { some: { startedAt: gte } } },
        { seats: { some: { finishedAt: gte } } },
        { seats: { some: { status: 'playing', game: { movedAt: gte } } } },
      ],
    },
  });
}

/** Never rejects, and never takes long: these are wanted most when something is wrong. */
export async function readFigures(core: Core, dayBegan: Date): Promise<Figures> {
  const { db, log, config } = core;
  const { database } = config;
  const file = database.provider === 'sqlite' ? database.file : null;
  const tooLate = delay(PATIENCE_MS, null, { ref: false });

  function attempt<T>(name: string, read: () => T | Promise<T>): Promise<T | null> {
    const reading = Promise.resolve()
      .then(read)
      .catch((err: unknown) => {
        log.warn({ err }, `Could not find ${name}`);
        return null;
      });
    return Promise.race([reading, tooLate]);
  }

  const [players, place, bytes, freeBytes, backup, isEphemeral] = await Promise.all([
    attempt('today’s players', () => playersSince(core, dayBegan)),
    attempt('where the database is', () => placeOf(db, database)),
    attempt('the database’s size', () => databaseBytes(db, database)),
    file ? attempt('the free disk space', () => freeBytesBeside(file)) : null,
    file ? attempt('the last backup', () => lastBackup(db)) : null,
    file ? attempt('whether the disk lasts', () => platformLosing(file) !== null) : null,
  ]);
  return { players, place, databaseBytes: bytes, freeBytes, backup, isEphemeral };
}

/** The tasks that this instance's coach has in hand or waiting. */
export function coachQueue({ handlers }: Core): { hints: number; reviews: number } {
  return handlers.flatMap((each) => each.coachQueue?.() ?? [])[0] ?? { hints: 0, reviews: 0 };
}
