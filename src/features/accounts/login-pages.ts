import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { shownName } from '../../core/identity/names.ts';
import type { User } from '../../core/identity/user.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { otherWays, signUpPath } from '../../web/access.ts';
import type { Door } from '../../web/feature.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { siteName } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { emailField, newPasswordField, PASSWORD_FIELD } from './fields.ts';
import { RESET_MINUTES, type ResetHolder } from './resets.ts';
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

const signUp = template<DoorModel & { loginPath: string; site: string; invited: boolean }>(
  'accounts/signup',
);
const invitation = template<{
  site: string;
  name: Name;
  /** Why it would not work. */
  reason: Message | null;
  hidden: HiddenField[];
  next: string;
}>('accounts/invitation');
const noSignUp = template<{ reason: Message; loginPath: string }>('accounts/no-signup');
const login = template<
  DoorModel & { signUpPath: string | null; byInvitation: boolean; site: string; ended: boolean }
>('accounts/login');
const forgot = template<{ stage: ResetStage; expired: boolean; minutes: number; email: Part }>(
  'accounts/forgot-password',
);
const reset = template<{
  token: string;
  name: Name;
  email: string | null;
  /** Whoever else is logged in here. */
  displaced: Name | null;
  password: Part;
}>('accounts/reset-password');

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
    site: siteName(req),
    invited: door.invitation !== '',
  });
  return { title: msg('Sign up'), main };
}

/** For an invitation that is opened where someone is logged in. */
export function invitationPage(req: Request, user: User, door: Door, reason: Message | null): Page {
  const { next, invitation: token } = door;
  const back = withQuery('/signup', { invitation: token, next: next === '/' ? undefined : next });
  const main = invitation({
    site: siteName(req),
    name: shownName(user.name),
    reason,
    hidden: hiddenFields({ next: back }),
    next,
  });
  return { title: msg('An invitation'), main };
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
    ended: req.loginEnded === true && refusals.length === 0,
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

export function resetPage(
  { user }: Request,
  token: string,
  holder: ResetHolder,
  refusal?: Refusal,
): Page {
  const main = reset({
    token,
    name: shownName(holder.name),
    email: holder.email,
    displaced: user && user.id !== holder.id && can(user, 'log out') ? shownName(user.name) : null,
    password: newPasswordField(new Form(refusal && [refusal])),
  });
  return { title: msg('Choose a new password'), main };
}
