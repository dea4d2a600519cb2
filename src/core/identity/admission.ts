import type { Context } from '../context.ts';
import type { Limit } from '../limits.ts';

const LIMITS_BY_KIND = {
  guest: 'guestsByAddress',
  account: 'signUpsByAddress',
} satisfies Record<string, Limit>;

declare const admitted: unique symbol;

/** Leave to make one user of this kind. Only `admit` gives it, and no user is made without it. */
export interface Admission {
  kind: keyof typeof LIMITS_BY_KIND;
  [admitted]: true;
}

/** The one rule for who may come in. It throws the reason if they may not. */
export async function admit(
  { limits }: Context,
  kind: Admission['kind'],
  address: string,
): Promise<Admission> {
  await limits.spend(LIMITS_BY_KIND[kind], address);
  return { kind } as Admission;
}
