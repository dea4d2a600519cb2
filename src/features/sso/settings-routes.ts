import { Router, type Request, type Response } from 'express';
import { can } from '../../core/identity/can.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { HttpError } from '../../web/http-error.ts';
import { requireUser } from '../../web/identity.ts';
import { renderRefused, seeOther } from '../../web/render.ts';
import { checkCurrentPassword, settingsPage } from '../accounts/index.ts';
import { PASSWORD_ID } from './cards.ts';
import { identityOf, unlink } from './identities.ts';
import type { Provider } from './provider.ts';
import { requireProvider, sendToProvider } from './trip.ts';

const ONLY_WAY_IN = msg('Single sign-on is your only way in, so it can’t be unlinked.');

export function settingsRoutes(core: Core, configured: Provider | null): Router {
  const router = Router();

  /** Returns whether their password was right. If not, they have been answered. */
  async function confirm(req: Request, res: Response, user: User): Promise<boolean> {
    await core.limits.spend('settingsByUser', user.id);
    const allowed = await checkCurrentPassword(req, core, user, PASSWORD_ID);
    if (!allowed.ok) await renderRefused(res, await settingsPage(req, user, allowed));
    return allowed.ok;
  }

  router.post('/settings/link-sso', async (req, res) => {
    const provider = requireProvider(configured);
    const user = requireUser(req, '/settings');
    if (!(await confirm(req, res, user))) return;
    const errand = { next: '/settings', invitation: '', linkIn: req.session?.id };
    // Afresh, or whoever last signed on at this computer would be given the account.
    await sendToProvider(res, provider, errand, true);
  });

  router.post('/settings/unlink-sso', async (req, res) => {
    const provider = requireProvider(configured);
    const user = requireUser(req, '/settings');
    if (!can(user, 'use a password') && (await identityOf(core, provider, user.id)))
      throw new HttpError(403, ONLY_WAY_IN);
    if (!(await confirm(req, res, user))) return;
    await unlink(core, user.id);
    seeOther(res, '/settings', { saved: 'sso' });
  });

  return router;
}
