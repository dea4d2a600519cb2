import { Router, type Response } from 'express';
import type { Core } from '../../core/index.ts';
import { GUEST_DAYS } from '../../core/sweep.ts';
import { msg } from '../../engine/message.ts';
import { refuse, type Result } from '../../engine/result.ts';
import { template } from '../../web/page.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { LOG_DAYS } from './actions.ts';
import { requireAdmin } from './frame.ts';
import { checkCount, invite, withdraw } from './invitations.ts';
import { sitePage } from './site-page.ts';
import { checkText, edited, saveSettings } from './site-settings.ts';

const about = template<{
  name: string;
  contact: string;
  privacy: string[];
  guestDays: number;
  logDays: number;
}>('admin/about');

export function siteRoutes(core: Core): Router {
  const router = Router();

  async function sendBack(res: Response, results: Result<unknown>[]): Promise<void> {
    const refusals = results.filter((result) => !result.ok);
    await renderRefused(res, await sitePage(core, res.req, refusals));
  }

  router.get('/admin', async (req, res) => {
    requireAdmin(req);
    await render(res, await sitePage(core, req));
  });

  router.post('/admin/access', async (req, res) => {
    const admin = requireAdmin(req);
    const { pinned } = core.config;
    const signUp =
      pinned.signUp ??
      (['open', 'invite', 'closed'] as const).find((each) => each === field(req, 'signup'));
    const guests =
      pinned.guests ?? (['on', 'off'] as const).find((each) => each === field(req, 'guests'));
    if (!signUp || !guests)
      return sendBack(res, [
        refuse(msg('Choose one from the list.'), signUp ? 'guests' : 'signup'),
      ]);
    await saveSettings(core, admin, edited(req, { signUp, guests }));
    seeOther(res, '/admin', { saved: 'access' });
  });

  router.post('/admin/about', async (req, res) => {
    const admin = requireAdmin(req);
    const name = checkText('name', field(req, 'name'));
    const contact = checkText('contact', field(req, 'contact'));
    const privacy = checkText('privacy', field(req, 'privacy'));
    if (!name.ok || !contact.ok || !privacy.ok) return sendBack(res, [name, contact, privacy]);
    if (name.value === '') return sendBack(res, [refuse(msg('Give the site a name.'), 'name')]);
    const chosen = { name: name.value, contact: contact.value, privacy: privacy.value };
    await saveSettings(core, admin, edited(req, chosen));
    seeOther(res, '/admin', { saved: 'about' });
  });

  router.post('/admin/invitations', async (req, res) => {
    const admin = requireAdmin(req);
    const note = checkText('note', field(req, 'note'));
    const uses = checkCount('uses', field(req, 'uses'));
    const days = checkCount('days', field(req, 'days'));
    if (!note.ok || !uses.ok || !days.ok) return sendBack(res, [note, uses, days]);
    const made = await invite(core, admin, {
      note: note.value,
      uses: uses.value,
      days: days.value,
    });
    if (made.ok) seeOther(res, '/admin', { made: made.value });
    else await sendBack(res, [made]);
  });

  router.post('/admin/invitations/:token/withdraw', async (req, res) => {
    await withdraw(core, requireAdmin(req), req.params.token);
    seeOther(res, '/admin', { saved: 'withdrawn' });
  });

  // A refused form leaves its address in the address bar.
  for (const form of ['access', 'about', 'invitations']) {
    router.get(`/admin/${form}`, (req, res) => {
      requireAdmin(req);
      seeOther(res, '/admin');
    });
  }

  router.get('/about', (_req, res) => {
    const { name, contact, privacy } = core.site.settings;
    const paragraphs = privacy.split('\n').filter(Boolean);
    const main = about({
      name,
      contact,
      privacy: paragraphs,
      guestDays: GUEST_DAYS,
      logDays: LOG_DAYS,
    });
    return render(res, { title: msg('Contact and privacy'), main });
  });

  return router;
}
