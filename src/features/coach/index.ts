// Hints during a game, the review after it, and the coach's own result at a daily's puzzle.
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { Backlog } from './backlog.ts';
import { coachOnGamePage } from './game-page.ts';
import { Hints } from './hints.ts';
import { coachRemarks } from './remark.ts';
import { CoachResults } from './results.ts';
import { Reviews } from './reviews.ts';
import { coachRoutes } from './routes.ts';

export { gradeBadge } from './grades.ts';

export function coach(
  core: Core,
): Feature & { hints: Hints; reviews: Reviews; results: CoachResults; backlog: Backlog } {
  const backlog = new Backlog(core);
  const hints = new Hints(core);
  const reviews = new Reviews(core);
  const results = new CoachResults(core, reviews.thread);
  return {
    hints,
    reviews,
    results,
    backlog,
    gameEnded: (tx, gameId, at) => backlog.add(tx, gameId, at),
    // For games that another instance left behind, or that a database outage held up.
    sweep: () => Promise.resolve(backlog.wake()),
    routes: coachRoutes(core, hints, reviews),
    onGamePage: async (game, req) => ({
      ...coachOnGamePage(game, req),
      ...(await coachRemarks(results, playerOf(req).id, game)),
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
    warmUp() {
      backlog.start();
      return hints.thread.run('warmUp');
    },
    async close() {
      // The threads stop first, so that nothing here waits for a long search.
      await Promise.all([backlog.stop(), core.coach.close()]);
      await results.settled();
    },
  };
}
