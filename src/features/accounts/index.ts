// Signing up and logging in with a password, and a user's own settings.
import { Router, type Request } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { isKeptOut, signUpPath } from '../../web/access.ts';
import type { Feature } from '../../web/feature.ts';
import { withQuery, type Link, type Page } from '../../web/page.ts';
import { localPath } from '../../web/request.ts';
import { loginRoutes } from './login-routes.ts';
import { resetRoutes } from './reset-routes.ts';
import { settingsRoutes } from './settings-routes.ts';

export { accountWith } from './accounts.ts';
export { checkEmail } from './credentials.ts';
export { checkCurrentPassword, currentPasswordField, requirePassword } from './current-password.ts';
export { nameField } from './fields.ts';
export { finishLogin, SECOND_STEP } from './finish-login.ts';
export { AFTER_RESET } from './reset-routes.ts';
export { settingsPage } from './settings-page.ts';
export { signUp, signUpFields, withSignUpFields, type AccountDetails } from './sign-up.ts';
export { createResetLink, newResetPath, RESET_MINUTES } from './resets.ts';

/** Pages that nobody wants to come back to after logging in. */
const DOORS = /^\/($|login|join|signup|sso|forgot-password|reset-password|release)/;

/** The page to come back to: this one, or the one that a login or sign-up form was reached from. */
function wayBack({ method, path, url }: Request): string | undefined {
  if (method !== 'GET') return undefined;
  if (!DOORS.test(path)) return url;
  // Not from `req.query`, since this is also drawn on the page that refuses a malformed one.
  const next = localPath(new URLSearchParams(url.slice(path.length)).get('next') ?? '');
  return next === '/' ? undefined : next;
}

function waysIn(req: Request, { resumeAt }: Page): Link[] {
  const [{ user }, next] = [req, resumeAt ?? wayBack(req)];
  const logIn = { label: msg('Log in'), path: withQuery('/login', { next }) };
  const path = signUpPath(req, next);
  if (!path) return can(user, 'sign up') ? [logIn] : [];
  // A guest's menu has room for one of the two, and each page leads to the other.
  return [...(user && !isKeptOut(req) ? [] : [logIn]), { label: msg('Sign up'), path }];
}

export function accounts(core: Core): Feature {
  return {
    openRoutes: Router().use(loginRoutes(core), resetRoutes(core)),
    routes: settingsRoutes(core),
    navigation: waysIn,
    async userRemoved(tx, userId) {
      await tx.passwordReset.deleteMany({ where: { userId } });
    },
    async sweep() {
      await core.db.passwordReset.deleteMany({ where: { expiresAt: { lte: core.now() } } });
    },
  };
}
