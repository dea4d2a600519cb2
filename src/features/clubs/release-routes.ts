// The member's side of a release link. Opening it does not use it up, since mail scanners open links too.
import { Router, type Request } from 'express';
import { admit, vouchFor, whyNoAccount, type Admission } from '../../core/identity/admission.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { logIn } from '../../web/identity.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { clientAddress } from '../../web/request.ts';
import { signUpFields, withSignUpFields } from '../accounts/index.ts';
import { done } from './notices.ts';
import { release, requireRelease, type Release } from './releases.ts';

const form = template<{ name: string; path: string; fields: Part[] }>('clubs/release');

function releasePage(req: Request, { name }: Release, refusals: Refusal[] = []): Page {
  const main = form({ name, path: req.path, fields: signUpFields(req, refusals, name) });
  return { title: msg('An account of your own'), main, unlisted: true };
}

export function releaseRoutes(core: Core): Router {
  const router = Router();

  async function admissionFor(req: Request, { vouched }: Release): Promise<Admission> {
    if (!vouched) return admit(core, 'account', clientAddress(req));
    await core.limits.spend('signUpsByAddress', clientAddress(req));
    return vouchFor('account');
  }

  router.get('/release/:token', async (req, res) => {
    const found = await requireRelease(core, core.db, req.params.token);
    const reason = found.vouched ? null : await whyNoAccount(core);
    if (reason) throw new NotAllowed(reason);
    await render(res, releasePage(req, found));
  });

  router.post('/release/:token', async (req, res) => {
    const { token } = req.params;
    const found = await requireRelease(core, core.db, token);
    const [{ userId }, admission] = [found, await admissionFor(req, found)];
    const refusals = await withSignUpFields(req, core, (details) =>
      release(core, { userId, token }, admission, details),
    );
    if (refusals.length > 0) return renderRefused(res, releasePage(req, found, refusals));
    await logIn(res, core, { userId });
    seeOther(res, '/clubs', done('released'));
  });

  return router;
}
