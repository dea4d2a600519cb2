// The room that a request names, and who may run it.
import type { Request } from 'express';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { HttpError } from '../../web/http-error.ts';
import type { Clock } from './clock.ts';
import { isHost, isPauseAbandoned, resume } from './hosting.ts';
import type { Room } from './rooms.ts';

export type RoomRequest = Request<{ token: string }>;

/** Nothing is kept of a closed room, so an address that never was one gets the same answer. */
const roomClosed = (): HttpError =>
  new HttpError(404, msg('This room has closed. Its games are kept in each player’s history.'), {
    title: msg('The party is over'),
    mark: '★',
    ways: [
      { label: msg('Join another room'), path: '/join' },
      { label: msg('Your history'), path: '/profile#history' },
    ],
  });

/** The room as it is now, with anything that had fallen due done. */
export async function requireRoom(clock: Clock, req: RoomRequest): Promise<Room> {
  const room = await clock.find(req.params.token);
  if (!room) throw roomClosed();
  const { core } = req.app.locals;
  // A host who comes back to a pause that nobody has waited out finds it as they left it.
  if (isHost(room, req.user?.id) || !isPauseAbandoned(room, core.now())) return room;
  await resume(core, room);
  return (await clock.find(room.token)) ?? room;
}

export async function isPlayer({ db }: Core, { token }: Room, user?: User): Promise<boolean> {
  const where = { token, userId: user?.id ?? '', removed: false };
  return (await db.roomPlayer.count({ where })) > 0;
}

export async function requireHost(clock: Clock, req: RoomRequest): Promise<Room> {
  const room = await requireRoom(clock, req);
  if (isHost(room, req.user?.id)) return room;
  throw new HttpError(403, msg('Only the room’s host can do that.'), {
    ways: [{ label: msg('Back to the room'), path: `/rooms/${room.token}` }],
  });
}
