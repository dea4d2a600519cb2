import { Router, type Request } from 'express';
import { vouchFor } from '../../core/identity/admission.ts';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { HttpError } from '../../web/http-error.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { signUp, signUpFields } from '../accounts/index.ts';
import { claimLink, LINK_LAPSED, linkWorks, spendLink } from './first-admin.ts';

const firstAdmin = template<{
  path: string;
  /** Null if a new account is to be made, from the fields. */
  name: string | null;
  fields: Part[];
  loginPath: string | null;
}>('admin/first-admin');

function firstAdminPage(req: Request, refusals: Refusal[] = []): Page {
  const { path, user } = req;
  const name = user && can(user, 'be an admin') ? user.name : null;
  const main = firstAdmin({
    path,
    name,
    fields: name === null ? signUpFields(req, refusals) : [],
    loginPath: can(user, 'sign up') ? withQuery('/login', { next: path }) : null,
  });
  return { title: msg('Become the admin'), unlisted: true, main };
}

export function firstAdminRoutes(core: Core): Router {
  const router = Router();

  async function requireLink(token: string): Promise<void> {
    if (!(await linkWorks(core, core.db, token))) throw new HttpError(410, LINK_LAPSED);
  }

  // Opening the link does not use it up, since a log viewer may open it to show a preview.
  router.get('/first-admin/:token', async (req, res) => {
    if (can(req.user, 'administer')) return seeOther(res, '/admin');
    await requireLink(req.params.token);
    await render(res, firstAdminPage(req));
  });

  router.post('/first-admin/:token', async (req, res) => {
    const { user, params } = req;
    if (can(user, 'administer')) return seeOther(res, '/admin');
    await requireLink(params.token);
    if (user && can(user, 'be an admin')) {
      await claimLink(core, params.token, user.id);
    } else {
      const admission = vouchFor('account', (tx, id) => spendLink(core, tx, params.token, id));
      const refusals = await signUp(res, core, admission);
      if (refusals.length > 0) return renderRefused(res, firstAdminPage(req, refusals));
    }
    seeOther(res, '/admin', { saved: 'admin' });
  });

  return router;
}
