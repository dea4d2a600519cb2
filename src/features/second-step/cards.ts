// What the second step adds to the settings page, and to an admin's page about a user.
import { can } from '../../core/identity/can.ts';
import type { Subject, User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import type { Form } from '../../web/forms.ts';
import { template, type Part } from '../../web/page.ts';
import { currentPasswordField } from '../accounts/index.ts';
import { userPath } from '../admin/index.ts';
import { codesLeft } from './steps.ts';

export const PASSWORD_IDS = {
  on: 'current-for-step-on',
  codes: 'current-for-step-codes',
  off: 'current-for-step-off',
};

/** A form that is folded away until it is wanted, or refused. */
interface Fold {
  open: boolean;
  password: Part;
}

const FEW_CODES = 3;

const off = template<{ on: Fold }>('second-step/settings-off');
const on = template<{ left: number; few: boolean; codes: Fold; off: Fold }>(
  'second-step/settings-on',
);
const forAdmin = template<{ left: number | null; path: string }>('second-step/user');

export async function settingsCard(core: Core, user: User, form: Form): Promise<Part | null> {
  if (!can(user, 'use a password')) return null;
  const fold = (id: string): Fold => ({
    open: form.error(id) !== null,
    password: currentPasswordField(form, id),
  });
  const left = await codesLeft(core, user.id);
  if (left === null) return off({ on: fold(PASSWORD_IDS.on) });
  const few = left <= FEW_CODES;
  return on({ left, few, codes: fold(PASSWORD_IDS.codes), off: fold(PASSWORD_IDS.off) });
}

export async function userCard(core: Core, subject: Subject): Promise<Part | null> {
  if (!can(subject, 'use a password')) return null;
  const left = await codesLeft(core, subject.id);
  return forAdmin({ left, path: `${userPath(subject.id)}/clear-second-step` });
}
