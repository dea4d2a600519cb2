import { Router, type Request, type Response } from 'express';
import { knownTimeZone } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { checkAccountName, checkName } from '../../core/identity/names.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import { rename, savePreferences } from '../../core/identity/preferences.ts';
import { PICTURES, THEMES, type User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { HttpError } from '../../web/http-error.ts';
import { logIn, logOut, requireUser } from '../../web/identity.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field, localPath } from '../../web/request.ts';
import { changeEmail, changePassword, logOutEverywhere } from './accounts.ts';
import { checkCurrentPassword } from './current-password.ts';
import { confirmDeletion, DELETION_IDS } from './deletion.ts';
import { currentPasswordId, settingsPage } from './settings-page.ts';

type Save = (req: Request, user: User, res: Response) => Promise<Result<unknown>>;

const picturesIn = (req: Request): string | undefined =>
  PICTURES.find((known) => known === field(req, 'pictures'));
const NO_SUCH_PICTURES = refuse(msg('Choose the pictures from the list.'), 'pictures');
const FOR_LEADERS = msg('Your club’s leaders look after that. Ask one of them.');

export function settingsRoutes(core: Core): Router {
  const { removal, limits } = core;
  const router = Router();

  /** One of the page's forms. */
  function form(name: string, save: Save): void {
    router.post(`/settings/${name}`, async (req, res) => {
      const user = requireUser(req, '/settings');
      await limits.spend('settingsByUser', user.id);
      const result = await save(req, user, res);
      if (result.ok) seeOther(res, '/settings', { saved: name });
      else await renderRefused(res, await settingsPage(req, user, result));
    });
  }

  router.get('/settings', async (req, res) =>
    render(res, await settingsPage(req, requireUser(req))),
  );

  form('name', async (req, user) => {
    if (!can(user, 'manage themselves')) throw new HttpError(403, FOR_LEADERS);
    const name = (can(user, 'give a name') ? checkName : checkAccountName)(field(req, 'name'));
    if (name.ok) await rename(core, user.id, name.value);
    return name;
  });

  form('preferences', async (req, user) => {
    const theme = THEMES.find((known) => known === field(req, 'theme'));
    const timeZone = knownTimeZone(field(req, 'timeZone'));
    if (!theme) return refuse(msg('Choose a theme from the list.'), 'theme');
    if (!timeZone) return refuse(msg('Choose a time zone from the list.'), 'timeZone');
    // The form was released without this field, so leaving it out changes nothing.
    const pictures = picturesIn(req);
    if (!pictures && field(req, 'pictures') !== '') return NO_SUCH_PICTURES;
    const listed = can(user, 'be ranked') ? field(req, 'listed') !== '' : undefined;
    await savePreferences(core, user.id, { theme, pictures, timeZone, listed });
    return ok(null);
  });

  // The switch on a game's page.
  router.post('/settings/pictures', async (req, res) => {
    const next = localPath(field(req, 'next'));
    const user = requireUser(req, next);
    await limits.spend('settingsByUser', user.id);
    const pictures = picturesIn(req);
    if (!pictures) return renderRefused(res, await settingsPage(req, user, NO_SUCH_PICTURES));
    await savePreferences(core, user.id, { pictures });
    seeOther(res, next);
  });

  form('email', async (req, user) => {
    const allowed = await checkCurrentPassword(req, core, user, currentPasswordId('email'));
    return allowed.ok ? changeEmail(core, user.id, field(req, 'email')) : allowed;
  });

  form('password', async (req, user, res) => {
    const allowed = await checkCurrentPassword(req, core, user, currentPasswordId('password'));
    if (!allowed.ok) return allowed;
    const changed = await changePassword(core, user.id, field(req, 'password'));
    if (changed.ok) await logIn(res, core, { userId: user.id });
    return changed;
  });

  router.post('/settings/logout-everywhere', async (req, res) => {
    await logOutEverywhere(core, requireUser(req, '/settings').id);
    await logOut(res, core);
    seeOther(res, '/login');
  });

  router.post('/settings/delete', async (req, res) => {
    const user = requireUser(req, '/settings');
    if (!can(user, 'manage themselves')) throw new HttpError(403, FOR_LEADERS);
    const allowed = await confirmDeletion(req, core, user);
    if (!allowed.ok) return renderRefused(res, await settingsPage(req, user, allowed));
    try {
      // A guest confirms nothing, so one who has signed up meanwhile must ask again.
      if (!(await removal.remove(user.id, { kind: user.kind })))
        throw new HttpError(409, msg('Your account has just changed, so nothing was deleted.'));
    } catch (error) {
      if (!(error instanceof NotAllowed)) throw error;
      const lastAdmin = refuse(error.reason, DELETION_IDS.form);
      return render(res.status(403), await settingsPage(req, user, lastAdmin));
    }
    await logOut(res, core);
    seeOther(res, '/', { deleted: 1 });
  });

  // A refused form leaves its address in the address bar.
  router.get('/settings/:form', (_req, res) => seeOther(res, '/settings'));

  return router;
}
