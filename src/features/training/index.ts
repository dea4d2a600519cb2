// One-move drills: dealt ones, a player's own mistakes, and second tries from a review.
import { daysBefore } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { exportTraining } from './export.ts';
import { moveMistakes, recordMistakes } from './mistakes.ts';
import { trainingOnProfile } from './overview.ts';
import { mergeRatings } from './ratings.ts';
import { trainingRoutes } from './routes.ts';

/** Ratings and mistakes are kept for good, and need no drill's row. */
const DRILL_DAYS = 30;

export function training(core: Core): Feature {
  return {
    routes: trainingRoutes(core),
    navigation: () => [{ label: msg('Train'), path: '/train', wideOnly: true }],
    onProfile: (req, played) => trainingOnProfile(core, req, played),
    seatReviewed: recordMistakes,
    exportOf: (userId) => exportTraining(core, userId),
    async usersMerged(tx, merge) {
      const { guestId, accountId } = merge;
      await tx.drill.updateMany({ where: { userId: guestId }, data: { userId: accountId } });
      await moveMistakes(tx, merge);
      await mergeRatings(tx, merge);
    },
    async sweep() {
      await core.db.drill.deleteMany({
        where: { dealtAt: { lt: daysBefore(core.now(), DRILL_DAYS) } },
      });
    },
  };
}
