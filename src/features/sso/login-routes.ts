import { Router, type Request, type Response } from 'express';
import { whyNoAccount } from '../../core/identity/admission.ts';
import { checkAccountName } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import { isDuplicate } from '../../db/errors.ts';
import { logIn } from '../../web/identity.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import {
  clientAddress,
  detectedTimeZone,
  field,
  localPath,
  queryField,
} from '../../web/request.ts';
import { finishLogin } from '../accounts/index.ts';
import { SsoFailure } from './failure.ts';
import { admitPerson, link, returnerFor } from './identities.ts';
import { newcomerPage, noAccountPage } from './pages.ts';
import type { Person } from './person.ts';
import type { Provider } from './provider.ts';
import { issueTicket, requireTicket, type Errand } from './tickets.ts';
import { CALLBACK, logFailure, orExplain, requireProvider, sendToProvider } from './trip.ts';

/** All that can be offered when the ticket that knew the errand has gone. */
const UNKNOWN: Errand = { next: '/', invitation: '' };

interface Arrived {
  person: Person;
  errand: Errand;
}

export function loginRoutes(core: Core, configured: Provider | null): Router {
  const router = Router();

  /** Returns whether they have an account, and so have been answered. */
  async function welcomeBack(res: Response, { person, errand }: Arrived): Promise<boolean> {
    const returner = await returnerFor(core, person);
    if (!returner) return false;
    if (returner.userId === res.req.user?.id) seeOther(res, errand.next);
    else await finishLogin(res, core, returner, errand.next);
    return true;
  }

  /** Returns whether the sign-up rule keeps them out, and so they have been answered. */
  async function turnAway(res: Response, arrived: Arrived): Promise<boolean> {
    const reason = await whyNoAccount(core, arrived.errand.invitation);
    if (!reason) return false;
    logFailure(res, 'no account', reason.english);
    await render(res.status(403), noAccountPage(res.req, arrived, reason));
    return true;
  }

  router.post('/sso', async (req, res) => {
    const next = localPath(field(req, 'next'));
    const errand = { next, invitation: field(req, 'invitation').trim() };
    await sendToProvider(res, requireProvider(configured), errand, field(req, 'afresh') !== '');
  });

  // A refused form leaves its address in the address bar.
  router.get('/sso', (_req, res) => seeOther(res, '/login'));

  router.get(CALLBACK, async (req, res) => {
    const provider = requireProvider(configured);
    const state = queryField(req, 'state');
    await orExplain(res, UNKNOWN, async () => {
      const ticket = await requireTicket(req, 'away', state);
      const { errand, checks } = ticket.data;
      await orExplain(res, errand, async () => {
        if (!(await ticket.end())) throw new SsoFailure('lapsed', 'the answer came twice');
        const answer = new URLSearchParams(req.query as Record<string, string>);
        if (errand.linkIn) {
          if (!req.user || req.session?.id !== errand.linkIn) throw new SsoFailure('another login');
          const login = { userId: req.user.id, sessionId: errand.linkIn };
          await link(core, login, await provider.identify(answer, state, checks));
          return seeOther(res, '/settings', { saved: 'sso' });
        }
        const arrived = { errand, person: await provider.identify(answer, state, checks) };
        if ((await welcomeBack(res, arrived)) || (await turnAway(res, arrived))) return;
        seeOther(res, `/sso/new/${await issueTicket(res, 'new', arrived)}`);
      });
    });
  });

  /** Runs a step for someone whom the provider knows, and who may make an account. */
  async function withNewcomer(
    req: Request<{ ticket: string }>,
    res: Response,
    step: (arrived: Arrived) => Promise<void>,
  ): Promise<void> {
    requireProvider(configured);
    await orExplain(res, UNKNOWN, async () => {
      const ticket = await requireTicket(req, 'new', req.params.ticket);
      const { person, errand } = ticket.data;
      await orExplain(res, errand, async () => {
        // A double tap, Back or another tab. A ticket only ever makes an account, and never opens one.
        const made = await returnerFor(core, person);
        if (made && made.userId === req.user?.id) return seeOther(res, errand.next);
        if (made) throw new SsoFailure('made already');
        if (!(await turnAway(res, ticket.data))) await step(ticket.data);
      });
    });
  }

  router.get('/sso/new/:ticket', (req, res) =>
    withNewcomer(req, res, (arrived) => render(res, newcomerPage(req, arrived))),
  );

  router.post('/sso/new/:ticket', (req, res) =>
    withNewcomer(req, res, async (arrived) => {
      const { person, errand } = arrived;
      const name = checkAccountName(field(req, 'name'));
      if (!name.ok) return renderRefused(res, newcomerPage(req, arrived, name));
      const admission = await admitPerson(core, person, clientAddress(req), errand.invitation);
      const newcomer = {
        admission,
        details: { name: name.value },
        timeZone: detectedTimeZone(req),
      };
      await logIn(res, core, newcomer).catch((error: unknown) => {
        throw isDuplicate(error) ? new SsoFailure('made already') : error;
      });
      seeOther(res, errand.next);
    }),
  );

  return router;
}
