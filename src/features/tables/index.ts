// Friends in one game at the same time: a lobby, and then the live game that it starts.
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { tableOnGamePage } from './game-page.ts';
import { Lobbies } from './lobbies.ts';
import { tableRoutes } from './routes.ts';

export { lobbiesOf } from './lobby.ts';

export function tables(core: Core): Feature {
  const lobbies = new Lobbies(core);
  return {
    routes: tableRoutes(core, lobbies),
    onGamePage: (game, req) => (game.mode === 'table' ? tableOnGamePage(core, game, req) : {}),
    topicOf: async (tx, gameId) => (await tx.table.findUnique({ where: { gameId } }))?.token,
    /** In a lobby where both wait, the guest's place goes when the guest is removed. */
    async usersMerged(tx, { guestId, accountId }) {
      await tx.tableMember.updateMany({
        where: { userId: guestId, table: { members: { none: { userId: accountId } } } },
        data: { userId: accountId },
      });
    },
    async userChanged(tx, userId) {
      const suspended = await tx.user.count({ where: { id: userId, suspendedAt: { not: null } } });
      if (suspended) await lobbies.leaveAll(tx, userId);
    },
    userRemoved: (tx, userId) => lobbies.leaveAll(tx, userId),
    sweep: () => lobbies.clearExpired(),
  };
}
