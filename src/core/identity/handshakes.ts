// A login that takes more than one request keeps its place here. It is no session, and opens nothing.
import type { Transaction } from '../../db/client.ts';
import { digest, newSecret } from '../../db/ids.ts';
import type { Context } from '../context.ts';

export type { Transaction };

export const HANDSHAKE_MS = 15 * 60_000;

export interface Handshake<Data> {
  userId: string | null;
  data: Data;
  /** Uses it up. Of two requests at once, only one is given true. */
  end(tx?: Transaction): Promise<boolean>;
}

/** Returns its token. One with a `userId` ends whenever all of that user's logins do. */
export async function storeHandshake(
  { db, now }: Context,
  purpose: string,
  data: object,
  userId: string | null,
  tx: Transaction = db,
): Promise<string> {
  const token = newSecret();
  const expiresAt = new Date(now().getTime() + HANDSHAKE_MS);
  await tx.handshake.createMany({
    data: { id: digest(purpose + token), userId, data: JSON.stringify(data), expiresAt },
  });
  return token;
}

/** Null if it has expired or ended. */
export async function loadHandshake<Data>(
  { db, now }: Context,
  purpose: string,
  token: string,
): Promise<Handshake<Data> | null> {
  const where = { id: digest(purpose + token), expiresAt: { gt: now() } };
  const row = await db.handshake.findFirst({ where });
  if (!row) return null;
  const end = async (tx: Transaction = db): Promise<boolean> =>
    (await tx.handshake.deleteMany({ where })).count > 0;
  return { userId: row.userId, data: JSON.parse(row.data) as Data, end };
}
