import type { Request } from 'express';
import { HANDSHAKE_MS } from '../../core/identity/handshakes.ts';
import type { User } from '../../core/identity/user.ts';
import { msg } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { copyable, Form } from '../../web/forms.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { qrCode } from '../../web/qr.ts';
import { siteName } from '../../web/render.ts';
import { AFTER_RESET, requirePassword, SECOND_STEP } from '../accounts/index.ts';
import { appLink } from './authenticator.ts';
import { inGroups } from './codes.ts';
import type { Step } from './steps.ts';

const code = template<{ afterReset: boolean; path: string; field: Part }>('second-step/code');
const ended = template<{ minutes: number; loginPath: string }>('second-step/ended');
const app = template<{ qr: Part; href: string; key: Part; field: Part }>('second-step/app');
const recoveryCodes = template<{ site: string; email: string; codes: string[] }>(
  'second-step/recovery-codes',
);

const CODE_FIELD = { name: 'code', type: 'number', autocomplete: 'one-time-code' } as const;

export function codePage(next: string, refusal?: Refusal, value = ''): Page {
  const field = new Form(refusal && [refusal]).text({
    ...CODE_FIELD,
    label: msg('Code'),
    hint: msg('The 6 digits in your authenticator app, or one of your recovery codes.'),
    value,
    autofocus: true,
  });
  // In the address, `next` outlasts a refusal and a refresh.
  const path = withQuery(SECOND_STEP.path, { next: next === '/' ? undefined : next });
  return {
    title: msg('One more step'),
    main: code({ afterReset: next === AFTER_RESET, path, field }),
  };
}

export function endedPage(next: string): Page {
  const main = ended({ minutes: HANDSHAKE_MS / 60_000, loginPath: withQuery('/login', { next }) });
  return { title: msg('Please log in again'), main };
}

export async function appPage(
  req: Request,
  user: User,
  { secret }: Step,
  refusal?: Refusal,
): Promise<Page> {
  const href = await appLink(secret, siteName(req), requirePassword(user));
  const main = app({
    qr: qrCode(href, msg('A QR code of the key')),
    href,
    key: copyable('key', msg('Or type in this key'), inGroups(secret, 4, ' '), 3),
    field: new Form(refusal && [refusal]).text({ ...CODE_FIELD, label: msg('Code') }),
  });
  return { title: msg('Set up your app'), main };
}

export function recoveryCodesPage(req: Request, user: User, codes: string[]): Page {
  const main = recoveryCodes({ site: siteName(req), email: requirePassword(user), codes });
  return { title: msg('Save your recovery codes'), main };
}
