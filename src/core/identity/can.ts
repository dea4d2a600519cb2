import type { User } from './user.ts';

/** Undefined for a visitor. */
type Asker =
  | (Pick<User, 'id'> & {
      kind: string;
      role?: string;
      email?: string | null;
      homeClubId?: string | null;
    })
  | undefined;

const isNewcomer = (user: Asker): boolean => user === undefined || user.kind === 'guest';
const hasAccount = (user: Asker): boolean => user?.kind === 'account';
const isPrivate = (user: Asker): boolean => Boolean(user?.homeClubId);

/** Who may do what. Nothing else looks at a user's kind or role to decide that. */
const RULES = {
  'sign up': isNewcomer,
  /** On a form that friends will see, as they join. */
  'give a name': isNewcomer,
  /** A guest would have no way back in. */
  'log out': (user: Asker) => !isNewcomer(user),
  /** An account that single sign-on made has no address, and so no password. */
  'use a password': (user: Asker) => hasAccount(user) && Boolean(user?.email),
  'be ranked': (user: Asker) => !isNewcomer(user) && !isPrivate(user),
  /** A private member sees only the people of their club. */
  'see strangers': (user: Asker) => !isPrivate(user),
  /** A private member's name, and whether they stay, are for their club's leaders. */
  'manage themselves': (user: Asker) => !isPrivate(user),
  'keep lists': (user: Asker) => !isNewcomer(user) && !isPrivate(user),
  /** Strangers could join it. */
  'host a room': (user: Asker) => !isPrivate(user),
  'lead a club': hasAccount,
  /** A guest could not be found again, and a private member has a club. */
  'join a club': (user: Asker) => !isNewcomer(user) && !isPrivate(user),
  'hold a card': (user: Asker) => user?.kind === 'member',
  /** Members share computers, where the last guest was probably someone else. */
  'take over a guest’s games': hasAccount,
  /** A login card is too easily left on a desk. */
  'be an admin': hasAccount,
  host: (user: Asker, subject: { hostId: string | null }) => user?.id === subject.hostId,
  administer: (user: Asker) => user?.role === 'admin',
};

export type Permission = keyof typeof RULES;
type Subject<P extends Permission> =
  Parameters<(typeof RULES)[P]> extends [Asker, ...infer Rest] ? Rest : never;

export function can<P extends Permission>(user: Asker, action: P, ...subject: Subject<P>): boolean {
  const rule = RULES[action] as (user: Asker, ...subject: unknown[]) => boolean;
  return rule(user, ...subject);
}
