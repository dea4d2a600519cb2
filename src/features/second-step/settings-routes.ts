import { Router, type Request, type Response } from 'express';
import type { Handshake } from '../../core/identity/handshakes.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { refuse } from '../../engine/result.ts';
import { beginHandshake, findHandshake } from '../../web/handshakes.ts';
import { requireUser } from '../../web/identity.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { checkCurrentPassword, settingsPage } from '../accounts/index.ts';
import { PASSWORD_IDS } from './cards.ts';
import { appPage, recoveryCodesPage } from './pages.ts';
import { issueRecoveryCodes, offerKey, stepOf, turnOff, turnOn } from './steps.ts';

const APP = '/settings/second-step/app';
const CODES = '/settings/second-step/codes';
const OFF = '/settings/second-step/off';

/** A session alone is shown no key and no codes. This handshake says that it has just given the password. */
const PURPOSE = 'second-step-setup';

const WRONG = refuse(
  msg(
    'That code isn’t right. Check that your app has the key on this page and that your phone’s clock is right, then enter the 6 digits that it shows.',
  ),
  'code',
);

async function permitOf(req: Request, user: User): Promise<Handshake<object> | null> {
  const permit = await findHandshake<object>(req, PURPOSE);
  return permit?.userId === user.id ? permit : null;
}

export function settingsRoutes(core: Core): Router {
  const { db, limits } = core;
  const router = Router();

  /** One of the forms on the settings page, which all ask for the password. */
  function form(
    path: string,
    id: string,
    save: (res: Response, user: User) => Promise<void>,
  ): void {
    router.post(path, async (req, res) => {
      const user = requireUser(req, '/settings');
      await limits.spend('settingsByUser', user.id);
      const allowed = await checkCurrentPassword(req, core, user, id);
      if (allowed.ok) await save(res, user);
      else await renderRefused(res, await settingsPage(req, user, allowed));
    });
  }

  form('/settings/second-step', PASSWORD_IDS.on, async (res, user) => {
    // Going back and starting again keeps the key, which may be in the app already.
    const begun = (await permitOf(res.req, user)) && (await stepOf(db, user.id));
    await beginHandshake(res, PURPOSE, {}, user.id);
    if (!begun) await offerKey(core, user.id);
    seeOther(res, APP);
  });

  router.get(APP, async (req, res) => {
    const user = requireUser(req, '/settings');
    const step = await stepOf(db, user.id);
    if (step?.confirmed) seeOther(res, '/settings', { saved: 'second-step-on' });
    else if (step && (await permitOf(req, user))) await render(res, await appPage(req, user, step));
    else seeOther(res, '/settings', { saved: 'second-step-late' });
  });

  router.post(APP, async (req, res) => {
    const user = requireUser(req, '/settings');
    await limits.spend('settingsByUser', user.id);
    const step = await stepOf(db, user.id);
    if (!step || !req.session || !(await permitOf(req, user))) return seeOther(res, APP);
    if (step.confirmed || (await turnOn(core, step, field(req, 'code'), req.session)))
      seeOther(res, CODES);
    else await renderRefused(res, await appPage(req, user, step, WRONG));
  });

  form(CODES, PASSWORD_IDS.codes, async (res, user) => {
    await beginHandshake(res, PURPOSE, {}, user.id);
    await db.recoveryCode.deleteMany({ where: { userId: user.id } });
    seeOther(res, CODES);
  });

  // The codes are made as they are shown. So they are never stored readable, and a form that is sent
  // twice does not leave them in the answer that the browser drops.
  router.get(CODES, async (req, res) => {
    const user = requireUser(req, '/settings');
    if (!(await stepOf(db, user.id))?.confirmed) return seeOther(res, '/settings');
    const permit = await permitOf(req, user);
    const codes = (await permit?.end()) && (await issueRecoveryCodes(core, user.id));
    if (codes) await render(res, recoveryCodesPage(req, user, codes));
    else seeOther(res, '/settings', { saved: 'second-step-codes' });
  });

  form(OFF, PASSWORD_IDS.off, async (res, user) => {
    await turnOff(core, user.id);
    seeOther(res, '/settings', { saved: 'second-step-off' });
  });

  // A refused form leaves its address in the address bar.
  router.get(OFF, (_req, res) => seeOther(res, '/settings'));

  return router;
}
