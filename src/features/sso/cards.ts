// What the settings page, and an admin's page about a user, say of single sign-on.
import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Form } from '../../web/forms.ts';
import { template, type Part } from '../../web/page.ts';
import { queryField } from '../../web/request.ts';
import { currentPasswordField } from '../accounts/index.ts';
import { identityOf } from './identities.ts';
import type { Provider } from './provider.ts';

export const PASSWORD_ID = 'current-for-sso';

const settings = template<{
  host: string;
  /** Null while nothing is linked. */
  label: string | null;
  confirmation: Message | null;
  /** Null for an account that has no other way in. */
  password: Part | null;
}>('sso/settings');
const user = template<{
  identities: { issuer: string; label: string; works: boolean }[];
  hasPassword: boolean;
}>('sso/user');

export async function settingsCard(
  req: Request,
  provider: Provider,
  owner: User,
  form: Form,
): Promise<Part | null> {
  const identity = await identityOf(req.app.locals.core, provider, owner.id);
  const hasPassword = can(owner, 'use a password');
  if (!identity && !hasPassword) return null;
  const confirmation = identity
    ? msg('Single sign-on is linked.')
    : msg('Single sign-on is unlinked. Log in with your password from now on.');
  return settings({
    host: provider.host,
    label: identity?.label ?? null,
    confirmation: queryField(req, 'saved') === 'sso' ? confirmation : null,
    password: hasPassword ? currentPasswordField(form, PASSWORD_ID) : null,
  });
}

/** Shown even with no provider set, when it explains why someone cannot get in. */
export async function userCard(
  { db }: Core,
  provider: Provider | null,
  subject: Pick<User, 'id' | 'kind' | 'email'>,
): Promise<Part | null> {
  const rows = await db.identity.findMany({ where: { userId: subject.id } });
  if (rows.length === 0) return null;
  return user({
    identities: rows.map(({ issuer, label }) => ({ issuer, label, works: !!provider?.is(issuer) })),
    hasPassword: can(subject, 'use a password'),
  });
}
