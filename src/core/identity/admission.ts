import type { Transaction } from '../../db/client.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Context } from '../context.ts';
import { NotAllowed } from './not-allowed.ts';

declare const admitted: unique symbol;

/** Leave to make one user of this kind. Only this file gives it, and no user is made without it. */
export interface Admission {
  kind: 'guest' | 'account' | 'member';
  /** Uses up whatever let them in, in the transaction that makes them. It throws if that has gone. */
  spend?(tx: Transaction, userId: string): Promise<void>;
  [admitted]: true;
}

export const NO_GUESTS = msg('This site is not open to guests. Log in to play.');
const CLOSED = msg('This site is not taking new accounts.');
const UNINVITED = msg('New accounts here are by invitation. Ask whoever runs the site for a link.');
const LAPSED = msg(
  'This invitation has expired, been used up or been withdrawn. Ask for a new one.',
);

const stillOpen = ({ now }: Context, token: string): object => ({
  token,
  usesLeft: { gt: 0 },
  expiresAt: { gt: now() },
});

/** Why someone with this invitation, or with none, may not make an account. Null if they may. */
export async function whyNoAccount(context: Context, invitation = ''): Promise<Message | null> {
  const { signUp } = await context.site.read();
  if (signUp !== 'invite') return signUp === 'open' ? null : CLOSED;
  if (invitation === '') return UNINVITED;
  const found = await context.db.invitation.count({ where: stillOpen(context, invitation) });
  return found > 0 ? null : LAPSED;
}

/** The one rule for who may come in by themselves. It throws the reason if they may not. */
export async function admit(
  context: Context,
  kind: 'guest' | 'account',
  address: string,
  invitation = '',
): Promise<Admission> {
  const { limits, site } = context;
  if (kind === 'guest') {
    if ((await site.read()).guests === 'off') throw new NotAllowed(NO_GUESTS);
    await limits.spend('guestsByAddress', address);
    return { kind } as Admission;
  }

  await limits.spend('signUpsByAddress', address);
  const refusal = await whyNoAccount(context, invitation);
  if (refusal) throw new NotAllowed(refusal);
  if (site.settings.signUp === 'open') return { kind } as Admission;
  return vouchFor(kind, async (tx) => {
    const where = stillOpen(context, invitation);
    const { count } = await tx.invitation.updateMany({
      where,
      data: { usesLeft: { decrement: 1 } },
    });
    if (count === 0) throw new NotAllowed(LAPSED);
  });
}

/** For someone whom an admin or the operator brings in, whatever the rule. */
export function vouchFor(kind: 'account' | 'member', spend?: Admission['spend']): Admission {
  return { kind, spend } as Admission;
}
