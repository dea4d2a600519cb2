import { Router, type Request, type Response } from 'express';
import { can } from '../../core/identity/can.ts';
import { checkAccountName, checkName } from '../../core/identity/names.ts';
import type { Subject } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { refuse, type Refusal } from '../../engine/result.ts';
import { absoluteUrl, render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { requireAdmin } from './frame.ts';
import { logPage } from './log-page.ts';
import { Moderation } from './moderation.ts';
import { OPEN } from './reports.ts';
import { requireSubject, userPath } from './subjects.ts';
import { resetLinkPage, userPage } from './user-page.ts';
import { usersPage } from './users-page.ts';

const UNCONFIRMED = msg('Nothing was done. Read this, and press the button if you mean it.');
const SAME_NAME = msg('That is their name already.');
const SENT_BEFORE = msg(
  'No new link was made, because this form was sent before or its page was out of date. A link is shown only once, so ask again if you need one.',
);

export function userRoutes(core: Core): Router {
  const router = Router();
  const forms: string[] = [];

  /** Unless `work` answers or refuses, the admin goes back to the user's page, and is told that it is done. */
  function onForm(
    form: string,
    work: (
      moderation: Moderation,
      req: Request,
      subject: Subject,
      res: Response,
    ) => Promise<Refusal | void>,
  ): void {
    forms.push(form);
    router.post(`/admin/users/:id/${form}`, async (req, res) => {
      const subject = await requireSubject(core, req);
      const moderation = new Moderation(core, requireAdmin(req), subject.id);
      const refusal = await work(moderation, req, subject, res);
      if (refusal) await renderRefused(res, await userPage(core, req, subject, [refusal]));
      else if (!res.headersSent) seeOther(res, userPath(subject.id), { saved: form });
    });
  }

  router.get('/admin/users', async (req, res) => {
    requireAdmin(req);
    await render(res, await usersPage(core, req));
  });

  router.get('/admin/users/:id', async (req, res) => {
    await render(res, await userPage(core, req, await requireSubject(core, req)));
  });

  router.get('/admin/log', async (req, res) => {
    requireAdmin(req);
    await render(res, await logPage(core, req));
  });

  onForm('hide', (moderation) => moderation.setHidden(true));
  onForm('unhide', (moderation) => moderation.setHidden(false));
  onForm('strike', (moderation, req) => moderation.setStruck(field(req, 'game'), true));
  onForm('restore', (moderation, req) => moderation.setStruck(field(req, 'game'), false));
  onForm('dismiss', (moderation, req) => moderation.dismissReports(field(req, 'reported')));
  onForm('suspend', (moderation) => moderation.suspend());
  onForm('unsuspend', (moderation) => moderation.unsuspend());
  onForm('promote', (moderation) => moderation.setRole('admin'));

  onForm('rename', async (moderation, req, subject) => {
    const name = (can(subject, 'give a name') ? checkName : checkAccountName)(field(req, 'name'));
    if (!name.ok) return name;
    // With reports open, "Saved" would pass for having settled them.
    const reported = await core.db.report.count({ where: { userId: subject.id, ...OPEN } });
    if (name.value === subject.name && reported > 0) return refuse(SAME_NAME, 'name');
    return moderation.rename(name.value);
  });

  onForm('demote', async (moderation, req, { id }, res) => {
    if (id !== req.user?.id) return moderation.setRole('player');
    if (field(req, 'confirm') !== 'yes') return refuse(UNCONFIRMED, 'demote');
    await moderation.setRole('player');
    return seeOther(res, '/');
  });

  onForm('delete', async (moderation, req, _subject, res) => {
    if (field(req, 'confirm') !== 'yes') return refuse(UNCONFIRMED, 'delete');
    await moderation.delete();
    return seeOther(res, '/admin/users', { saved: 'delete' });
  });

  // The link is a secret, so it is this request's answer, and never part of an address.
  onForm('reset-link', async (moderation, req, subject, res) => {
    const path = await moderation.resetPath(parseInt(field(req, 'logged')));
    if (!path) return refuse(SENT_BEFORE, 'reset-link');
    return render(res, resetLinkPage(subject, absoluteUrl(req, path)));
  });

  // A refused form leaves its address in the address bar. Other features have forms under this path too.
  router.get('/admin/users/:id/:form', (req, res, next) => {
    if (!forms.includes(req.params.form)) return next();
    requireAdmin(req);
    seeOther(res, userPath(req.params.id));
  });

  return router;
}
