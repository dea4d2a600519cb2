// Ranks in the dailies, for today and for the last 30 days.
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { rulesOf } from '../../core/play/modes.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { ranksOnGamePage } from './game-page.ts';
import { Leaderboards } from './leaderboards.ts';
import { leaderboardRoutes } from './routes.ts';
import { countScore, uncountScores } from './score-counts.ts';
import { updateStandings } from './standings.ts';
import { passOnStrikes } from './strikes.ts';

export { countedOverall, FULL_POINTS, overallPoints, TRY_COLUMNS } from './overall.ts';
export { MONTH_DAYS } from './standings.ts';
export { setStruck } from './strikes.ts';

export function leaderboards(core: Core): Feature {
  const boards = new Leaderboards(core);
  return {
    routes: leaderboardRoutes(core, boards),
    navigation: ({ user }) =>
      can(user, 'see strangers') ? [{ label: msg('Ranks'), path: '/leaderboards' }] : [],
    onGamePage: (game, req) => ranksOnGamePage(core, game, req),
    async seatFinished(tx, seat) {
      if (!rulesOf(seat.mode).ranks) return;
      await updateStandings(tx, [seat.userId], core.now());
      await countScore(tx, seat);
    },
    userChanged: (tx, userId) => updateStandings(tx, [userId], core.now()),
    async usersMerged(tx, merge) {
      const struck = await passOnStrikes(tx, merge);
      await updateStandings(tx, [merge.accountId], core.now());
      // The login has shown that two of a daily's players were one.
      await uncountScores(tx, [...merge.repeats.map(({ second }) => second), ...struck]);
    },
    async userRemoved(tx, userId) {
      await tx.standing.deleteMany({ where: { userId } });
    },
    async sweep() {
      while (await boards.refreshSome()) await new Promise(setImmediate);
    },
  };
}
