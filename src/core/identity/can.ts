import type { User } from './user.ts';

/** Undefined for a visitor. */
type Asker = (Pick<User, 'id'> & { kind: string; role?: string }) | undefined;

const isNewcomer = (user: Asker): boolean => user === undefined || user.kind === 'guest';
const hasAccount = (user: Asker): boolean => user?.kind === 'account';

/** Who may do what. Nothing else looks at a user's kind or role to decide that. */
const RULES = {
  /** Also who is invited to log in. */
  'sign up': isNewcomer,
  /** On a form that friends will see, as they join. */
  'give a name': isNewcomer,
  /** A guest would have no way back in. */
  'log out': (user: Asker) => !isNewcomer(user),
  'use a password': hasAccount,
  'be ranked': hasAccount,
  host: (user: Asker, subject: { hostId: string | null }) => user?.id === subject.hostId,
  administer: (user: Asker) => user?.role === 'admin',
};

export type Action = keyof typeof RULES;
type Subject<A extends Action> =
  Parameters<(typeof RULES)[A]> extends [Asker, ...infer Rest] ? Rest : never;

export function can<A extends Action>(user: Asker, action: A, ...subject: Subject<A>): boolean {
  const rule = RULES[action] as (user: Asker, ...subject: unknown[]) => boolean;
  return rule(user, ...subject);
}
