// One puzzle a day in each game, the same for everyone.
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { dailyOnGamePage } from './game-page.ts';
import { dailyRoutes } from './routes.ts';

export { dailiesOn, streakOf, type Daily } from './dailies.ts';
export { dailyButtons } from './pages.ts';

export function dailies(core: Core): Feature {
  return {
    routes: dailyRoutes(core),
    navigation: () => [{ label: msg('Daily'), path: '/daily' }],
    onGamePage: (game, req) => (game.mode === 'daily' ? dailyOnGamePage(core, game, req) : {}),
    async puzzlesInUse(tx, ids) {
      const where = { id: { in: ids }, day: { not: null } };
      return (await tx.puzzle.findMany({ where, select: { id: true } })).map(({ id }) => id);
    },
  };
}
