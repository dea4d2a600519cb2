import { Router } from 'express';
import { checkEmail } from '../../services/accounts/credentials.ts';
import { RESET_MINUTES } from '../../services/accounts/resets.ts';
import type { Services } from '../../services/index.ts';
import { logIn } from '../identity.ts';
import { render, renderRefused, seeOther } from '../render.ts';
import { clientAddress, field, queryField } from '../request.ts';

export function resetRoutes(services: Services): Router {
  const { config, resets, limits } = services;
  const router = Router();
  const locals = {
    byEmail: config.smtpUrl !== null,
    minutes: RESET_MINUTES,
    email: '',
    sent: false,
    expired: false,
  };

  router.get('/forgot-password', (req, res) =>
    render(res, 'forgot-password', { ...locals, sent: queryField(req, 'sent') !== '' }),
  );

  router.post('/forgot-password', async (req, res) => {
    if (!locals.byEmail) return seeOther(res, '/forgot-password');
    const email = checkEmail(field(req, 'email'));
    if (!email.ok)
      return renderRefused(res, 'forgot-password', [email], {
        ...locals,
        email: field(req, 'email'),
      });

    await limits.spend('resetsByAddress', clientAddress(req));
    await limits.spend('resetsByAccount', email.value);
    seeOther(res, '/forgot-password', { sent: 1 });
    void resets.emailLink(email.value);
  });

  // Opening the link does not use it up, since mail scanners open links too.
  router.get('/reset-password/:token', async (req, res) => {
    const { token } = req.params;
    if (await resets.holder(token)) await render(res, 'reset-password', { token });
    else await render(res.status(410), 'forgot-password', { ...locals, expired: true });
  });

  router.post('/reset-password/:token', async (req, res) => {
    const { token } = req.params;
    const result = await resets.redeem(token, field(req, 'password'));
    if (!result) return render(res.status(410), 'forgot-password', { ...locals, expired: true });
    if (!result.ok) return renderRefused(res, 'reset-password', [result], { token });

    await logIn(res, services, result.value);
    seeOther(res, '/settings', { saved: 'password' });
  });

  return router;
}
