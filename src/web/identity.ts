import { promisify } from 'node:util';
import type { Request } from 'express';
import type { User } from '../services/accounts/user.ts';
import type { Services } from '../services/index.ts';
import { clientAddress, detectedTimeZone } from './request.ts';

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

export function currentGuest({ user }: Request): User | null {
  return user?.email === null ? user : null;
}

/** The guest or account behind the request. */
export function requireUser(req: Request, next = req.url): User {
  if (!req.user) throw new LoginNeeded(next);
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
