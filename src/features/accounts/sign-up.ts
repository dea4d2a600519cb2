import type { Request, Response } from 'express';
import type { Admission } from '../../core/identity/admission.ts';
import { checkAccountName } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { Form } from '../../web/forms.ts';
import { logIn } from '../../web/identity.ts';
import type { Part } from '../../web/page.ts';
import { detectedTimeZone, field } from '../../web/request.ts';
import { unlessEmailTaken } from './accounts.ts';
import { checkEmail, checkPassword } from './credentials.ts';
import { emailField, nameField, PASSWORD_FIELD } from './fields.ts';
import { hashPassword } from './passwords.ts';

export function signUpFields(req: Request, refusals: Refusal[], name = ''): Part[] {
  const form = new Form(refusals);
  return [
    emailField(form, field(req, 'email')),
    nameField(form, field(req, 'name') || name),
    form.text({
      ...PASSWORD_FIELD,
      hint: msg('At least 8 characters.'),
      autocomplete: 'new-password',
    }),
  ];
}

export interface AccountDetails {
  email: string;
  name: string;
  passwordHash: string;
}

/** Hands those fields to `save`, or gives everything that is wrong with them. */
export async function withSignUpFields(
  req: Request,
  core: Core,
  save: (details: AccountDetails) => Promise<unknown>,
): Promise<Refusal[]> {
  const email = checkEmail(field(req, 'email'));
  const name = checkAccountName(field(req, 'name'));
  const password = await checkPassword(field(req, 'password'));
  if (!email.ok || !name.ok || !password.ok) return [email, name, password].filter((r) => !r.ok);

  const passwordHash = await hashPassword(password.value, core.config.passwordCost);
  const details = { email: email.value, name: name.value, passwordHash };
  const result = await unlessEmailTaken(save(details));
  return result.ok ? [] : [result];
}

/** Makes an account from those fields and logs it in, or gives everything that is wrong with them. */
export function signUp(res: Response, core: Core, admission: Admission): Promise<Refusal[]> {
  return withSignUpFields(res.req, core, (details) =>
    logIn(res, core, { admission, details, timeZone: detectedTimeZone(res.req) }),
  );
}
