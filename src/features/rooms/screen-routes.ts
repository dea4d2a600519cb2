// The pages that a host looks at, and the stream that keeps them up to date.
import { Router, type Request, type Response } from 'express';
import type { Core } from '../../core/index.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { playerOf } from '../../web/identity.ts';
import { render, seeOther } from '../../web/render.ts';
import { queryField } from '../../web/request.ts';
import { openStream } from '../../web/stream.ts';
import { isPlayer, requireRoom } from './access.ts';
import type { Clock } from './clock.ts';
import type { From } from './controls.ts';
import { hostPage, isWanted } from './host-page.ts';
import { checkIn, isHost } from './hosting.ts';
import { findPlayer } from './names.ts';
import { roomPath, screenTopic, type Room } from './rooms.ts';
import { screenPage } from './screen-page.ts';

const BETWEEN_EVENTS_MS = 300;

/** Answers a host with the big screen. */
export async function showScreen(
  core: Core,
  res: Response,
  room: Room,
  from: From = '',
): Promise<void> {
  await checkIn(core, room);
  await render(res, await screenPage(core, res.req, room, from));
}

export function screenRoutes(core: Core, clock: Clock): Router {
  const router = Router();

  /** A show's players follow every move. A race's do not, or each move would wake them all. */
  async function mayListen({ user }: Request, room: Room): Promise<boolean> {
    if (isHost(room, user?.id)) return true;
    return room.plan?.format === 'show' && isPlayer(core, room, user);
  }

  // Someone who has just handed the controls on goes back to their place.
  router.get('/rooms/:token/screen', async (req, res) => {
    const room = await requireRoom(clock, req);
    if (isHost(room, req.user?.id)) await showScreen(core, res, room, 'screen');
    else seeOther(res, roomPath(room.token));
  });

  router.get('/rooms/:token/host', async (req, res) => {
    const room = await requireRoom(clock, req);
    if (!isHost(room, req.user?.id)) return seeOther(res, roomPath(room.token));
    await checkIn(core, room);
    // A host who plays is taken to each round that begins while this page is open.
    const hasMovedOn = !['', String(room.step)].includes(queryField(req, 'since'));
    const own = hasMovedOn && (await findPlayer(core.db, room.token, playerOf(req).id));
    if (own && (await isWanted(core, room, own))) seeOther(res, roomPath(room.token));
    else await render(res, await hostPage(core, req, room));
  });

  router.get('/rooms/:token/screen/events', async (req, res) => {
    const room = await requireRoom(clock, req);
    if (!(await mayListen(req, room))) throw noSuchPage();
    const [userId, sessionId] = [playerOf(req).id, req.session?.id ?? ''];
    openStream(
      res,
      (listener) => core.streams.watch(userId, sessionId, screenTopic(room.token), listener),
      BETWEEN_EVENTS_MS,
    );
  });

  return router;
}
