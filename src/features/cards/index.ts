// Members: people with no e-mail address or password, who log in with a printed card.
import { Router } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { template, withQuery } from '../../web/page.ts';
import { absoluteUrl } from '../../web/render.ts';
import { addMemberPart, newCardPart } from './admin-parts.ts';
import { adminRoutes } from './admin-routes.ts';
import { joinRoutes } from './join-routes.ts';

export { addMember, blankCards, giveCard, type Card } from './cards.ts';
export { grouped, newCode, newShortCode, readCode } from './codes.ts';
export { guess } from './guesses.ts';
export { sheetPart } from './sheet-part.ts';
export { Sheet, SHEET_MINUTES, type PrintableCard } from './sheets.ts';

const NEXT_PLAYER = { label: msg('Next player'), path: '/next-player', posts: true };

const wayIn = template<{ path: string }>('cards/way-in');
const ownCard = template<{ address: string }>('cards/settings');

export function cards(core: Core): Feature {
  return {
    openRoutes: Router().use(joinRoutes(core), adminRoutes(core)),
    wayIn: (_req, { page, next }) =>
      page === 'login'
        ? wayIn({ path: withQuery('/join', { next: next === '/' ? undefined : next }) })
        : null,
    onSettingsPage: (req, user) =>
      Promise.resolve(
        can(user, 'hold a card') ? ownCard({ address: absoluteUrl(req, '/join') }) : null,
      ),
    navigation: ({ user }) => (can(user, 'hold a card') ? [NEXT_PLAYER] : []),
    onUsersPage: addMemberPart,
    onUserPage: (req, subject) => newCardPart(core, req, subject),
    async userRemoved(tx, userId) {
      await tx.loginCard.deleteMany({ where: { userId } });
    },
  };
}
