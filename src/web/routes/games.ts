import { Router, type Response } from 'express';
import type { Services } from '../../services/index.ts';
import type { GamePage } from '../../services/play/page.ts';
import { answerMove, draftIn, showGame } from '../game-page.ts';
import { noSuchPage } from '../http-error.ts';
import { playerOf } from '../identity.ts';
import { absoluteUrl, seeOther } from '../render.ts';
import { field } from '../request.ts';
import { dailyShare } from '../share.ts';

export function gameRoutes({ limits, play, dailies, challenges }: Services): Router {
  const router = Router();

  /** What an ending shows besides the game itself. */
  async function afterwards(res: Response, page: GamePage): Promise<object> {
    const user = playerOf(res.req);
    const streak = page.daily ? await dailies.streak(user, page.daily.day) : 0;
    const share = dailyShare(page, streak, absoluteUrl(res, '/daily'));
    return { streak, share, entered: await challenges.isEntered(user, page.id) };
  }

  router.get('/games/:id', async (req, res) => {
    const page = await play.page(playerOf(req), req.params.id);
    if (!page) throw noSuchPage();
    await showGame(res, page, {
      draft: draftIn(req),
      ...(page.over && (await afterwards(res, page))),
    });
  });

  router.post('/games/:id/moves', async (req, res) => {
    const user = playerOf(req);
    await limits.spend('movesByUser', user.id);
    await answerMove(
      res,
      req.params.id,
      await play.move(user, req.params.id, field(req, 'turn'), field(req, 'move')),
    );
  });

  router.post('/games/:id/resign', async (req, res) => {
    await answerMove(res, req.params.id, await play.resign(playerOf(req).id, req.params.id));
  });

  // A refused move leaves the form's address in the address bar.
  router.get('/games/:id/:action', (req, res, next) => {
    if (!['moves', 'resign', 'hint', 'challenge'].includes(req.params.action)) return next();
    seeOther(res, `/games/${encodeURIComponent(req.params.id)}`);
  });

  return router;
}
