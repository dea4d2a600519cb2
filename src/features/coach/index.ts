// Hints during a game, the review after it, and the coach's own result at a daily's puzzle.
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { coachOnGamePage } from './game-page.ts';
import { Hints } from './hints.ts';
import { coachRemarks } from './remark.ts';
import { CoachResults } from './results.ts';
import { Reviews } from './reviews.ts';
import { coachRoutes } from './routes.ts';

export function coach(
  core: Core,
): Feature & { hints: Hints; reviews: Reviews; results: CoachResults } {
  const hints = new Hints(core);
  const reviews = new Reviews(core);
  const results = new CoachResults(core, reviews.thread);
  return {
    hints,
    reviews,
    results,
    routes: coachRoutes(core, hints, reviews),
    onGamePage: async (game, req) => ({
      ...coachOnGamePage(game, req),
      remarks: await coachRemarks(results, playerOf(req).id, game),
    }),
    async seatsRemoved(tx, gameIds) {
      const gameId = { in: gameIds };
      await tx.review.deleteMany({ where: { gameId, seat: { gameId, userId: null } } });
    },
    async coachPlay(userId, puzzleId) {
      const played = await results.find(userId, puzzleId);
      if (played === 'still playing') return played;
      if (!played?.state) return null;
      const state: unknown = JSON.parse(played.state);
      return { score: played.score, status: played.status, state };
    },
    coachQueue: () => ({ hints: hints.thread.queue.length, reviews: reviews.thread.queue.length }),
    warmUp: () => hints.thread.run('warmUp'),
    async close() {
      await Promise.all([hints.thread.close(), reviews.thread.close()]);
      await results.settled();
    },
  };
}
