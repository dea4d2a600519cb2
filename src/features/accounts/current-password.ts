// A change that could take an account from its owner asks for the password again.
import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import type { Form } from '../../web/forms.ts';
import { HttpError } from '../../web/http-error.ts';
import type { Part } from '../../web/page.ts';
import { field } from '../../web/request.ts';
import { authenticate } from './authenticate.ts';

/** Several forms on a page have a field called `current`, so each has an id of its own. */
export function currentPasswordField(form: Form, id: string): Part {
  return form.text({
    id,
    name: 'current',
    label: msg('Current password'),
    type: 'password',
    autocomplete: 'current-password',
  });
}

/** Gives the address that goes with the password, or throws a 403. */
export function requirePassword(user: User): string {
  if (can(user, 'use a password') && user.email) return user.email;
  throw new HttpError(
    403,
    can(user, 'sign up')
      ? msg('A guest has no e-mail address or password. Sign up first.')
      : msg('You log in without an e-mail address or password, so this doesn’t apply to you.'),
  );
}

/** Checks that field, within the limits on guesses. A refusal names `id`. */
export async function checkCurrentPassword(
  req: Request,
  core: Core,
  user: User,
  id: string,
): Promise<Result<null>> {
  const right = await authenticate(req, core, requirePassword(user), field(req, 'current'));
  return right ? ok(null) : refuse(msg('That isn’t your current password.'), id);
}
