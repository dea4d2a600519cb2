// A handshake's own cookie names one handshake, so a second tab would spoil the first tab's sign-on.
// Here the cookie names the browser, and each tab carries a ticket that works only beside that cookie.
import type { Request, Response } from 'express';
import {
  HANDSHAKE_MS,
  loadHandshake,
  storeHandshake,
  type Handshake,
} from '../../core/identity/handshakes.ts';
import { newSecret } from '../../db/ids.ts';
import { cookieOptions } from '../../web/middleware/sessions.ts';
import { SsoFailure } from './failure.ts';
import type { Person } from './person.ts';
import type { Checks } from './provider.ts';

const COOKIE = 'parlour-sso';

/** What someone set out to do. */
export interface Errand {
  next: string;
  invitation: string;
  /** For a link: the session that asked for it. */
  linkIn?: string;
}

interface Stages {
  /** Its ticket is the OAuth state. */
  away: { errand: Errand; checks: Checks };
  /** Back from the provider, and with no account yet. */
  new: { errand: Errand; person: Person };
}

function browserOf(req: Request): string | undefined {
  const value = (req.signedCookies as Record<string, unknown>)[COOKIE];
  return typeof value === 'string' ? value : undefined;
}

export function issueTicket<Stage extends keyof Stages>(
  res: Response,
  stage: Stage,
  data: Stages[Stage],
): Promise<string> {
  const browser = browserOf(res.req) ?? newSecret();
  res.cookie(COOKIE, browser, { ...cookieOptions(res.req), signed: true, maxAge: HANDSHAKE_MS });
  return storeHandshake(res.req.app.locals.core, `sso ${stage} ${browser} `, data, null);
}

export async function requireTicket<Stage extends keyof Stages>(
  req: Request,
  stage: Stage,
  ticket: string,
): Promise<Handshake<Stages[Stage]>> {
  const browser = browserOf(req);
  if (!browser) throw new SsoFailure('lapsed', 'the browser sent no sign-on cookie');
  const purpose = `sso ${stage} ${browser} `;
  const found = await loadHandshake<Stages[Stage]>(req.app.locals.core, purpose, ticket);
  if (!found) throw new SsoFailure('lapsed', 'the state is unknown, expired or used');
  return found;
}
