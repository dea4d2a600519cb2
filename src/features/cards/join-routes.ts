import { Router, type Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { shownName } from '../../core/identity/names.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { msg, type Name } from '../../engine/message.ts';
import { refuse, type Refusal } from '../../engine/result.ts';
import type { Claim } from '../../web/feature.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { logIn, logOut } from '../../web/identity.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { clientAddress, field, localPath, queryField } from '../../web/request.ts';
import { holderOf, NO_SUCH_CODE } from './cards.ts';
import { readCharacters, readCode } from './codes.ts';
import { guess } from './guesses.ts';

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
      autofocus: queryField(req, 'ready') !== '',
    }),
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
    const code = readCode(typed);
    if (!code.ok) {
      // What could be on no card is no guess at one, but it may be a shorter code of another kind.
      const short = readCharacters(typed);
      const claim = short.ok ? await claimOn(req, short.value) : null;
      return claim ? claim(res) : renderRefused(res, joinPage(req, next, [code]));
    }

    const find = async (): Promise<Claim | null> =>
      (await claimOn(req, code.value)) ?? cardWith(code.value, next);
    const tried = await guess(core, clientAddress(req), find);
    if (!('slowed' in tried)) return tried.found(res);
    const page = joinPage(req, next, [refuse(NO_SUCH_CODE, 'code')]);
    if (tried.slowed) await render(res.status(429).set('Retry-After', '1'), page);
    else await renderRefused(res, page);
  });

  router.post('/next-player', async (req, res) => {
    if (can(req.user, 'log out')) await logOut(res, core);
    seeOther(res, '/join', { ready: 1 });
  });

  return router;
}
