import { Router } from 'express';
import { refuse } from '../../engine/result.ts';
import type { Services } from '../../services/index.ts';
import { logIn, logOut } from '../identity.ts';
import { setSessionCookie } from '../middleware/sessions.ts';
import { throttlePasswords } from '../password-throttle.ts';
import { render, renderRefused, seeOther } from '../render.ts';
import { clientAddress, detectedTimeZone, field, localPath, queryField } from '../request.ts';

const NO_MATCH = refuse('That e-mail address and password don’t match an account.', 'password');

export function accountRoutes(services: Services): Router {
  const { accounts, limits } = services;
  const router = Router();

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
    const token = await accounts.signUp(form, req.session ?? null, detectedTimeZone(req));
    if (Array.isArray(token)) return renderRefused(res, 'signup', token, { next, values });

    setSessionCookie(res, token);
    seeOther(res, next);
  });

  router.post('/login', async (req, res) => {
    const next = localPath(field(req, 'next') || queryField(req, 'next'));
    const email = field(req, 'email');
    const password = field(req, 'password');
    const accountId =
      email &&
      password &&
      (await throttlePasswords(req, limits, email, () => accounts.authenticate(email, password)));
    if (!accountId) return renderRefused(res, 'login', [NO_MATCH], { next, values: { email } });

    await logIn(res, services, accountId);
    seeOther(res, next);
  });

  router.post('/logout', async (_req, res) => {
    await logOut(res, services);
    seeOther(res, '/');
  });

  return router;
}
