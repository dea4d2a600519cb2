import { Router, type Request, type RequestHandler, type Response } from 'express';
import { refuse } from '../../engine/result.ts';
import type { User } from '../../services/accounts/user.ts';
import type { Services } from '../../services/index.ts';
import { currentGuest, enterAccount, logIn, logOut } from '../identity.ts';
import type { Authenticator } from '../passport.ts';
import { throttlePasswords } from '../password-throttle.ts';
import { render, renderRefused, seeOther } from '../render.ts';
import { clientAddress, detectedTimeZone, field, localPath, queryField } from '../request.ts';

const NO_MATCH = refuse('That e-mail address and password don’t match an account.', 'password');

export function accountRoutes(services: Services, passport: Authenticator): Router {
  const { accounts, limits } = services;
  const router = Router();

  const authenticate = (req: Request, res: Response): Promise<User | false> =>
    new Promise((resolve, reject) => {
      const done = (error: Error | null, user: User | false): void =>
        error ? reject(error) : resolve(user);
      void (passport.authenticate('local', done) as RequestHandler)(req, res, reject);
    });

  for (const page of ['signup', 'login']) {
    router.get(`/${page}`, async (req, res) => {
      const next = localPath(queryField(req, 'next'));
      if (req.user?.email) seeOther(res, next);
      else await render(res, page, { next, values: {} });
    });
  }

  router.post('/signup', async (req, res) => {
    await limits.spend('signUpsByAddress', clientAddress(req));
    const next = localPath(field(req, 'next'));
    const values = { email: field(req, 'email'), name: field(req, 'name') };
    const form = { ...values, password: field(req, 'password') };
    const user = await accounts.signUp(form, currentGuest(req), detectedTimeZone(req));
    if (Array.isArray(user)) return renderRefused(res, 'signup', user, { next, values });

    await logIn(req, user);
    seeOther(res, next);
  });

  router.post('/login', async (req, res) => {
    const next = localPath(field(req, 'next') || queryField(req, 'next'));
    const email = field(req, 'email');
    // Passport would also read a password from the query, where proxies log it.
    const user =
      email &&
      field(req, 'password') &&
      (await throttlePasswords(req, limits, email, () => authenticate(req, res)));
    if (!user) return renderRefused(res, 'login', [NO_MATCH], { next, values: { email } });

    await enterAccount(req, services, user);
    seeOther(res, next);
  });

  router.post('/logout', async (req, res) => {
    await logOut(req, res);
    seeOther(res, '/');
  });

  return router;
}
