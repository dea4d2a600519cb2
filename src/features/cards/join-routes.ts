import { Router, type Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { GUEST_NAME, shownName } from '../../core/identity/names.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { msg, type Name } from '../../engine/message.ts';
import { refuse, type Refusal } from '../../engine/result.ts';
import { isKeptOut } from '../../web/access.ts';
import type { Claim } from '../../web/feature.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { logIn, logOut } from '../../web/identity.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { clientAddress, field, localPath, queryField } from '../../web/request.ts';
import { holderOf, NO_SUCH_CODE } from './cards.ts';
import { readAnyCode, SHORT_LENGTH } from './codes.ts';
import { guess } from './guesses.ts';

const NO_SUCH_ROOM = msg('No open room has that code. Check it against the big screen.');

const join = template<{
  /** Who is logged in here now, unless that is a guest. */
  loggedInAs: Name | null;
  isGuest: boolean;
  next: string;
  hidden: HiddenField[];
  code: Part;
  name: Part | null;
  loginPath: string;
}>('cards/join');

function joinPage(req: Request, next: string, refusals: Refusal[] = []): Page {
  const { user } = req;
  const isNextPlayer = queryField(req, 'ready') !== '';
  const asksName = can(user, 'give a name') && !isKeptOut(req) && !isNextPlayer;
  const name = new Form().text({
    name: 'name',
    label: msg('Your name'),
    hint: msg('For a party room. A login card needs none.'),
    autocomplete: 'nickname',
    optional: true,
    value: field(req, 'name') || (user?.name === GUEST_NAME ? '' : user?.name),
  });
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
      autofocus: isNextPlayer,
    }),
    name: asksName ? name : null,
    loginPath: withQuery('/login', { next: next === '/' ? undefined : next }),
  });
  return { title: msg('Come and play'), main };
}

async function claimOn(req: Request, code: string): Promise<Claim | null> {
  for (const feature of req.app.locals.features) {
    const claim = await feature.claimCode?.(req, code);
    if (claim) return claim;
  }
  return null;
}

export function joinRoutes(core: Core): Router {
  const router = Router();

  async function cardWith(code: string, next: string): Promise<Claim | null> {
    const holder = await holderOf(core, code);
    if (!holder) return null;
    return async (res) => {
      try {
        await logIn(res, core, holder);
        seeOther(res, next);
      } catch (error) {
        if (!(error instanceof NotAllowed)) throw error;
        await render(res.status(403), joinPage(res.req, next, [refuse(error.reason, 'code')]));
      }
    };
  }

  router.get('/join', (req, res) => render(res, joinPage(req, localPath(queryField(req, 'next')))));

  router.post('/join', async (req, res) => {
    const [typed, next] = [field(req, 'code'), localPath(field(req, 'next'))];
    const code = readAnyCode(typed);
    if (!code.ok) return renderRefused(res, joinPage(req, next, [code]));

    const find = async (): Promise<Claim | null> =>
      (await claimOn(req, code.value)) ?? cardWith(code.value, next);
    const isShort = code.value.length === SHORT_LENGTH;
    const limit = isShort ? 'wrongRoomCodesByAddress' : 'wrongCardsByAddress';
    const tried = await guess(core, clientAddress(req), find, limit);
    if (!('slowed' in tried)) return tried.found(res);
    const page = joinPage(req, next, [refuse(isShort ? NO_SUCH_ROOM : NO_SUCH_CODE, 'code')]);
    if (tried.slowed) await render(res.status(429).set('Retry-After', '1'), page);
    else await renderRefused(res, page);
  });

  router.post('/next-player', async (req, res) => {
    if (can(req.user, 'log out')) await logOut(res, core);
    seeOther(res, '/join', { ready: 1 });
  });

  return router;
}
