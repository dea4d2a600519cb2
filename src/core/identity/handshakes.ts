// A login that takes more than one request keeps its place here. It is no session, and opens nothing.
import { digest, newSecret } from '../../db/ids.ts';
import type { Context } from '../context.ts';

export const HANDSHAKE_MS = 15 * 60_000;

export interface Handshake<Data> {
  userId: string | null;
  data: Data;
  /** Uses it up. Of two requests at once, only one is given true. */
  end(): Promise<boolean>;
}

/** Returns its token. One with a `userId` ends whenever all of that user's logins do. */
export async function storeHandshake(
  { db, now }: Context,
  purpose: string,
  data: object,
  userId: string | null,
): Promise<string> {
  const token = newSecret();
  const expiresAt = new Date(now().getTime() + HANDSHAKE_MS);
  await db.handshake.createMany({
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
  const end = async (): Promise<boolean> => (await db.handshake.deleteMany({ where })).count > 0;
  return { userId: row.userId, data: JSON.parse(row.data) as Data, end };
}
