import { Router } from 'express';
import type { Services } from '../../services/index.ts';
import { showUnfinished } from '../game-page.ts';
import { noSuchPage } from '../http-error.ts';
import { playerOf } from '../identity.ts';
import { render } from '../render.ts';
import { stepIn } from '../request.ts';

export function replayRoutes({ play }: Services): Router {
  return Router().get('/games/:id/replay', async (req, res) => {
    const finished = await play.record(playerOf(req), req.params.id);
    if (!finished) throw noSuchPage();
    const { page, length } = finished;
    if (!page.over) return showUnfinished(res, page);

    const step = stepIn(req, 0, length);
    await render(res, 'replay', { page, game: page.game, step, ...(await finished.replay(step)) });
  });
}
