import type { ExportedRows } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';
import { idleSince } from './rooms.ts';

/** Their standing in each room that is still open. Once it closes, only its games are kept. */
export async function* exportRooms({ db, now }: Core, userId: string): ExportedRows {
  yield* await db.roomPlayer.findMany({
    where: { userId, room: { activeAt: { gt: idleSince(now()) } } },
    orderBy: { token: 'asc' },
    select: { token: true, team: true, total: true, rank: true },
  });
}
