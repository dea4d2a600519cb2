import { Router } from 'express';
import { games } from '../../games/registry.ts';
import type { Services } from '../../services/index.ts';
import { lastChoice } from '../choice.ts';
import { render } from '../render.ts';
import { queryField } from '../request.ts';

export function homeRoutes({ history, preferences }: Services): Router {
  return Router().get('/', async (req, res) => {
    const choices = await preferences.choices(req.user);
    await render(res, 'home', {
      deleted: !req.user && queryField(req, 'deleted') !== '',
      shelf: games.map((game) => ({ game, choice: lastChoice(game, choices) })),
      toResume: req.user ? await history.toResume(req.user) : [],
    });
  });
}
