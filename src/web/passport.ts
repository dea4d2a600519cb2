import { Passport } from 'passport';
import { Strategy as LocalStrategy } from 'passport-local';
import type { Accounts } from '../services/accounts/accounts.ts';
import type { User as ParlourUser } from '../services/accounts/user.ts';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Passport's types are extended
  namespace Express {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    interface User extends ParlourUser {}
  }
}

export type Authenticator = InstanceType<typeof Passport>;

export function createPassport(accounts: Accounts): Authenticator {
  const passport = new Passport();
  // The session store keeps the user's id, and reads the user back along with the session.
  passport.serializeUser((user, done) => done(null, user));
  passport.deserializeUser<ParlourUser>((user, done) => done(null, user));
  passport.use(
    new LocalStrategy({ usernameField: 'email' }, (email, password, done) => {
      accounts.authenticate(email, password).then((user) => done(null, user ?? false), done);
    }),
  );
  return passport;
}
