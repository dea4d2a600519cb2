import { Router } from 'express';
import type { Grade } from '../../engine/coach.ts';
import { HINT_LEVELS } from '../../services/coach/stored-hint.ts';
import type { Services } from '../../services/index.ts';
import { showGame, showUnfinished } from '../game-page.ts';
import { noSuchPage } from '../http-error.ts';
import { playerOf } from '../identity.ts';
import { render, seeOther } from '../render.ts';
import { field, stepIn } from '../request.ts';

/** Each has a mark as well as a colour, as in chess. */
const GRADES: Record<Grade, { label: string; mark: string }> = {
  best: { label: 'Best', mark: '★' },
  good: { label: 'Good', mark: '✓' },
  inaccuracy: { label: 'Inaccuracy', mark: '?!' },
  mistake: { label: 'Mistake', mark: '?' },
  blunder: { label: 'Blunder', mark: '??' },
  luck: { label: 'Pure luck', mark: '~' },
};

const REFUSALS = {
  'not allowed': { status: 403, notice: 'There are no hints in a daily or at a table.' },
  busy: { status: 503, notice: 'The coach is busy. Try again in a moment.' },
  'not your turn': { status: 409, notice: 'A hint is for when it is your move.' },
};

export function coachRoutes({ hints, reviews, play, limits }: Services): Router {
  const router = Router();

  router.post('/games/:id/hint', async (req, res) => {
    const user = playerOf(req);
    const { id } = req.params;
    const level = HINT_LEVELS.find((known) => known === field(req, 'level'));
    if (!level) {
      const page = await play.page(user, id);
      if (!page) throw noSuchPage();
      return showGame(res.status(422), page, { notice: 'A hint’s level is “nudge” or “move”.' });
    }

    await limits.spend('coachByUser', user.id);
    const result = await hints.ask(user, id, level);
    if (result === 'no such game') throw noSuchPage();
    if (result === 'given') return seeOther(res, `/games/${id}`);
    const { status, notice } = REFUSALS[result.refused];
    await showGame(res.status(status), result.page, { notice });
  });

  router.get('/games/:id/review', async (req, res) => {
    const found = await reviews.open(playerOf(req), req.params.id);
    if (!found) throw noSuchPage();
    const { page, review } = found;
    if (!review) return showUnfinished(res, page);

    const step = stepIn(req, 1, Math.max(1, review.moves.length));
    const verdict = review.moves[step - 1];
    const board = verdict ? await found.boardBefore(verdict.index) : page.board;
    const tally = Object.keys(GRADES)
      .map((grade) => ({
        grade,
        moves: review.moves.filter((move) => move.grade === grade).length,
      }))
      .filter(({ moves }) => moves > 0);
    await render(res, 'review', {
      page,
      game: page.game,
      review,
      step,
      verdict,
      board,
      tally,
      grades: GRADES,
    });
  });

  return router;
}
