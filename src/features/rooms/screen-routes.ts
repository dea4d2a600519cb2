// The pages that a host looks at, and the stream that keeps them up to date.
import { Router, type Request, type Response } from 'express';
import type { Core } from '../../core/index.ts';
import type { Listener } from '../../core/streams.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { playerOf } from '../../web/identity.ts';
import { render } from '../../web/render.ts';
import { openStream } from '../../web/stream.ts';
import { requireHost, requireRoom } from './access.ts';
import type { Clock } from './clock.ts';
import { checkIn, isHost } from './hosting.ts';
import { screenTopic, type Room } from './rooms.ts';
import { screenPage } from './screen-page.ts';

const BETWEEN_EVENTS_MS = 300;

/** Passes on the first change at once, and all that follow it closely as one. */
function throttled(listener: Listener): Listener & { stop(): void } {
  let timer: NodeJS.Timeout | undefined;
  let missed = false;
  function changed(): void {
    missed = timer !== undefined;
    if (missed) return;
    listener.changed();
    timer = setTimeout(() => {
      timer = undefined;
      if (missed) changed();
    }, BETWEEN_EVENTS_MS);
  }
  return { changed, end: () => listener.end(), stop: () => clearTimeout(timer) };
}

/** Answers a host with the big screen. */
export async function showScreen(core: Core, res: Response, room: Room): Promise<void> {
  await checkIn(core, room);
  await render(res, await screenPage(core, res.req, room));
}

export function screenRoutes(core: Core, clock: Clock): Router {
  const router = Router();

  /** A show's players follow every move. A race's do not, or each move would wake them all. */
  async function mayListen({ user }: Request, room: Room): Promise<boolean> {
    if (isHost(room, user?.id)) return true;
    if (!user || room.plan?.format !== 'show') return false;
    const where = { token: room.token, userId: user.id, removed: false };
    return (await core.db.roomPlayer.count({ where })) > 0;
  }

  router.get('/rooms/:token/screen', async (req, res) =>
    showScreen(core, res, await requireHost(clock, req)),
  );

  router.get('/rooms/:token/screen/events', async (req, res) => {
    const room = await requireRoom(clock, req);
    if (!(await mayListen(req, room))) throw noSuchPage();
    const [userId, sessionId] = [playerOf(req).id, req.session?.id ?? ''];
    openStream(res, (listener) => {
      const calm = throttled(listener);
      const stopWatching = core.streams.watch(userId, sessionId, screenTopic(room.token), calm);
      return () => {
        calm.stop();
        stopWatching();
      };
    });
  });

  return router;
}
