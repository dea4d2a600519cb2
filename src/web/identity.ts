import type { Request, Response } from 'express';
import { ok, type Result } from '../engine/result.ts';
import { checkName } from '../services/accounts/credentials.ts';
import type { User } from '../services/accounts/user.ts';
import type { Services } from '../services/index.ts';
import { HttpError, noSuchPage } from './http-error.ts';
import { clearSessionCookie, setSessionCookie } from './middleware/sessions.ts';
import { clientAddress, detectedTimeZone, field } from './request.ts';

/** Sends a visitor to the login page, and back to `next` afterwards. */
export class LoginNeeded extends Error {
  constructor(readonly next: string) {
    super('Login needed');
  }
}

/** Logs in to an existing account, which gains any games played here as a guest. */
export async function logIn(
  res: Response,
  { accounts }: Services,
  accountId: string,
): Promise<void> {
  setSessionCookie(res, await accounts.logIn(accountId, res.req.session ?? null));
}

/** Ends this browser's session. */
export async function logOut(res: Response, { sessions }: Services): Promise<void> {
  if (res.req.session) await sessions.end(res.req.session);
  clearSessionCookie(res);
}

/** The guest or account behind the request. */
export function requireUser(req: Request, next = req.url): User {
  if (!req.user) throw new LoginNeeded(next);
  return req.user;
}

/** To a visitor, every game is someone else's. */
export function playerOf(req: Request): User {
  if (!req.user) throw noSuchPage();
  return req.user;
}

/** Makes a visitor a guest. Only a POST calls this, so that viewing pages stores nothing. */
export async function ensureUser(res: Response, { accounts, limits }: Services): Promise<User> {
  const { req } = res;
  if (req.user) return req.user;
  if (req.session) throw new HttpError(409, 'Nothing was done, because you had just logged in.');
  await limits.spend('guestsByAddress', clientAddress(req));
  const { user, token } = await accounts.createGuest(detectedTimeZone(req));
  setSessionCookie(res, token);
  return (req.user = user);
}

/** As `ensureUser`, for the forms on which a guest may give a name for friends to see. */
export async function ensureNamedUser(res: Response, services: Services): Promise<Result<User>> {
  const { req } = res;
  const name =
    req.user?.email || field(req, 'name').trim() === '' ? null : checkName(field(req, 'name'));
  if (name && !name.ok) return name;
  const user = await ensureUser(res, services);
  if (name) await services.details.rename(user.id, name.value);
  return ok(user);
}
