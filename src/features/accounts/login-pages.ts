import type { Request } from 'express';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { signUpPath } from '../../web/access.ts';
import type { Door } from '../../web/feature.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { siteName } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { emailField, newPasswordField, PASSWORD_FIELD } from './fields.ts';
import { RESET_MINUTES } from './resets.ts';
import { signUpFields } from './sign-up.ts';

interface DoorModel {
  /** Whether there are a guest's games to bring along. */
  hasGames: boolean;
  hidden: HiddenField[];
  fields: Part[];
  otherWays: Part[];
}

/** `no mail` is for a site that sends none. */
export type ResetStage = 'ask' | 'sent' | 'no mail';

const signUp = template<DoorModel & { loginPath: string }>('accounts/signup');
const noSignUp = template<{ reason: Message; loginPath: string }>('accounts/no-signup');
const login = template<
  DoorModel & { signUpPath: string | null; byInvitation: boolean; site: string }
>('accounts/login');
const forgot = template<{ stage: ResetStage; expired: boolean; minutes: number; email: Part }>(
  'accounts/forgot-password',
);
const reset = template<{ token: string; password: Part }>('accounts/reset-password');

function otherWays(req: Request, door: Door): Part[] {
  return req.app.locals.features.flatMap((feature) => feature.wayIn?.(req, door) ?? []);
}

export function signUpPage(req: Request, door: Door, refusals: Refusal[] = []): Page {
  const main = signUp({
    hasGames: !!req.user,
    hidden: hiddenFields({
      next: door.next,
      ...(door.invitation && { invitation: door.invitation }),
    }),
    fields: signUpFields(req, refusals),
    otherWays: otherWays(req, door),
    loginPath: withQuery('/login', { next: door.next }),
  });
  return { title: msg('Sign up'), main };
}

export function noSignUpPage(next: string, reason: Message): Page {
  return {
    title: msg('Sign up'),
    main: noSignUp({ reason, loginPath: withQuery('/login', { next }) }),
  };
}

export function loginPage(req: Request, next: string, refusals: Refusal[] = []): Page {
  const form = new Form(refusals);
  const main = login({
    hasGames: !!req.user,
    hidden: hiddenFields({ next }),
    fields: [
      emailField(form, field(req, 'email')),
      form.text({ ...PASSWORD_FIELD, autocomplete: 'current-password' }),
    ],
    otherWays: otherWays(req, { page: 'login', next, invitation: '' }),
    signUpPath: signUpPath(req, next),
    site: siteName(req),
    byInvitation: req.app.locals.core.site.settings.signUp === 'invite',
  });
  return { title: msg('Log in'), main };
}

export function forgotPage(
  req: Request,
  stage: ResetStage,
  { expired = false, refusal }: { expired?: boolean; refusal?: Refusal } = {},
): Page {
  const email = emailField(new Form(refusal && [refusal]), field(req, 'email'));
  const main = forgot({ stage, expired, minutes: RESET_MINUTES, email });
  return { title: msg('Forgotten password'), main };
}

export function resetPage(token: string, refusal?: Refusal): Page {
  const password = newPasswordField(new Form(refusal && [refusal]));
  return { title: msg('Choose a new password'), main: reset({ token, password }) };
}
