import { Router } from 'express';
import { setUp } from '../../engine/setup.ts';
import type { Services } from '../../services/index.ts';
import { lastChoice, requireGame, sentChoice } from '../choice.ts';
import { ensureUser } from '../identity.ts';
import { render, renderRefused, seeOther } from '../render.ts';

export function playRoutes(services: Services): Router {
  const { limits, play, preferences } = services;
  const router = Router();

  router.get('/play/:kind', async (req, res) => {
    const game = requireGame(req.params.kind);
    await render(res, 'play', {
      game,
      choice: lastChoice(game, await preferences.choices(req.user)),
    });
  });

  router.post('/play/:kind', async (req, res) => {
    const game = requireGame(req.params.kind);
    const sent = sentChoice(req, game);
    const setup = setUp(game, sent);
    if (!setup.ok) return renderRefused(res, 'play', [setup], { game, choice: sent });

    const user = await ensureUser(res, services);
    await limits.spend('newGamesByUser', user.id);
    const choice = { ...sent, preset: setup.value.preset };
    const id = await play.start(user, game, choice, setup.value);
    await preferences.remember(user, game.kind, choice);
    seeOther(res, `/games/${id}`);
  });

  return router;
}
