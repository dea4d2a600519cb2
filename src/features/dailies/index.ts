// One puzzle a day in each game, the same for everyone.
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { archiveOnGamePage } from './archive-ending.ts';
import { siteBegan } from './archive.ts';
import { dailyOnGamePage } from './game-page.ts';
import { dailyRoutes } from './routes.ts';
import { markIfLate } from './streak.ts';
import { excuseDays, moveExcusedDays } from './zones.ts';

export { dailiesOn, type Daily } from './dailies.ts';
export { dailyButtons } from './buttons.ts';
export { closedEverywhere, restNote, streakOf, type Streak } from './streak.ts';
export { rankedFrom } from './zones.ts';

export function dailies(core: Core): Feature {
  return {
    routes: dailyRoutes(core),
    navigation: () => [{ label: msg('Daily'), path: '/daily' }],
    onGamePage(game, req) {
      if (game.mode === 'archive') return archiveOnGamePage(core, game, req);
      return game.mode === 'daily' ? dailyOnGamePage(core, game, req) : {};
    },
    seatFinished: (tx, seat) => markIfLate(tx, seat, core.now()),
    zoneChanged: (tx, userId, zones) => excuseDays(tx, userId, zones, core.now()),
    usersMerged: (tx, { guestId, accountId }) => moveExcusedDays(tx, guestId, accountId),
    warmUp: async () => void (await siteBegan(core)),
    async puzzlesInUse(tx, ids) {
      const where = { id: { in: ids }, day: { not: null } };
      return (await tx.puzzle.findMany({ where, select: { id: true } })).map(({ id }) => id);
    },
  };
}
