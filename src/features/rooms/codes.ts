// The short code that opens a room's door. It goes with the room, and is changed after a day.
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { newShortCode } from '../cards/index.ts';

const CODE_HOURS = 24;

/** A code that was made at this time or before has expired. */
export const codesExpiredAt = (now: Date): Date => new Date(now.getTime() - CODE_HOURS * 3_600_000);

export async function unusedCode(tx: Transaction): Promise<string> {
  let code = newShortCode();
  while (await tx.room.count({ where: { code } })) code = newShortCode();
  return code;
}

/** Says whether it had expired. */
export async function renewCode(
  { db, now }: Core,
  { token, code, codeAt }: { token: string; code: string; codeAt: Date },
): Promise<boolean> {
  if (codeAt > codesExpiredAt(now())) return false;
  const data = { code: await unusedCode(db), codeAt: now() };
  await db.room.updateMany({ where: { token, code }, data });
  return true;
}
