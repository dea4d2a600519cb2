import type { Request } from 'express';
import type { Limits } from '../../core/limits.ts';
import { clientAddress } from '../../web/request.ts';
import { normaliseEmail } from './credentials.ts';

/**
 * Runs a check of a password, which gives something falsy for a wrong one. Each try is paid for in
 * advance and refunded if right, so that guesses sent all at once cannot slip under the limit.
 */
export async function throttlePasswords<T>(
  req: Request,
  limits: Limits,
  email: string,
  check: () => Promise<T>,
): Promise<T> {
  const address = clientAddress(req);
  const account = normaliseEmail(email).slice(0, 256);
  await limits.spend('loginsByAddress', address);
  await limits.spend('wrongPasswords', `${address} ${account}`);
  await limits.spend('wrongPasswordsByAccount', account);

  const result = await check();
  if (result) {
    await limits.refund('wrongPasswords', `${address} ${account}`);
    await limits.refund('wrongPasswordsByAccount', account);
  }
  return result;
}
