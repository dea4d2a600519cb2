import { Router } from 'express';
import { games } from '../../games/registry.ts';
import { dayOf } from '../../services/calendar.ts';
import type { Services } from '../../services/index.ts';
import { lastChoice } from '../choice.ts';
import { render } from '../render.ts';
import { queryField, timeZoneOf } from '../request.ts';

export function homeRoutes({ history, preferences, dailies, lobbies, now }: Services): Router {
  return Router().get('/', async (req, res) => {
    const choices = await preferences.choices(req.user);
    const today = dayOf(now(), timeZoneOf(req));
    await render(res, 'home', {
      deleted: !req.user && queryField(req, 'deleted') !== '',
      shelf: games.map((game) => ({ game, choice: lastChoice(game, choices) })),
      dailies: await dailies.cards(req.user, today),
      streak: await dailies.streak(req.user, today),
      lobbies: req.user ? await lobbies.of(req.user) : [],
      toResume: req.user ? await history.toResume(req.user) : [],
    });
  });
}
