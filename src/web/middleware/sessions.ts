import type { RequestHandler } from 'express';
import session from 'express-session';
import { Passport } from 'passport';
import type { User as ParlourUser } from '../../services/accounts/user.ts';
import type { Services } from '../../services/index.ts';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Passport's types are extended
  namespace Express {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    interface User extends ParlourUser {}
  }
}

export const SESSION_COOKIE = 'parlour';

/** The longest that browsers keep a cookie. The store ends an unused login much sooner. */
const COOKIE_MS = 400 * 86_400_000;

export function sessions({
  config,
  accounts,
  sessions: { store, secret },
}: Services): RequestHandler[] {
  const passport = new Passport();
  passport.serializeUser<string>((user, done) => done(null, user.id));
  passport.deserializeUser<string>((id, done) => {
    accounts.find(id).then((user) => done(null, user ?? false), done);
  });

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
    passport.initialize(),
    passport.session() as RequestHandler,
  ];
}
