// Opening a room, and running it.
import { Router, type Request, type Response } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { refuse, type Refusal, type Result } from '../../engine/result.ts';
import { HttpError, noSuchPage } from '../../web/http-error.ts';
import { ensureUser, playerOf } from '../../web/identity.ts';
import { renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { requireLeader } from '../clubs/index.ts';
import { isPlayer, requireHost, requireRoom, type RoomRequest } from './access.ts';
import { readChoices } from './choices.ts';
import { moveOn, type Clock } from './clock.ts';
import type { From } from './controls.ts';
import { hostPage } from './host-page.ts';
import {
  checkIn,
  close,
  handOver,
  mayTakeOver,
  pause,
  resume,
  setLocked,
  start,
  stop,
} from './hosting.ts';
import { setRemoved } from './players.ts';
import { openRoom, roomPath, type Room } from './rooms.ts';
import { screenPage } from './screen-page.ts';

type Act = (room: Room, req: Request) => Promise<Result<null> | void>;

const NOBODY = refuse(msg('That player is no longer in the room.'));

function fromOf(req: Request): From {
  const from = field(req, 'from');
  return from === 'screen' || from === 'host' ? from : '';
}

function goBack(res: Response, token: string, from: From): void {
  seeOther(res, from === '' ? roomPath(token) : `${roomPath(token)}/${from}`);
}

export function hostRoutes(core: Core, clock: Clock): Router {
  const router = Router();

  async function showRefusal(req: RoomRequest, res: Response, refusal: Refusal): Promise<void> {
    const [room, from] = [await requireRoom(clock, req), fromOf(req)];
    const page =
      from === 'host'
        ? hostPage(core, req, room, refusal)
        : screenPage(core, req, room, from, refusal);
    await renderRefused(res, await page);
  }

  function control(name: string, act: Act): void {
    router.post(`/rooms/:token/${name}`, async (req: RoomRequest, res) => {
      const room = await requireHost(clock, req);
      await core.limits.spend('hostingByUser', playerOf(req).id);
      await checkIn(core, room);
      const done = await act(room, req);
      if (done && !done.ok) return showRefusal(req, res, done);
      // A host who begins a round from their phone has a game to go to.
      const begins = name === 'start' || (name === 'skip' && room.stage !== 'playing');
      const plays = begins && fromOf(req) === 'host' && (await isPlayer(core, room, req.user));
      goBack(res, room.token, plays ? '' : fromOf(req));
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

  async function readmit(token: string, place: number): Promise<Result<null> | void> {
    await setRemoved(core, token, place, false);
    const isStillOut = await core.db.roomPlayer.count({ where: { token, place, removed: true } });
    if (isStillOut) return refuse(msg('This room is full.'));
  }

  async function startMatch(room: Room, req: Request): Promise<Result<null>> {
    const plan = await readChoices(core, req, room);
    return plan.ok ? start(core, room, plan.value) : plan;
  }

  router.post('/rooms', async (req, res) => {
    if (!can(req.user, 'host a room'))
      throw new HttpError(403, msg('Ask a leader of your club to open a room.'));
    const clubId = field(req, 'club');
    const club = clubId === '' ? null : await requireLeader(core, req, clubId);
    const user = await ensureUser(res, core);
    await core.limits.spend('roomsByUser', user.id);
    goBack(res, await openRoom(core, user.id, club?.id ?? null), fromOf(req));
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
  control('readmit', onPlayer(readmit));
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
    if (!(await isPlayer(core, room, user))) throw noSuchPage();
    if (!(await mayTakeOver(core, room, user)))
      throw new HttpError(403, msg('Only a leader of the club can take over its room.'));
    await handOver(core, room.token, { userId: user.id }, { unlessHosted: true });
    seeOther(res, roomPath(room.token));
  });

  // A refused form leaves its address in the address bar.
  for (const form of ['start', 'remove', 'readmit', 'hand-over'])
    router.get(`/rooms/:token/${form}`, (req: RoomRequest, res) =>
      seeOther(res, roomPath(encodeURIComponent(req.params.token))),
    );

  return router;
}
