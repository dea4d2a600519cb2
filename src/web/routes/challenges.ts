import { Router, type Request } from 'express';
import { dayOf } from '../../services/calendar.ts';
import type { Services } from '../../services/index.ts';
import { showUnfinished } from '../game-page.ts';
import { noSuchPage } from '../http-error.ts';
import { ensureNamedUser, playerOf } from '../identity.ts';
import { render, renderRefused, seeOther } from '../render.ts';
import { field, timeZoneOf } from '../request.ts';

export function challengeRoutes(services: Services): Router {
  const { challenges, limits, now } = services;
  const router = Router();

  async function pageLocals(req: Request<{ token: string }>): Promise<object> {
    const comparison = await challenges.compare(req.params.token, req.user);
    if (!comparison) throw noSuchPage();
    return { ...comparison, typedName: field(req, 'name') };
  }

  router.post('/games/:id/challenge', async (req, res) => {
    const sent = await challenges.send(playerOf(req), req.params.id);
    if (!sent) throw noSuchPage();
    if (sent.token) seeOther(res, `/challenges/${sent.token}`);
    else await showUnfinished(res, sent.page);
  });

  router.get('/challenges/:token', async (req, res) =>
    render(res, 'challenge', await pageLocals(req)),
  );

  router.post('/challenges/:token', async (req, res) => {
    const locals = await pageLocals(req);
    const user = await ensureNamedUser(res, services);
    if (!user.ok) return renderRefused(res, 'challenge', [user], locals);

    await limits.spend('newGamesByUser', user.value.id);
    const id = await challenges.accept(req.params.token, user.value, dayOf(now(), timeZoneOf(req)));
    if (!id) throw noSuchPage();
    seeOther(res, `/games/${id}`);
  });

  return router;
}
