// Who is still in a lobby. Its page asks for itself again twice a minute while it is on show.
import type { Prisma } from '../../db/client.ts';

export const CHECK_IN_SECONDS = 30;
const AWAY_MS = 90_000;
const GHOST_MS = 60_000;
/** A request this soon after the last is not worth a write. */
const FRESH_MS = 10_000;

const age = (seenAt: Date | null, now: Date): number => now.getTime() - (seenAt?.getTime() ?? 0);

export const isAway = (seenAt: Date | null, now: Date): boolean => age(seenAt, now) > AWAY_MS;
export const isFresh = (seenAt: Date | null, now: Date): boolean => age(seenAt, now) < FRESH_MS;

/**
 * Guests who were made by joining, and have not been heard from since. The answer never reached their
 * browser, which therefore has no cookie, and nobody can ever play their seat.
 */
export function ghosts(now: Date): Prisma.TableMemberWhereInput {
  return { ticket: { not: null }, seenAt: { lt: new Date(now.getTime() - GHOST_MS) } };
}
