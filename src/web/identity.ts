import type { Request, Response } from 'express';
import { admit, type Admission } from '../core/identity/admission.ts';
import { can } from '../core/identity/can.ts';
import { mayMeet, NOT_YOUR_CIRCLE } from '../core/identity/circles.ts';
import type { Arrival } from '../core/identity/logins.ts';
import { checkName, GUEST_NAME } from '../core/identity/names.ts';
import { rename } from '../core/identity/preferences.ts';
import type { User } from '../core/identity/user.ts';
import type { Core } from '../core/index.ts';
import { msg } from '../engine/message.ts';
import { ok, type Result } from '../engine/result.ts';
import type { Form } from './forms.ts';
import { HttpError, noSuchPage } from './http-error.ts';
import { clearSessionCookie, setSessionCookie } from './middleware/sessions.ts';
import type { Part } from './page.ts';
import { clientAddress, detectedTimeZone, field } from './request.ts';

/** Sends a visitor to the login page, and back to `next` afterwards. */
export class LoginNeeded extends Error {
  constructor(readonly next: string) {
    super('Login needed');
  }
}

/** Completes a login, and gives the browser its new cookie. Returns the token in it. */
export async function logIn(res: Response, { logins }: Core, arrival: Arrival): Promise<string> {
  const token = await logins.completeLogin(arrival, res.req.session ?? null);
  setSessionCookie(res, token);
  return token;
}

/** Ends this browser's session. */
export async function logOut(res: Response, { sessions }: Core): Promise<void> {
  if (res.req.session) await sessions.end(res.req.session);
  clearSessionCookie(res);
}

/** The user behind the request. */
export function requireUser(req: Request, next = req.url): User {
  if (!req.user) throw new LoginNeeded(next);
  return req.user;
}

/** To a visitor, every game is someone else's. */
export function playerOf(req: Request): User {
  if (!req.user) throw noSuchPage();
  return req.user;
}

/** For a link that shows these people. Someone who is not logged in may yet be of their club. */
export async function requireMeeting(
  req: Request,
  people: readonly string[],
  next: string,
): Promise<void> {
  if (await mayMeet(req.app.locals.core.db, req.user?.id, people)) return;
  throw can(req.user, 'sign up') ? new LoginNeeded(next) : new HttpError(403, NOT_YOUR_CIRCLE);
}

interface NewGuest {
  name: string;
  /** Runs in the transaction that makes them. If it throws, no guest is made. */
  alongside?: Admission['spend'];
}

/** Makes a visitor a guest. Only a POST calls this, so that viewing pages stores nothing. */
export async function ensureUser(
  res: Response,
  core: Core,
  { name, alongside }: NewGuest = { name: GUEST_NAME },
): Promise<User> {
  const { req } = res;
  if (req.user) return req.user;
  if (req.session)
    throw new HttpError(409, msg('Nothing was done, because a login had not finished.'));
  const token = await logIn(res, core, {
    admission: { ...(await admit(core, 'guest', clientAddress(req))), spend: alongside },
    details: { name },
    timeZone: detectedTimeZone(req),
  });
  req.user = (await core.sessions.visit(token))?.user ?? undefined;
  return playerOf(req);
}

/** The field in which a guest may give a name for friends to see. Null for anyone else. */
export function guestNameField(req: Request, form: Form): Part | null {
  if (!can(req.user, 'give a name')) return null;
  const given = req.user?.name === GUEST_NAME ? '' : req.user?.name;
  return form.text({
    name: 'name',
    label: msg('Your name'),
    hint: msg('So that your friends know who you are. No account needed.'),
    autocomplete: 'nickname',
    optional: true,
    value: field(req, 'name') || given,
  });
}

/** As `ensureUser`, for a form that has that field. */
export async function ensureNamedUser(res: Response, core: Core): Promise<Result<User>> {
  const typed = field(res.req, 'name');
  const name = can(res.req.user, 'give a name') && typed.trim() !== '' ? checkName(typed) : null;
  if (name && !name.ok) return name;
  const user = await ensureUser(res, core);
  if (!name) return ok(user);
  await rename(core, user.id, name.value);
  return ok({ ...user, name: name.value });
}
