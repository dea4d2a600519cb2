// Opening a room, and running it.
import { Router, type Request, type Response } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { OptionValues } from '../../engine/options.ts';
import { ok, refuse, type Refusal, type Result } from '../../engine/result.ts';
import { HttpError, noSuchPage } from '../../web/http-error.ts';
import { ensureUser, playerOf } from '../../web/identity.ts';
import { renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { requireLeader } from '../clubs/index.ts';
import { findList, type WordList } from '../lists/index.ts';
import { requireHost, requireRoom, type RoomRequest } from './access.ts';
import { moveOn, type Clock } from './clock.ts';
import { close, handOver, mayTakeOver, pause, resume, setLocked, start, stop } from './hosting.ts';
import { readPlan } from './plan.ts';
import { setRemoved } from './players.ts';
import { openRoom, roomPath, type Room } from './rooms.ts';
import { screenPage } from './screen-page.ts';

type Act = (room: Room, req: Request) => Promise<Result<null> | void>;

const NOBODY = refuse(msg('That player is no longer in the room.'));

export function hostRoutes(core: Core, clock: Clock): Router {
  const router = Router();

  /** A form's `from` names the page that it was on. */
  function goBack(res: Response, { token }: Room): void {
    const from = field(res.req, 'from');
    seeOther(res, roomPath(token) + (from === 'screen' || from === 'host' ? `/${from}` : ''));
  }

  async function showRefusal(req: RoomRequest, res: Response, refusal: Refusal): Promise<void> {
    await renderRefused(res, await screenPage(core, req, await requireRoom(clock, req), refusal));
  }

  function control(name: string, act: Act): void {
    router.post(`/rooms/:token/${name}`, async (req: RoomRequest, res) => {
      const room = await requireHost(clock, req);
      await core.limits.spend('hostingByUser', playerOf(req).id);
      const done = await act(room, req);
      if (done && !done.ok) await showRefusal(req, res, done);
      else goBack(res, room);
    });
  }

  /** A second press, or a press on a page that the room has left behind, does nothing. */
  const atStep =
    (act: Act): Act =>
    async (room, req) =>
      ['', String(room.step)].includes(field(req, 'step')) ? act(room, req) : undefined;

  const onPlayer =
    (act: (token: string, place: number) => Promise<Result<null> | void>): Act =>
    async ({ token }, req) => {
      const place = /^\d{1,9}$/.test(field(req, 'place')) ? Number(field(req, 'place')) : 0;
      return (await core.db.roomPlayer.count({ where: { token, place } }))
        ? act(token, place)
        : NOBODY;
    };

  async function chosenList(room: Room, req: Request): Promise<Result<WordList | null>> {
    if (field(req, 'list') === '') return ok(null);
    const list = await findList(core, field(req, 'list'));
    if (list && [playerOf(req).id, room.makerId].includes(list.ownerId)) return ok(list);
    return refuse(msg('Choose one of your own lists.'), 'list');
  }

  async function startMatch(room: Room, req: Request): Promise<Result<null>> {
    const list = await chosenList(room, req);
    if (!list.ok) return list;
    const plan = readPlan((req.body ?? {}) as OptionValues, list.value, room.plan);
    return plan.ok ? start(core, room, plan.value) : plan;
  }

  router.post('/rooms', async (req, res) => {
    if (!can(req.user, 'host a room'))
      throw new HttpError(403, msg('Ask a leader of your club to open a room.'));
    const clubId = field(req, 'club');
    const club = clubId === '' ? null : await requireLeader(core, req, clubId);
    const user = await ensureUser(res, core);
    await core.limits.spend('roomsByUser', user.id);
    seeOther(res, roomPath(await openRoom(core, user.id, club?.id ?? null)));
  });

  control('start', atStep(startMatch));
  control('pause', (room) => pause(core, room));
  control('resume', (room) => resume(core, room));
  control(
    'skip',
    atStep((room) => moveOn(core, room)),
  );
  control(
    'end',
    atStep((room) => stop(core, room)),
  );
  control('lock', ({ token }) => setLocked(core, token, true));
  control('unlock', ({ token }) => setLocked(core, token, false));
  control(
    'remove',
    onPlayer((token, place) => setRemoved(core, token, place, true)),
  );
  control(
    'readmit',
    onPlayer((token, place) => setRemoved(core, token, place, false)),
  );
  control(
    'hand-over',
    onPlayer((token, place) => handOver(core, token, { place })),
  );

  router.post('/rooms/:token/close', async (req, res) => {
    if (await clock.find(req.params.token)) await close(core, await requireHost(clock, req));
    seeOther(res, '/');
  });

  router.post('/rooms/:token/take-over', async (req, res) => {
    const room = await requireRoom(clock, req);
    const user = playerOf(req);
    const where = { token: room.token, userId: user.id, removed: false };
    if ((await core.db.roomPlayer.count({ where })) === 0) throw noSuchPage();
    if (!(await mayTakeOver(core, room, user)))
      throw new HttpError(403, msg('Only a leader of the club can take over its room.'));
    await handOver(core, room.token, { userId: user.id }, { unlessHosted: true });
    seeOther(res, roomPath(room.token));
  });

  return router;
}
