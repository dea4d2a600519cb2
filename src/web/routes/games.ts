import { Router, type Request, type Response } from 'express';
import type { Services } from '../../services/index.ts';
import type { MoveResult } from '../../services/play/play.ts';
import { draftIn, showGame } from '../game-page.ts';
import { noSuchPage } from '../http-error.ts';
import { playerOf } from '../identity.ts';
import { seeOther } from '../render.ts';
import { field } from '../request.ts';

async function answer(
  req: Request<{ id: string }>,
  res: Response,
  result: MoveResult,
): Promise<void> {
  if (result === 'no such game') throw noSuchPage();
  if (result === 'played') return seeOther(res, `/games/${req.params.id}`);

  const { rejected, reason, page } = result;
  const besideField = rejected === 'illegal' && page.yourTurn;
  await showGame(res.status(rejected === 'illegal' ? 422 : 409), page, {
    draft: field(req, 'move'),
    ...(besideField ? { errors: { move: reason } } : { notice: reason }),
  });
}

export function gameRoutes({ limits, play }: Services): Router {
  const router = Router();

  router.get('/games/:id', async (req, res) => {
    const page = await play.page(playerOf(req), req.params.id);
    if (!page) throw noSuchPage();
    await showGame(res, page, { draft: draftIn(req) });
  });

  router.post('/games/:id/moves', async (req, res) => {
    const user = playerOf(req);
    await limits.spend('movesByUser', user.id);
    await answer(
      req,
      res,
      await play.move(user, req.params.id, field(req, 'turn'), field(req, 'move')),
    );
  });

  router.post('/games/:id/resign', async (req, res) => {
    await answer(req, res, await play.resign(playerOf(req).id, req.params.id));
  });

  // A refused move leaves the form's address in the address bar.
  router.get('/games/:id/:action', (req, res, next) => {
    if (!['moves', 'resign', 'hint'].includes(req.params.action)) return next();
    seeOther(res, `/games/${encodeURIComponent(req.params.id)}`);
  });

  return router;
}
