// A second step at login: a code from an authenticator app, or a recovery code.
import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { adminRoutes } from './admin-routes.ts';
import { settingsCard, userCard } from './cards.ts';
import { loginRoutes } from './login-routes.ts';
import { settingsRoutes } from './settings-routes.ts';

export { clearSecondStep } from './steps.ts';

export function secondStep(core: Core): Feature {
  return {
    openRoutes: Router().use(loginRoutes(core), adminRoutes(core)),
    routes: settingsRoutes(core),
    onSettingsPage: (_req, user, form) => settingsCard(core, user, form),
    onUserPage: (_req, subject) => userCard(core, subject),
    async userRemoved(tx, userId) {
      await tx.secondStep.deleteMany({ where: { userId } });
    },
    async sweep() {
      const abandoned = { confirmed: false, user: { handshakes: { none: {} } } };
      await core.db.secondStep.deleteMany({ where: abandoned });
    },
  };
}
