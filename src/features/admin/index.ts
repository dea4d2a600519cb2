// Governing the site: its admins, who may come in, and its people.
import { Router } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { sweepLog } from './actions.ts';
import { firstAdminRoutes } from './first-admin-routes.ts';
import { reportRoutes } from './report-routes.ts';
import { moveReports } from './reports.ts';
import { siteRoutes } from './site-routes.ts';
import { userRoutes } from './user-routes.ts';

export { act, logAction, type Actor } from './actions.ts';
export { firstAdminPath, LINK_HOURS, makeAdmin } from './first-admin.ts';
export { adminPage, requireAdmin } from './frame.ts';
export { Moderation } from './moderation.ts';
export { loadSubject, requireSubject, userPath } from './subjects.ts';
export { userPage } from './user-page.ts';
export { usersPage } from './users-page.ts';

export function admin(core: Core): Feature {
  const { db, now } = core;
  return {
    openRoutes: Router().use(firstAdminRoutes(core), siteRoutes(core), userRoutes(core)),
    routes: reportRoutes(core),
    usersMerged: moveReports,
    async userRemoved(tx, userId) {
      await tx.report.deleteMany({ where: { userId } });
    },
    navigation: ({ user }) =>
      can(user, 'administer') ? [{ label: msg('Admin'), path: '/admin' }] : [],
    async sweep() {
      await db.adminLink.deleteMany({ where: { expiresAt: { lte: now() } } });
      await db.invitation.deleteMany({ where: { expiresAt: { lte: now() } } });
      await sweepLog(core);
    },
  };
}
