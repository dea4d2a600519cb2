// What the site's rules on guests and sign-up mean for a request.
import type { Request } from 'express';
import { can } from '../core/identity/can.ts';
import type { Door } from './feature.ts';
import { withQuery, type Part } from './page.ts';

/** With guests off, a guest from before is kept out as a visitor is. Their games wait for a login. */
export function isKeptOut({ app, user }: Request): boolean {
  return app.locals.core.site.settings.guests === 'off' && can(user, 'sign up');
}

/** Null for anyone who has no need to sign up, or could not without an invitation. */
export function signUpPath({ app, user }: Request, next?: string): string | null {
  const open = app.locals.core.site.settings.signUp === 'open';
  return open && can(user, 'sign up') ? withQuery('/signup', { next }) : null;
}

/** The ways in besides a password. */
export function otherWays(req: Request, door: Door): Part[] {
  return req.app.locals.features.flatMap((feature) => feature.wayIn?.(req, door) ?? []);
}
