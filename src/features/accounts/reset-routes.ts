import { Router, type Response } from 'express';
import type { Core } from '../../core/index.ts';
import { languageOf, render, renderRefused, seeOther } from '../../web/render.ts';
import { clientAddress, field, queryField } from '../../web/request.ts';
import { checkEmail } from './credentials.ts';
import { finishLogin } from './finish-login.ts';
import { forgotPage, resetPage } from './login-pages.ts';
import { emailResetLink, redeemReset, resetHolder } from './resets.ts';

export const AFTER_RESET = '/settings?saved=password';

export function resetRoutes(core: Core): Router {
  const { config, limits } = core;
  const router = Router();
  const firstStage = config.smtpUrl === null ? 'no mail' : 'ask';

  const showExpired = (res: Response): Promise<void> =>
    render(res.status(410), forgotPage(res.req, firstStage, { expired: true }));

  router.get('/forgot-password', (req, res) => {
    const sent = firstStage === 'ask' && queryField(req, 'sent') !== '';
    return render(res, forgotPage(req, sent ? 'sent' : firstStage));
  });

  router.post('/forgot-password', async (req, res) => {
    if (firstStage === 'no mail') return seeOther(res, '/forgot-password');
    const email = checkEmail(field(req, 'email'));
    if (!email.ok) return renderRefused(res, forgotPage(req, 'ask', { refusal: email }));

    await limits.spend('resetsByAddress', clientAddress(req));
    await limits.spend('resetsByAccount', email.value);
    seeOther(res, '/forgot-password', { sent: 1 });
    void emailResetLink(core, email.value, languageOf(req));
  });

  // Opening the link does not use it up, since mail scanners open links too.
  router.get('/reset-password/:token', async (req, res) => {
    const { token } = req.params;
    const holder = await resetHolder(core, token);
    if (holder) await render(res, resetPage(req, token, holder));
    else await showExpired(res);
  });

  router.post('/reset-password/:token', async (req, res) => {
    const { token } = req.params;
    const holder = await resetHolder(core, token);
    const result = holder && (await redeemReset(core, token, holder, field(req, 'password')));
    if (!result) return showExpired(res);
    if (!result.ok) return renderRefused(res, resetPage(req, token, holder, result));

    await finishLogin(res, core, { userId: result.value }, AFTER_RESET);
  });

  return router;
}
