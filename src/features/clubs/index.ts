// A class or a family: its people, their cards and its own leaderboard.
import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { seeOther } from '../../web/render.ts';
import { clubsOfSubject } from './admin-part.ts';
import { boardLinks } from './board-links.ts';
import { clubRoutes } from './club-routes.ts';
import { clubsLostWith, dependantsOf, leaveEveryClub } from './deletion.ts';
import { exportClubs } from './export.ts';
import { invitationRoutes } from './invitation-routes.ts';
import { invitationPath, invitingClub } from './invitations.ts';
import { clubPath } from './membership.ts';
import { peopleRoutes } from './people-routes.ts';
import { personRoutes } from './person-routes.ts';
import { releaseRoutes } from './release-routes.ts';

export type { ClubSeen } from '../../web/feature.ts';
export {
  clubPath,
  clubsOf,
  clubTopic,
  lockClub,
  requireClub,
  requireLeader,
  rosterOf,
  type Person,
} from './membership.ts';

export function clubs(core: Core): Feature {
  return {
    routes: Router().use(
      clubRoutes(core),
      peopleRoutes(core),
      personRoutes(core),
      invitationRoutes(core),
    ),
    openRoutes: releaseRoutes(core),
    largeForms: ['/clubs/:id/members'],
    navigation({ user }) {
      if (user?.homeClubId) return [{ label: msg('Club'), path: clubPath(user.homeClubId) }];
      return user?.inClub ? [{ label: msg('Clubs'), path: '/clubs' }] : [];
    },
    async claimCode(_req, code) {
      if (!(await invitingClub(core, code))) return null;
      return (res) => seeOther(res, invitationPath(code));
    },
    onDailyPage: (req) => boardLinks(core, req),
    onGamePage: async ({ day, over }, req) =>
      day && over ? { actions: await boardLinks(core, req) } : {},
    onUserPage: (_req, subject) => clubsOfSubject(core, subject),
    exportOf: (userId) => ({ clubs: exportClubs(core, userId) }),
    dependants: (userId) => dependantsOf(core, userId),
    goesWithUser: (userId) => clubsLostWith(core, userId),
    userRemoved: (tx, userId) => leaveEveryClub(core, tx, userId),
    async sweep() {
      await core.db.release.deleteMany({ where: { expiresAt: { lte: core.now() } } });
    },
  };
}
