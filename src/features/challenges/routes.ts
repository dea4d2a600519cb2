import { Router, type Request } from 'express';
import type { Core } from '../../core/index.ts';
import { visibleGame } from '../../core/play/visible-game.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { ensureNamedUser, playerOf } from '../../web/identity.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { todayFor } from '../../web/request.ts';
import { backToGame, showUnfinished } from '../play/index.ts';
import { acceptChallenge, findChallenge, sendChallenge, type Challenge } from './challenges.ts';
import { compare } from './comparison.ts';
import { challengePage } from './pages.ts';

export function challengeRoutes(core: Core): Router {
  const { db, store, limits, now } = core;
  const router = Router();

  async function requireChallenge({ params }: Request<{ token: string }>): Promise<Challenge> {
    const challenge = await findChallenge(core, params.token);
    if (!challenge) throw noSuchPage();
    return challenge;
  }

  router.post('/games/:id/challenge', async (req, res) => {
    const userId = playerOf(req).id;
    const game = await store.loadFor(userId, req.params.id);
    if (!game) throw noSuchPage();
    if (game.row.status !== 'over') return showUnfinished(res, visibleGame(game));
    seeOther(res, `/challenges/${await sendChallenge(core, userId, game)}`);
  });

  router.get('/games/:id/challenge', backToGame);

  router.get('/challenges/:token', async (req, res) => {
    await render(res, challengePage(req, await compare(db, await requireChallenge(req), req.user)));
  });

  router.post('/challenges/:token', async (req, res) => {
    const challenge = await requireChallenge(req);
    const user = await ensureNamedUser(res, core);
    if (!user.ok)
      return renderRefused(res, challengePage(req, await compare(db, challenge, req.user), user));

    await limits.spend('newGamesByUser', user.value.id);
    const id = await acceptChallenge(core, challenge, user.value.id, todayFor(req, now()));
    if (!id) throw noSuchPage();
    seeOther(res, `/games/${id}`);
  });

  return router;
}
