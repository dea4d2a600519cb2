// Hints during a game, and the review after it.
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { coachOnGamePage } from './game-page.ts';
import { Hints } from './hints.ts';
import { Reviews } from './reviews.ts';
import { coachRoutes } from './routes.ts';

export function coach(core: Core): Feature & { hints: Hints; reviews: Reviews } {
  const hints = new Hints(core);
  const reviews = new Reviews(core);
  return {
    hints,
    reviews,
    routes: coachRoutes(core, hints, reviews),
    onGamePage: coachOnGamePage,
    async seatsRemoved(tx, gameIds) {
      const gameId = { in: gameIds };
      await tx.review.deleteMany({ where: { gameId, seat: { gameId, userId: null } } });
    },
    warmUp: () => hints.thread.run('warmUp'),
    async close() {
      await Promise.all([hints.thread.close(), reviews.thread.close()]);
    },
  };
}
