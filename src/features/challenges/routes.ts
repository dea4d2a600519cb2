import { Router, type Request } from 'express';
import type { Core } from '../../core/index.ts';
import { rulesOf } from '../../core/play/modes.ts';
import { msg } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { HttpError, noSuchPage } from '../../web/http-error.ts';
import { ensureNamedUser, playerOf, requireMeeting } from '../../web/identity.ts';
import type { Page } from '../../web/page.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field, timeZoneOf, todayFor } from '../../web/request.ts';
import { backToGame, finishedGame } from '../play/index.ts';
import {
  acceptChallenge,
  entrantsOf,
  findChallenge,
  openDailyOf,
  sendChallenge,
  type Challenge,
} from './challenges.ts';
import { compare } from './comparison.ts';
import { challengePage } from './pages.ts';

const NOT_SENDABLE = msg('Others may still have this one to play, so it cannot be a challenge.');

export function challengeRoutes(core: Core): Router {
  const { db, limits, now } = core;
  const router = Router();

  async function requireChallenge(req: Request<{ token: string }>): Promise<Challenge> {
    const { token } = req.params;
    const challenge = await findChallenge(core, token);
    if (!challenge) throw noSuchPage();
    await requireMeeting(req, await entrantsOf(db, token), `/challenges/${token}`);
    return challenge;
  }

  router.post('/games/:id/challenge', async (req, res) => {
    const game = await finishedGame(core, req, res);
    if (!game) return;
    if (!rulesOf(game.row.mode).sendable) throw new HttpError(403, NOT_SENDABLE);
    seeOther(res, `/challenges/${await sendChallenge(core, playerOf(req).id, game)}`);
  });

  router.get('/games/:id/challenge', backToGame);

  async function pageFor(req: Request, challenge: Challenge, refusal?: Refusal): Promise<Page> {
    const today = todayFor(req, now());
    const daily = openDailyOf(challenge, today);
    return challengePage(req, await compare(db, challenge, req.user), { daily, today, refusal });
  }

  router.get('/challenges/:token', async (req, res) => {
    await render(res, await pageFor(req, await requireChallenge(req)));
  });

  router.post('/challenges/:token', async (req, res) => {
    const challenge = await requireChallenge(req);
    const user = await ensureNamedUser(res, core);
    if (!user.ok) return renderRefused(res, await pageFor(req, challenge, user));

    const userId = user.value.id;
    await limits.spend('newGamesByUser', userId);
    const id = await acceptChallenge(core, challenge, { userId, timeZone: timeZoneOf(req) });
    if (!id) throw noSuchPage();
    seeOther(
      res,
      field(req, 'show') === 'results' ? `/challenges/${challenge.token}` : `/games/${id}`,
    );
  });

  return router;
}
