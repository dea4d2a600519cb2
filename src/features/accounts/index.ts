// Signing up and logging in with a password, and a user's own settings.
import { Router } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { loginRoutes } from './login-routes.ts';
import { resetRoutes } from './reset-routes.ts';
import { settingsRoutes } from './settings-routes.ts';

export { removeAccount } from './accounts.ts';
export { createResetLink, RESET_MINUTES } from './resets.ts';

const LOG_IN = { label: msg('Log in'), path: '/login' };
const SIGN_UP = { label: msg('Sign up'), path: '/signup' };

export function accounts(core: Core): Feature {
  return {
    routes: Router().use(loginRoutes(core), resetRoutes(core), settingsRoutes(core)),
    navigation: (user) => [...(user ? [] : [LOG_IN]), ...(can(user, 'sign up') ? [SIGN_UP] : [])],
    async userRemoved(tx, userId) {
      await tx.passwordReset.deleteMany({ where: { userId } });
    },
    async sweep() {
      await core.db.passwordReset.deleteMany({ where: { expiresAt: { lte: core.now() } } });
    },
  };
}
