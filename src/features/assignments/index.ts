// Words or games that a club's leaders set for its members, and the report on them.
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { exportAssignments } from './export.ts';
import { assignmentOnGamePage } from './game-page.ts';
import { clubPart, homePart, listPart } from './parts.ts';
import { recordMove } from './playing.ts';
import { forgetMember, removeAssignments } from './removal.ts';
import { reportRoutes } from './report-routes.ts';
import { assignmentRoutes } from './routes.ts';
import { settingRoutes } from './setting-routes.ts';

export function assignments(core: Core): Feature {
  return {
    routes: settingRoutes(core).use(reportRoutes(core), assignmentRoutes(core)),
    onHomePage: (req) => homePart(core, req),
    onClubPage: (req, club) => clubPart(core, req, club),
    onListPage: (req, list) => listPart(core, req, list),
    onGamePage: (game, req) => assignmentOnGamePage(core, game, req),
    gameMoved: (tx, game) => recordMove(core, tx, game),
    exportOf: (userId) => ({ assignments: exportAssignments(core, userId) }),
    userRemoved: forgetMember,
    clubRemoved: (tx, clubId) => removeAssignments(core, tx, { clubId }),
    async puzzlesInUse(tx, ids) {
      const tasks = await tx.task.findMany({
        where: { puzzleId: { in: ids } },
        select: { puzzleId: true },
      });
      return tasks.map(({ puzzleId }) => puzzleId);
    },
  };
}
