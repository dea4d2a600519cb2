import type { Request } from 'express';
import type { Returner } from '../../core/identity/logins.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { digest } from '../../db/ids.ts';
import { clientAddress } from '../../web/request.ts';
import { normaliseEmail } from './credentials.ts';
import { JUST_CHANGED } from './finish-login.ts';
import { passwordMatches } from './passwords.ts';

const LONGEST_KEY = 256;

/**
 * Finds the account with this address and password. An unknown address and a wrong password
 * give null, after the same work. Each try is paid for in advance and refunded if right, so that
 * guesses sent all at once cannot slip under the limit.
 */
export async function authenticate(
  req: Request,
  { db, config, limits }: Core,
  typedEmail: string,
  password: string,
): Promise<Returner | null> {
  const address = clientAddress(req);
  await limits.spend('loginsByAddress', address);
  const email = normaliseEmail(typedEmail).slice(0, LONGEST_KEY);
  const user = await db.user.findUnique({ where: { email } });
  // Guesses count against the password that they were guesses at, so a new one ends a lock-out.
  const account = digest(`${email} ${user?.passwordHash}`);
  await limits.spend('wrongPasswords', `${address} ${account}`);
  await limits.spend('wrongPasswordsByAccount', account);

  const matches = await passwordMatches(password, user?.passwordHash, config.passwordCost);
  if (!user || !matches) return null;
  await limits.refund('wrongPasswords', `${address} ${account}`);
  await limits.refund('wrongPasswordsByAccount', account);
  return {
    userId: user.id,
    async stillHolds(tx) {
      const unchanged = { id: user.id, passwordHash: user.passwordHash };
      if (!(await tx.user.count({ where: unchanged }))) throw new NotAllowed(JUST_CHANGED);
    },
  };
}
