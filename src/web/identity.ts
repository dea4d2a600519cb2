import { promisify } from 'node:util';
import type { Request, Response } from 'express';
import { ok, type Result } from '../engine/result.ts';
import { checkName } from '../services/accounts/credentials.ts';
import type { User } from '../services/accounts/user.ts';
import type { Services } from '../services/index.ts';
import { noSuchPage } from './http-error.ts';
import { SESSION_COOKIE } from './middleware/sessions.ts';
import { clientAddress, detectedTimeZone, field } from './request.ts';

/** Sends a visitor to the login page, and back to `next` afterwards. */
export class LoginNeeded extends Error {
  constructor(readonly next: string) {
    super('Login needed');
  }
}

/** Passport gives the session a new id as it logs in. */
export function logIn(req: Request, user: User): Promise<void> {
  return promisify<User>(req.logIn.bind(req))(user);
}

/** Ends this browser's session. */
export async function logOut(req: Request, res: Response): Promise<void> {
  const { path } = req.session.cookie;
  await promisify(req.session.destroy.bind(req.session))();
  res.clearCookie(SESSION_COOKIE, { path });
}

/** Logs in to an existing account, which gains any games played here as a guest. */
export async function enterAccount(
  req: Request,
  { accounts }: Services,
  account: User,
): Promise<void> {
  const guest = currentGuest(req);
  if (guest) await accounts.adopt(guest, account);
  await logIn(req, account);
}

export function currentGuest({ user }: Request): User | null {
  return user?.email === null ? user : null;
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
export async function ensureUser(req: Request, { accounts, limits }: Services): Promise<User> {
  if (req.user) return req.user;
  await limits.spend('guestsByAddress', clientAddress(req));
  const guest = await accounts.createGuest(detectedTimeZone(req));
  await logIn(req, guest);
  return guest;
}

/** As `ensureUser`, for the forms on which a guest may give a name for friends to see. */
export async function ensureNamedUser(req: Request, services: Services): Promise<Result<User>> {
  const name =
    req.user?.email || field(req, 'name').trim() === '' ? null : checkName(field(req, 'name'));
  if (name && !name.ok) return name;
  const user = await ensureUser(req, services);
  if (name) await services.details.rename(user.id, name.value);
  return ok(user);
}
