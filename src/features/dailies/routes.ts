import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { ensureUser } from '../../web/identity.ts';
import { render, seeOther } from '../../web/render.ts';
import { timeZoneOf, todayFor } from '../../web/request.ts';
import { requireGame } from '../play/index.ts';
import { dailiesOn, startDaily } from './dailies.ts';
import { dailiesPage } from './pages.ts';
import { currentStreak } from './streak.ts';

export function dailyRoutes(core: Core): Router {
  const router = Router();

  router.get('/daily', async (req, res) => {
    const today = todayFor(req, core.now());
    const dailies = await dailiesOn(core, req.user, today);
    const streak = await currentStreak(core, req.user, today);
    await render(res, dailiesPage(today, dailies, streak, req.user ? timeZoneOf(req) : null));
  });

  router.post('/daily/:kind', async (req, res) => {
    const definition = requireGame(req.params.kind);
    const user = await ensureUser(res, core);
    await core.limits.spend('newGamesByUser', user.id);
    const id = await startDaily(core, { userId: user.id, timeZone: timeZoneOf(req) }, definition);
    seeOther(res, `/games/${id}`);
  });

  return router;
}
