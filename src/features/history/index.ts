// The profile: a player's games, figures and exports.
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { withQuery } from '../../web/page.ts';
import { historyRoutes } from './routes.ts';
import { countGame, mergeTallies } from './tallies.ts';

export { gamesToResume, type HistoryRow } from './history.ts';

export function history(core: Core): Feature {
  return {
    routes: historyRoutes(core),
    navigation: ({ user }) => (user ? [{ label: msg('Profile'), path: '/profile' }] : []),
    onGamePage({ status, definition }) {
      if (status === 'playing') return {};
      const path = withQuery('/profile', { game: definition.kind });
      return { actions: [{ label: msg('Your profile'), path }] };
    },
    async seatFinished(tx, seat) {
      const { gameId, position } = seat;
      const best = await countGame(tx, seat.userId, seat);
      if (best) await tx.seat.updateMany({ where: { gameId, position }, data: { best } });
    },
    usersMerged(tx, { accountId, arrived, repeats }) {
      const secondTries = repeats.map(({ second }) => second);
      return mergeTallies(tx, accountId, arrived, secondTries);
    },
  };
}
