// What logging in and linking share: the trip to the provider, and the answer to a failure.
import type { Response } from 'express';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import { newSecret } from '../../db/ids.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { absoluteUrl, render } from '../../web/render.ts';
import { clientAddress } from '../../web/request.ts';
import { FAILURES, SsoFailure } from './failure.ts';
import { failurePage, leavingPage } from './pages.ts';
import type { Provider } from './provider.ts';
import { issueTicket, type Errand } from './tickets.ts';

export const CALLBACK = '/sso/callback';

export function requireProvider(provider: Provider | null): Provider {
  if (!provider) throw noSuchPage();
  return provider;
}

/** Only a fault of the site or the provider is a warning, which the health page shows. */
export function logFailure(res: Response, failure: string, detail?: string): void {
  const { log } = res.req.app.locals.core;
  const facts = { requestId: res.getHeader('X-Request-Id'), failure, detail };
  if (failure === 'unreachable' || failure === 'unverified')
    log.warn(facts, 'A single sign-on failed');
  else log.info(facts, 'A single sign-on was not completed');
}

/** Runs a step. If it fails, the page offers to take up the same errand again. */
export async function orExplain(
  res: Response,
  errand: Errand,
  step: () => Promise<void>,
): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (error instanceof NotAllowed) {
      logFailure(res, 'not allowed', error.message);
      return render(res.status(403), failurePage(res.req, errand, error.reason, true));
    }
    if (!(error instanceof SsoFailure)) throw error;
    logFailure(res, error.kind, error.detail);
    const { status, reason } = FAILURES[error.kind];
    await render(res.status(status), failurePage(res.req, errand, reason, false));
  }
}

/**
 * Answers a form with a page that moves on by itself. A redirect would break `form-action 'self'`, and
 * naming the provider there is not enough: browsers apply it to the provider's own redirects too.
 */
export async function sendToProvider(
  res: Response,
  provider: Provider,
  errand: Errand,
  afresh: boolean,
): Promise<void> {
  const { req } = res;
  await req.app.locals.core.limits.spend('signOnsByAddress', clientAddress(req));
  const redirectUri = absoluteUrl(req, CALLBACK);
  const checks = { verifier: newSecret(), nonce: newSecret(), redirectUri };
  await orExplain(res, errand, async () => {
    const state = await issueTicket(res, 'away', { errand, checks });
    const address = await provider.addressFor(state, checks, afresh);
    await render(res.set('Refresh', `0; url=${address}`), leavingPage(provider.host, address));
  });
}
