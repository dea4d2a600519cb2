import { Router, type Request, type Response } from 'express';
import { ok, refuse, type Refusal, type Result } from '../../engine/result.ts';
import { THEMES, type User } from '../../services/accounts/user.ts';
import { TIME_ZONES } from '../../services/calendar.ts';
import type { Services } from '../../services/index.ts';
import { HttpError } from '../http-error.ts';
import { logIn, logOut, requireUser } from '../identity.ts';
import { throttlePasswords } from '../password-throttle.ts';
import { render, renderRefused, seeOther } from '../render.ts';
import { field, queryField, timeZoneOf } from '../request.ts';

const CONFIRMATIONS = new Map([
  ['name', 'Your name is saved.'],
  ['preferences', 'Your preferences are saved.'],
  ['email', 'Your e-mail address is changed.'],
  ['password', 'Your password is changed, and your other logins have ended.'],
]);

function pageLocals(req: Request, user: User): object {
  const timeZone = timeZoneOf(req);
  const zones = [...new Set([timeZone, ...TIME_ZONES])].sort();
  return {
    values: {
      name: user.name,
      email: user.email,
      theme: user.theme,
      timeZone,
      ...(req.body as object),
    },
    themes: THEMES.map((value) => ({
      value,
      label: { system: 'Match my device', light: 'Light', dark: 'Dark' }[value],
    })),
    zones: zones.map((value) => ({ value, label: value.replaceAll('_', ' ') })),
    confirmation: CONFIRMATIONS.get(queryField(req, 'saved')),
  };
}

export function settingsRoutes(services: Services): Router {
  const { accounts, sessions, details, preferences, removal, limits } = services;
  const router = Router();

  const refuseWith = (req: Request, res: Response, user: User, refusal: Refusal): Promise<void> =>
    renderRefused(res, 'settings', [refusal], pageLocals(req, user));

  /** One of the page's forms. */
  function form(
    name: string,
    save: (req: Request, user: User, res: Response) => Promise<Result<null>>,
  ): void {
    router.post(`/settings/${name}`, async (req, res) => {
      const user = requireUser(req, '/settings');
      await limits.spend('settingsByUser', user.id);
      const result = await save(req, user, res);
      if (result.ok) seeOther(res, '/settings', { saved: name });
      else await refuseWith(req, res, user, result);
    });
  }

  /** Three forms have a field called `current`, so a refusal names it by its id. */
  async function checkCurrent(req: Request, { email }: User, id: string): Promise<Result<null>> {
    if (!email)
      throw new HttpError(403, 'A guest has no e-mail address or password. Sign up first.');
    const right = await throttlePasswords(req, limits, email, () =>
      accounts.authenticate(email, field(req, 'current')),
    );
    return right ? ok(null) : refuse('That isn’t your current password.', id);
  }

  router.get('/settings', (req, res) => render(res, 'settings', pageLocals(req, requireUser(req))));

  form('name', (req, user) => details.rename(user.id, field(req, 'name')));

  form('preferences', (req, user) =>
    preferences.save(user, {
      theme: field(req, 'theme'),
      timeZone: field(req, 'timeZone'),
      listed: !user.email || field(req, 'listed') !== '',
    }),
  );

  form('email', async (req, user) => {
    const allowed = await checkCurrent(req, user, 'current-for-email');
    return allowed.ok ? details.changeEmail(user.id, field(req, 'email')) : allowed;
  });

  form('password', async (req, user, res) => {
    const allowed = await checkCurrent(req, user, 'current-for-password');
    const changed = allowed.ok
      ? await details.changePassword(user.id, field(req, 'password'))
      : allowed;
    if (changed.ok) await logIn(res, services, user.id);
    return changed;
  });

  router.post('/settings/logout-everywhere', async (req, res) => {
    await sessions.endAll(requireUser(req, '/settings').id);
    await logOut(res, services);
    seeOther(res, '/login');
  });

  router.post('/settings/delete', async (req, res) => {
    const user = requireUser(req, '/settings');
    const allowed = user.email ? await checkCurrent(req, user, 'current-for-delete') : ok(null);
    if (!allowed.ok) return refuseWith(req, res, user, allowed);
    // A guest gives no password, so one who has signed up meanwhile must ask again.
    if (!(await removal.remove(user.id, { email: user.email })))
      throw new HttpError(409, 'Your account has just changed, so nothing was deleted.');
    await logOut(res, services);
    seeOther(res, '/', { deleted: 1 });
  });

  // A refused form leaves its address in the address bar.
  router.get('/settings/:form', (_req, res) => seeOther(res, '/settings'));

  return router;
}
