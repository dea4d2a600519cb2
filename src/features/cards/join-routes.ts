import { Router, type Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { shownName } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import { msg, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { logIn } from '../../web/identity.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { clientAddress, field, localPath, queryField } from '../../web/request.ts';
import { holderOf } from './cards.ts';

const join = template<{
  /** Who is logged in here now, unless that is a guest. */
  loggedInAs: Name | null;
  isGuest: boolean;
  next: string;
  hidden: HiddenField[];
  code: Part;
  loginPath: string;
}>('cards/join');

function joinPage(req: Request, next: string, refusals: Refusal[] = []): Page {
  const { user } = req;
  const main = join({
    loggedInAs: user && can(user, 'log out') ? shownName(user.name) : null,
    isGuest: user !== undefined && can(user, 'sign up'),
    next,
    hidden: hiddenFields({ next }),
    code: new Form(refusals).text({
      name: 'code',
      type: 'code',
      label: msg('Your code'),
      hint: msg('Capitals, spaces and dashes don’t matter.'),
      value: field(req, 'code'),
    }),
    loginPath: withQuery('/login', { next: next === '/' ? undefined : next }),
  });
  return { title: msg('Come and play'), main };
}

export function joinRoutes(core: Core): Router {
  const router = Router();

  router.get('/join', (req, res) => render(res, joinPage(req, localPath(queryField(req, 'next')))));

  router.post('/join', async (req, res) => {
    const next = localPath(field(req, 'next'));
    const holder = await holderOf(core, field(req, 'code'), clientAddress(req));
    if (!holder.ok) return renderRefused(res, joinPage(req, next, [holder]));
    await logIn(res, core, holder.value);
    seeOther(res, next);
  });

  return router;
}
