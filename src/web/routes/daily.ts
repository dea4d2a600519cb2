import { Router } from 'express';
import { dayOf, formatDay } from '../../services/calendar.ts';
import type { Services } from '../../services/index.ts';
import { requireGame } from '../choice.ts';
import { ensureUser } from '../identity.ts';
import { render, seeOther } from '../render.ts';
import { timeZoneOf } from '../request.ts';

export function dailyRoutes(services: Services): Router {
  const { dailies, limits, now } = services;
  const router = Router();

  router.get('/daily', async (req, res) => {
    const timeZone = timeZoneOf(req);
    const today = dayOf(now(), timeZone);
    await render(res, 'daily', {
      today,
      date: formatDay(today),
      timeZone,
      dailies: await dailies.cards(req.user, today),
      streak: await dailies.streak(req.user, today),
    });
  });

  router.post('/daily/:kind', async (req, res) => {
    const game = requireGame(req.params.kind);
    const user = await ensureUser(res, services);
    await limits.spend('newGamesByUser', user.id);
    seeOther(res, `/games/${await dailies.start(user, game, dayOf(now(), timeZoneOf(req)))}`);
  });

  return router;
}
