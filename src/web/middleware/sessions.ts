import cookieParser from 'cookie-parser';
import type { CookieOptions, Request, RequestHandler, Response } from 'express';
import type { Session } from '../../core/identity/sessions.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';

declare module 'express-serve-static-core' {
  interface Request {
    session?: Session;
    user?: User;
    /** They brought the cookie of a session that is no more. */
    loginEnded?: boolean;
  }
}

const COOKIE = 'parlour';
/** The longest that browsers keep a cookie. An unused login ends much sooner. */
export const LONGEST_COOKIE_MS = 400 * 86_400_000;

export function cookieOptions(req: Request): CookieOptions {
  const { basePath, baseUrl } = req.app.locals.core.config;
  // TLS ends at the proxy. An https BASE_URL says so, even if the proxy does not.
  const secure = /^\s*https/i.test(req.get('X-Forwarded-Proto') ?? baseUrl?.protocol ?? '');
  return { path: basePath || '/', httpOnly: true, sameSite: 'lax', secure };
}

/** Takes the place of any that this response was going to set, as does `clearSessionCookie`. */
export function setSessionCookie(res: Response, token: string): void {
  res.removeHeader('Set-Cookie');
  res.cookie(COOKIE, token, { ...cookieOptions(res.req), signed: true, maxAge: LONGEST_COOKIE_MS });
}

export function clearSessionCookie(res: Response): void {
  res.removeHeader('Set-Cookie');
  res.clearCookie(COOKIE, cookieOptions(res.req));
}

/** What the browser holds. The database has only its digest. */
export function sessionToken(req: Request): string | null {
  const token = (req.signedCookies as Record<string, unknown>)[COOKIE];
  return typeof token === 'string' ? token : null;
}

/** Finds out who is asking. Nothing is saved when the request ends: see `Sessions`. */
export function readSession({ sessions, sessionSecret }: Core): RequestHandler[] {
  const visit: RequestHandler = async (req, res, next) => {
    const token = sessionToken(req);
    if (token === null) return next();
    req.session = (await sessions.visit(token)) ?? undefined;
    req.user = req.session?.user ?? undefined;
    if (!req.session) req.loginEnded = true;
    if (req.session?.extended) setSessionCookie(res, token);
    next();
  };
  return [cookieParser(sessionSecret), visit];
}
