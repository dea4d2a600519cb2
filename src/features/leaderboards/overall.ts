// The overall boards, which add up games that score on different scales.
import type { SeatRow } from '../../db/client.ts';
import { msg } from '../../engine/message.ts';

/** Overall, each game's daily is worth up to this many points. */
export const FULL_POINTS = 100;

export const FIRST_LANGUAGE_COUNTS = msg(
  'Overall, each game counts once a day, in the language that you began it in first.',
);

type Try = Pick<SeatRow, 'userId' | 'day' | 'kind' | 'gameId' | 'startedAt' | 'finishedAt'>;

export const TRY_COLUMNS = {
  userId: true,
  day: true,
  kind: true,
  gameId: true,
  startedAt: true,
  finishedAt: true,
} as const;

export function overallPoints(score: number, par: number): number {
  return Math.min(FULL_POINTS, Math.round((FULL_POINTS * score) / par));
}

function begunFirst(a: Try, b: Try): number {
  const ended = ({ finishedAt }: Try): number => finishedAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return +a.startedAt - +b.startedAt || ended(a) - ended(b) || a.gameId.localeCompare(b.gameId);
}

/**
 * Of a player's dailies in one game on one day, only the language that they began first counts
 * overall. Pass the unfinished and the struck too: if another could take the place of one, a player
 * could leave a bad game and try the next language.
 */
export function countedOverall<Each extends Try>(dailies: readonly Each[]): Set<Each> {
  const firsts = new Map<string, Each>();
  for (const daily of dailies.toSorted(begunFirst)) {
    const key = `${daily.userId} ${daily.day} ${daily.kind}`;
    if (!firsts.has(key)) firsts.set(key, daily);
  }
  return new Set(firsts.values());
}
