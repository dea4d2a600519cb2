import type { RequestHandler } from 'express';
import session from 'express-session';
import type { Services } from '../../services/index.ts';
import type { Authenticator } from '../passport.ts';

export const SESSION_COOKIE = 'parlour';

/** The longest that browsers keep a cookie. The store ends an unused login much sooner. */
const COOKIE_MS = 400 * 86_400_000;

export function sessions(
  { config, sessions: { store, secret } }: Services,
  passport: Authenticator,
): RequestHandler[] {
  // TLS ends at the proxy. An https BASE_URL says so, even if the proxy does not.
  const assumeTls: RequestHandler = (req, _res, next) => {
    if (config.baseUrl?.protocol === 'https:') req.headers['x-forwarded-proto'] ??= 'https';
    next();
  };

  return [
    assumeTls,
    session({
      name: SESSION_COOKIE,
      store,
      secret,
      resave: false,
      saveUninitialized: false,
      proxy: true,
      cookie: { path: config.basePath || '/', maxAge: COOKIE_MS, sameSite: 'lax', secure: 'auto' },
    }),
    passport.session() as RequestHandler,
  ];
}
