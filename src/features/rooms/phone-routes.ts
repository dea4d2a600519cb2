// Where a room's players are: joining, their place, and the stream that says when it changes.
import { Router, type Response } from 'express';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { HttpError, noSuchPage } from '../../web/http-error.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field, queryField } from '../../web/request.ts';
import { openStream } from '../../web/stream.ts';
import { requireRoom, type RoomRequest } from './access.ts';
import type { Clock } from './clock.ts';
import { doorPage, enter } from './door.ts';
import { checkIn, isHost } from './hosting.ts';
import { findPlayer, type NamedPlayer } from './names.ts';
import { phonePage } from './phone-page.ts';
import { gameInHand, leave, noteHeard } from './players.ts';
import { roomPath, stageTopic, type Room } from './rooms.ts';
import { showScreen } from './screen-routes.ts';
import { setSecret } from './setter.ts';

export function phoneRoutes(core: Core, clock: Clock): Router {
  const router = Router();

  const playerIn = async ({ user, params }: RoomRequest): Promise<NamedPlayer | null> =>
    user ? findPlayer(core.db, params.token, user.id) : null;

  async function requirePlayer(req: RoomRequest): Promise<NamedPlayer> {
    const player = await playerIn(req);
    if (!player) throw noSuchPage();
    return player;
  }

  async function showPlace(res: Response, room: Room, player: NamedPlayer): Promise<void> {
    await noteHeard(core, player);
    if (isHost(room, player.userId)) await checkIn(core, room);
    const gameId = await gameInHand(core, room, player);
    if (gameId) seeOther(res, `/games/${gameId}`);
    else await render(res, await phonePage(core, res.req, room, player));
  }

  router.get('/rooms/:token', async (req, res) => {
    const room = await requireRoom(clock, req);
    const hosts = isHost(room, req.user?.id);
    // The big screen stays one when its host, logged in on their phone too, joins as a player.
    const player = hosts && queryField(req, 'on') === 'screen' ? null : await playerIn(req);
    if (player) await showPlace(res, room, player);
    else if (hosts) await showScreen(core, res, room);
    else await render(res, await doorPage(core, req, room));
  });

  router.post('/rooms/:token/join', async (req, res) =>
    enter(core, res, await requireRoom(clock, req)),
  );

  router.post('/rooms/:token/leave', async (req, res) => {
    const player = await playerIn(req);
    if (player) await leave(core, player.token, player.userId);
    seeOther(res, '/');
  });

  router.post('/rooms/:token/secret', async (req, res) => {
    const room = await requireRoom(clock, req);
    const player = await requirePlayer(req);
    // A second press, or one that came too late, leads to wherever the room is now.
    if (room.stage !== 'setting') return seeOther(res, roomPath(room.token));
    if (room.setterId !== player.userId || player.removed)
      throw new HttpError(403, msg('It is someone else’s turn to set the secret.'), {
        ways: [{ label: msg('Back to the room'), path: roomPath(room.token) }],
      });
    await core.limits.spend('movesByUser', player.userId);
    const set = await setSecret(core, room, field(req, 'secret'), field(req, 'clue'));
    if (set.ok) seeOther(res, roomPath(room.token));
    else await renderRefused(res, await phonePage(core, req, room, player, set));
  });

  // A refused form leaves its address in the address bar.
  for (const form of ['join', 'secret'])
    router.get(`/rooms/:token/${form}`, (req: RoomRequest, res) =>
      seeOther(res, roomPath(encodeURIComponent(req.params.token))),
    );

  // Someone who was removed listens too, and so sees at once that they are let back in.
  router.get('/rooms/:token/events', async (req, res) => {
    const { token, userId } = await requirePlayer(req);
    const sessionId = req.session?.id ?? '';
    openStream(res, (listener) =>
      core.streams.watch(userId, sessionId, stageTopic(token), listener),
    );
  });

  return router;
}
