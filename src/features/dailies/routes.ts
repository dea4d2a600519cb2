import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { ensureUser } from '../../web/identity.ts';
import { render, seeOther } from '../../web/render.ts';
import { timeZoneOf, todayFor } from '../../web/request.ts';
import { requireGame } from '../play/index.ts';
import { dailiesOn, startDaily, streakOf } from './dailies.ts';
import { dailiesPage } from './pages.ts';

export function dailyRoutes(core: Core): Router {
  const router = Router();

  router.get('/daily', async (req, res) => {
    const today = todayFor(req, core.now());
    const dailies = await dailiesOn(core, req.user, today);
    const streak = await streakOf(core, req.user, today);
    await render(res, dailiesPage(today, dailies, streak, req.user ? timeZoneOf(req) : null));
  });

  router.post('/daily/:kind', async (req, res) => {
    const definition = requireGame(req.params.kind);
    const user = await ensureUser(res, core);
    await core.limits.spend('newGamesByUser', user.id);
    const id = await startDaily(core, user.id, definition, todayFor(req, core.now()));
    seeOther(res, `/games/${id}`);
  });

  return router;
}
