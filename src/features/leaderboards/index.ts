// Ranks in the dailies, for today and for the last 30 days.
import type { Core } from '../../core/index.ts';
import { rulesOf } from '../../core/play/modes.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { template, withQuery } from '../../web/page.ts';
import { Leaderboards } from './leaderboards.ts';
import { leaderboardRoutes } from './routes.ts';
import { updateStandings } from './standings.ts';

const HOUR_MS = 3_600_000;
const early = template<{ hours: number }>('leaderboards/early');

export function leaderboards(core: Core): Feature {
  const boards = new Leaderboards(core);
  return {
    routes: leaderboardRoutes(core, boards),
    navigation: () => [{ label: msg('Ranks'), path: '/leaderboards' }],
    onGamePage({ day, rankedFrom, definition }) {
      if (!day) return {};
      const path = withQuery('/leaderboards', { game: definition.kind });
      const hours = rankedFrom
        ? Math.ceil((rankedFrom.getTime() - core.now().getTime()) / HOUR_MS)
        : 0;
      return {
        actions: [{ label: msg('Leaderboard'), path }],
        badges: hours > 0 ? [early({ hours })] : [],
      };
    },
    async seatFinished(tx, { mode, userId }) {
      if (rulesOf(mode).ranks) await updateStandings(tx, [userId], core.now());
    },
    userChanged: (tx, userId) => updateStandings(tx, [userId], core.now()),
    usersMerged: (tx, { accountId }) => updateStandings(tx, [accountId], core.now()),
    async userRemoved(tx, userId) {
      await tx.standing.deleteMany({ where: { userId } });
    },
    async sweep() {
      while (await boards.refreshSome()) await new Promise(setImmediate);
    },
  };
}
