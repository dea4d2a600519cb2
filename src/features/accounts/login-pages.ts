import type { Request } from 'express';
import { msg } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { Form } from '../../web/forms.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { field } from '../../web/request.ts';
import { emailField, nameField, newPasswordField } from './fields.ts';
import { RESET_MINUTES } from './resets.ts';

interface Door {
  /** Whether there are a guest's games to bring along. */
  hasGames: boolean;
  next: string;
  fields: Part[];
  /** Signing up in place of logging in, or the reverse. */
  otherPath: string;
}

/** `no mail` is for a site that sends none. */
export type ResetStage = 'ask' | 'sent' | 'no mail';

const signUp = template<Door>('accounts/signup');
const login = template<Door>('accounts/login');
const forgot = template<{ stage: ResetStage; expired: boolean; minutes: number; email: Part }>(
  'accounts/forgot-password',
);
const reset = template<{ token: string; password: Part }>('accounts/reset-password');

const PASSWORD = { name: 'password', label: msg('Password'), type: 'password' } as const;

export function signUpPage(req: Request, next: string, refusals: Refusal[] = []): Page {
  const form = new Form(refusals);
  const fields = [
    emailField(form, field(req, 'email')),
    nameField(form, field(req, 'name')),
    form.text({ ...PASSWORD, hint: msg('At least 8 characters.'), autocomplete: 'new-password' }),
  ];
  const otherPath = withQuery('/login', { next });
  return { title: msg('Sign up'), main: signUp({ hasGames: !!req.user, next, fields, otherPath }) };
}

export function loginPage(req: Request, next: string, refusals: Refusal[] = []): Page {
  const form = new Form(refusals);
  const fields = [
    emailField(form, field(req, 'email')),
    form.text({ ...PASSWORD, autocomplete: 'current-password' }),
  ];
  const otherPath = withQuery('/signup', { next });
  return { title: msg('Log in'), main: login({ hasGames: !!req.user, next, fields, otherPath }) };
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
