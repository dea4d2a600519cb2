import { createHmac } from 'node:crypto';
import bcrypt from 'bcrypt';

/** bcrypt ignores everything after byte 72, so it gets a 64-character digest of the whole. */
function condense(password: string): string {
  return createHmac('sha384', 'parlour password')
    .update(password.normalize('NFKC'))
    .digest('base64');
}

export function hashPassword(password: string, cost: number): Promise<string> {
  return bcrypt.hash(condense(password), cost);
}

/** Takes as long without a hash as with one, so that timing does not tell who has an account. */
export async function passwordMatches(
  password: string,
  hash: string | null | undefined,
  cost: number,
): Promise<boolean> {
  if (hash) return bcrypt.compare(condense(password), hash);
  await hashPassword(password, cost);
  return false;
}
