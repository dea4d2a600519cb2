import { Router, type Request, type Response } from 'express';
import { can } from '../../core/identity/can.ts';
import { checkAccountName } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import { digest, newId } from '../../db/ids.ts';
import { msg } from '../../engine/message.ts';
import { at, refuse } from '../../engine/result.ts';
import { HttpError } from '../../web/http-error.ts';
import { sessionToken } from '../../web/middleware/sessions.ts';
import { template } from '../../web/page.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import {
  act,
  adminPage,
  loadSubject,
  logAction,
  requireAdmin,
  requireSubject,
  userPath,
  usersPage,
} from '../admin/index.ts';
import { MEMBER_NAME } from './admin-parts.ts';
import { addMember, blankCard, giveCard } from './cards.ts';
import { sheetPart } from './sheet-part.ts';
import { Sheet, SHEET_MINUTES } from './sheets.ts';

const gone = template<{ minutes: number }>('cards/gone');

export function adminRoutes(core: Core): Router {
  const router = Router();

  const sheetCalled = (req: Request, id: string): Sheet =>
    new Sheet(core, id, sessionToken(req) ?? '');

  /** One form, sent twice about one person, leads to one sheet. */
  const sheetFor = (req: Request, person: string): Sheet =>
    sheetCalled(req, digest(`${field(req, 'ticket') || newId()} ${person}`).slice(0, 16));

  const show = (res: Response, { id }: Sheet): void => seeOther(res, `/admin/cards/${id}`);

  router.post('/admin/members', async (req, res) => {
    const admin = requireAdmin(req);
    const name = checkAccountName(field(req, 'name'));
    if (!name.ok)
      return renderRefused(res, await usersPage(core, req, [refuse(name.reason, MEMBER_NAME)]));

    const [sheet, blank] = [sheetFor(req, name.value), await blankCard(core)];
    await act(core, admin, null, async (tx) => {
      if (await sheet.isMade(tx)) return null;
      const card = await addMember(core, tx, { name: name.value }, blank);
      await sheet.keep(tx, admin.id, [card]);
      // Logged here, since `act` could not be told of a subject who did not exist yet.
      const what = msg('Added {name}, with a login card.', { name: name.value });
      await logAction(core, tx, admin, what, card.userId);
      return null;
    });
    show(res, sheet);
  });

  router.post('/admin/users/:id/card', async (req, res) => {
    const [admin, subject] = [requireAdmin(req), await requireSubject(core, req)];
    if (!can(subject, 'hold a card'))
      throw new HttpError(403, msg('Only someone who was added without e-mail has a login card.'));

    const [sheet, blank] = [sheetFor(req, subject.id), await blankCard(core)];
    await act(core, admin, subject.id, async (tx) => {
      if (await sheet.isMade(tx)) return null;
      const { id, name } = await loadSubject(tx, subject.id);
      await sheet.keep(tx, admin.id, [await giveCard(core, tx, id, blank)]);
      return msg('Made a new login card for {name}.', { name });
    });
    show(res, sheet);
  });

  router.get('/admin/cards/:id', async (req, res) => {
    requireAdmin(req);
    const cards = await sheetCalled(req, req.params.id).cards();
    if (cards.length === 0) {
      const body = gone({ minutes: SHEET_MINUTES });
      return render(res.status(410), adminPage('/admin/users', msg('Login card'), body));
    }
    const { userId, name } = at(cards, 0);
    const body = sheetPart(req, cards, [
      { label: msg('Add someone else'), path: `/admin/users#${MEMBER_NAME}` },
      { label: msg('About {name}', { name }), path: userPath(userId) },
    ]);
    await render(res, adminPage('/admin/users', msg('Login card'), body));
  });

  // A refused form leaves its address in the address bar.
  router.get('/admin/members', (req, res) => {
    requireAdmin(req);
    seeOther(res, '/admin/users');
  });

  router.get('/admin/users/:id/card', async (req, res) => {
    seeOther(res, userPath((await requireSubject(core, req)).id));
  });

  return router;
}
