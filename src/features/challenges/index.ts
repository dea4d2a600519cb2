// Links with which a friend plays the same deal as a finished game.
import type { Core } from '../../core/index.ts';
import { MODES } from '../../core/play/modes.ts';
import type { Feature } from '../../web/feature.ts';
import { moveEntrant } from './challenges.ts';
import { challengeOnGamePage } from './game-page.ts';
import { challengeRoutes } from './routes.ts';

export function challenges(core: Core): Feature {
  return {
    routes: challengeRoutes(core),
    onGamePage: (game, req) =>
      game.over && MODES[game.mode].sendable ? challengeOnGamePage(core, game, req) : {},
    async usersMerged(tx, { repeats }) {
      for (const { second, counted } of repeats) await moveEntrant(tx, second, counted);
    },
    /** A challenge goes with its last player. */
    async seatsRemoved(tx, gameIds, puzzleIds) {
      const gameId = { in: gameIds };
      await tx.entrant.deleteMany({ where: { gameId, seat: { gameId, userId: null } } });
      await tx.challenge.deleteMany({
        where: { puzzleId: { in: puzzleIds }, entrants: { none: {} } },
      });
    },
    async puzzlesInUse(tx, ids) {
      const rows = await tx.challenge.groupBy({
        by: ['puzzleId'],
        where: { puzzleId: { in: ids } },
      });
      return rows.map(({ puzzleId }) => puzzleId);
    },
  };
}
