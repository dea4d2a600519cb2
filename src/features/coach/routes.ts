import { Router, type Request } from 'express';
import { costliest, type GameReview } from '../../core/coach/appraisal.ts';
import { COACH_BUSY } from '../../core/coach/fair-queue.ts';
import type { Core } from '../../core/index.ts';
import { MOST_MOVES } from '../../core/play/play.ts';
import { msg } from '../../engine/message.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { playerOf } from '../../web/identity.ts';
import { render, seeOther } from '../../web/render.ts';
import { field, queryField, queryNumber } from '../../web/request.ts';
import { backToGame, finishedGame, requireVisibleGame, showGame } from '../play/index.ts';
import type { Hints } from './hints.ts';
import { reviewPage } from './review-page.ts';
import type { Reviews } from './reviews.ts';
import { HINT_LEVELS } from './stored-hint.ts';

const LAST_SEAT = 99;
const REFUSALS = {
  'no such level': { status: 422, notice: msg('A hint’s level is “nudge” or “move”.') },
  'not allowed': { status: 403, notice: msg('This game is played without hints.') },
  'not your turn': { status: 409, notice: msg('A hint is for when it is your move.') },
  busy: { status: 503, notice: COACH_BUSY },
};

/** `move` counts the seat's decisions from 1, and `at` the whole log from 0. */
function stepAskedFor(req: Request, { moves }: GameReview): number {
  if (queryField(req, 'move')) return queryNumber(req, 'move', 1, Math.max(1, moves.length));
  const at = queryField(req, 'at')
    ? queryNumber(req, 'at', 0, MOST_MOVES)
    : costliest(moves)?.index;
  return moves.findIndex(({ index }) => index === at) + 1 || moves.length;
}

export function coachRoutes(core: Core, hints: Hints, reviews: Reviews): Router {
  const router = Router();

  router.post('/games/:id/hint', async (req, res) => {
    const userId = playerOf(req).id;
    const level = HINT_LEVELS.find((known) => known === field(req, 'level'));
    if (level) await core.limits.spend('coachByUser', userId);
    const result = level ? await hints.ask(userId, req.params.id, level) : 'no such level';
    if (result === 'no such game') throw noSuchPage();
    if (result === 'given') return seeOther(res, `/games/${req.params.id}`);

    const game = await requireVisibleGame(core, req);
    const { status, notice } = REFUSALS[result];
    await showGame(res.status(status), game, { notice });
  });

  router.get('/games/:id/hint', backToGame);

  router.get('/games/:id/review', async (req, res) => {
    const position = queryField(req, 'seat') ? queryNumber(req, 'seat', 0, LAST_SEAT) : undefined;
    const finished = await finishedGame(core, req, res);
    if (!finished) return;
    const userId = playerOf(req).id;
    const found = await reviews.open(userId, finished, position ?? finished.ownSeat.position);
    if (!found) throw noSuchPage();
    const { game, seat, review } = found;

    const step = stepAskedFor(req, review);
    await render(res, reviewPage(game, await core.store.log(game.row.id), review, { seat, step }));
  });

  return router;
}
