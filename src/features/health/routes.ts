import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { languageOf, render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { requireAdmin } from '../admin/index.ts';
import { healthPage } from './page.ts';
import { sendTestMail } from './test-mail.ts';
import type { Watch } from './watch.ts';

export function adminRoutes(core: Core, watch: Watch): Router {
  const router = Router();

  router.get('/admin/health', async (req, res) => {
    requireAdmin(req);
    await render(res, await healthPage(core, req, watch));
  });

  router.post('/admin/health/mail', async (req, res) => {
    const sent = await sendTestMail(core, requireAdmin(req), field(req, 'email'), languageOf(req));
    if (sent.ok) seeOther(res, '/admin/health', { mail: 'sent' });
    else await renderRefused(res, await healthPage(core, req, watch, [sent]));
  });

  // A refused form leaves its address in the address bar.
  router.get('/admin/health/mail', (req, res) => {
    requireAdmin(req);
    seeOther(res, '/admin/health');
  });

  return router;
}
