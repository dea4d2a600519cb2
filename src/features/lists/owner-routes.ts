import { Router, type Request, type Response } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg, type Message } from '../../engine/message.ts';
import { refuse } from '../../engine/result.ts';
import { signUpPath } from '../../web/access.ts';
import { sendCsv } from '../../web/csv.ts';
import { beginHandshake, findHandshake } from '../../web/handshakes.ts';
import { HttpError } from '../../web/http-error.ts';
import { playerOf } from '../../web/identity.ts';
import { template, withQuery } from '../../web/page.ts';
import { languageOf, render, renderRefused, seeOther } from '../../web/render.ts';
import { clientAddress, field, localPath, queryField } from '../../web/request.ts';
import { requireOwnList } from './access.ts';
import { blankForm, formPage, readForm, typedFor, typedIn, type Typed } from './form.ts';
import { countLabel, listPage } from './list-page.ts';
import { createList, deleteList, editList, listsOf, LONGEST_TITLE, pathOf } from './lists.ts';
import type { ListContent } from './lists.ts';
import { asCsv, shortened } from './text.ts';

const DRAFT = 'list-draft';
const KEPT = msg('Here are your words. They are not saved yet.');
const NOT_KEPT = msg(
  'Your words are no longer waiting here. If you had not saved them, paste them again.',
);
const CHANGED_MEANWHILE = refuse(
  msg('This list was changed elsewhere after you opened it. Save again to replace that version.'),
);

const shelf = template<{
  lists: { path: string; title: string; opening: string; count: Message }[];
}>('lists/shelf');

/** A newcomer is let through, because they are a step away from being able to. */
function checkMayKeep({ user }: Request): void {
  if (!can(user, 'keep lists') && !can(user, 'sign up'))
    throw new HttpError(403, msg('In a club, it is the leaders who make lists.'));
}

function afterSaving(token: string, next: string): string {
  if (localPath(next) === '/') return pathOf({ token });
  const { pathname, searchParams } = new URL(localPath(next), 'http://local.invalid');
  return withQuery(pathname, { ...Object.fromEntries(searchParams), list: token });
}

/** For making lists, and for whoever made one. */
export function ownerRoutes(core: Core): Router {
  const { limits } = core;
  const router = Router();

  async function keepThroughLogin(res: Response, content: ListContent): Promise<void> {
    const { req } = res;
    await limits.spend('listDraftsByAddress', clientAddress(req));
    await beginHandshake(res, DRAFT, typedFor(content));
    const next = withQuery('/lists/new', { kept: 'yes', next: field(req, 'next') });
    seeOther(res, signUpPath(req, next) ?? withQuery('/login', { next }));
  }

  router.get('/lists', async (req, res) => {
    checkMayKeep(req);
    const own = req.user ? await listsOf(core, req.user.id) : [];
    const lists = own.map((list) => ({
      path: pathOf(list),
      title: list.title,
      opening: list.opening,
      count: countLabel(list.count),
    }));
    await render(res, { title: msg('Your lists'), main: shelf({ lists }) });
  });

  router.get('/lists/new', async (req, res) => {
    checkMayKeep(req);
    const next = queryField(req, 'next');
    if (!queryField(req, 'kept')) return render(res, formPage(req, blankForm(req), { next }));
    const draft = await findHandshake<Typed>(req, DRAFT);
    const notice = draft ? KEPT : NOT_KEPT;
    await render(res, formPage(req, draft?.data ?? blankForm(req), { next, notice }));
  });

  router.post('/lists', async (req, res) => {
    checkMayKeep(req);
    const next = field(req, 'next');
    await limits.spend('listsByUser', req.user?.id ?? clientAddress(req));
    const content = readForm(req);
    if ('refusals' in content)
      return renderRefused(res, formPage(req, typedIn(req), { next }, content));
    if (!can(req.user, 'keep lists')) return keepThroughLogin(res, content);

    const made = await createList(core, playerOf(req).id, content);
    if (!made.ok)
      return renderRefused(res, formPage(req, typedIn(req), { next }, { refusals: [made] }));
    await (await findHandshake(req, DRAFT))?.end();
    seeOther(res, afterSaving(made.value, next));
  });

  router.get('/lists/:token/edit', async (req, res) => {
    const list = await requireOwnList(core, req);
    const [editing, next] = [{ list, edition: list.edition }, queryField(req, 'next')];
    await render(res, formPage(req, typedFor(list), { editing, next }));
  });

  router.post('/lists/:token/edit', async (req, res) => {
    const list = await requireOwnList(core, req);
    await limits.spend('listsByUser', list.ownerId);
    const edition = /^\d{1,9}$/.test(field(req, 'edition')) ? Number(field(req, 'edition')) : 0;
    const next = field(req, 'next');
    const content = readForm(req);
    if ('refusals' in content) {
      const page = formPage(req, typedIn(req), { editing: { list, edition }, next }, content);
      return renderRefused(res, page);
    }
    if (await editList(core, list, edition, content))
      return seeOther(res, afterSaving(list.token, next));

    const editing = { list, edition: list.edition };
    const faults = { refusals: [CHANGED_MEANWHILE] };
    await render(res.status(409), formPage(req, typedIn(req), { editing, next }, faults));
  });

  router.post('/lists/:token/copy', async (req, res) => {
    const list = await requireOwnList(core, req);
    await limits.spend('listsByUser', list.ownerId);
    const title = languageOf(req).text(msg('Copy of {title}', { title: list.title }));
    const content = { ...list, title: shortened(title, LONGEST_TITLE) };
    const made = await createList(core, list.ownerId, content);
    if (!made.ok) return renderRefused(res, await listPage(core, req, list, made.reason));
    seeOther(res, pathOf({ token: made.value }));
  });

  router.get('/lists/:token/export.csv', async (req, res) => {
    const { ownerId, title, entries } = await requireOwnList(core, req);
    await limits.spend('exportsByUser', ownerId);
    sendCsv(res, title, asCsv(entries));
  });

  router.post('/lists/:token/delete', async (req, res) => {
    await deleteList(core, await requireOwnList(core, req));
    seeOther(res, '/lists');
  });

  return router;
}
