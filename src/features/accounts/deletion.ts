// What someone must type to delete themselves.
import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { looksOf, visiblePart } from '../../core/identity/looks.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { foldDigits } from '../../engine/text.ts';
import type { Form } from '../../web/forms.ts';
import type { Part } from '../../web/page.ts';
import { field } from '../../web/request.ts';
import { checkCurrentPassword, currentPasswordField } from './current-password.ts';

/** Where a refusal goes: to the form's one field, or to the form as a whole. */
export const DELETION_IDS = { password: 'current-for-delete', name: 'confirm', form: 'delete' };

/** Without accents, spaces, punctuation or emoji, unless that would leave nothing. */
function gist(name: string): string {
  const seen = foldDigits(visiblePart(name));
  return seen.replace(/[^\p{L}\p{N}]/gu, '') || seen;
}

function isSameName(typed: string, name: string): boolean {
  return looksOf(gist(typed)).some((look) => looksOf(gist(name)).includes(look));
}

/** Null for a guest, who is asked for nothing. */
export function deletionField(req: Request, user: User, form: Form): Part | null {
  if (can(user, 'sign up')) return null;
  if (can(user, 'use a password')) return currentPasswordField(form, DELETION_IDS.password);
  return form.text({
    name: DELETION_IDS.name,
    label: msg('To confirm, type your name: <bdi>{name}</bdi>', { name: user.name }),
    value: field(req, DELETION_IDS.name),
  });
}

export async function confirmDeletion(req: Request, core: Core, user: User): Promise<Result<null>> {
  if (can(user, 'use a password'))
    return checkCurrentPassword(req, core, user, DELETION_IDS.password);
  return can(user, 'sign up') || isSameName(field(req, DELETION_IDS.name), user.name)
    ? ok(null)
    : refuse(msg('That isn’t your name here, so nothing was deleted.'), DELETION_IDS.name);
}
