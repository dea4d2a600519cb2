// A person gets one try at a daily or a challenge. They can come to have two by playing as a guest
// and then logging in.
import type { SeatRow, Transaction } from '../../db/client.ts';

/** The user's try at a deal that counts. */
export function countedTry(
  tx: Transaction,
  userId: string,
  dealId: string,
): Promise<SeatRow | null> {
  return tx.seat.findFirst({ where: { userId, dealId, secondTry: false } });
}

/** The one that ended first counts. If neither has ended, the one with more moves does. */
function countedFirst(a: SeatRow, b: SeatRow): number {
  const ended = ({ finishedAt }: SeatRow): number =>
    finishedAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return ended(a) - ended(b) || b.moves - a.moves || a.startedAt.getTime() - b.startedAt.getTime();
}

/** Unranks `second`, and gives its place in any challenges to the try that counts. */
async function unrank(tx: Transaction, second: SeatRow, counted: SeatRow): Promise<void> {
  const where = { gameId: second.gameId, position: second.position };
  await tx.seat.updateMany({ where, data: { secondTry: true, day: null, best: false } });
  for (const { token, sender } of await tx.entrant.findMany({ where })) {
    const entrant = { token, gameId: counted.gameId, position: counted.position };
    await tx.entrant.upsert({
      where: { token_gameId_position: entrant },
      create: { ...entrant, sender },
      update: sender ? { sender } : {},
    });
  }
  await tx.entrant.deleteMany({ where });
}

/** Before these seats pass to a user, leaves one try at each deal counting. Returns the others. */
export async function settleTries(
  tx: Transaction,
  arriving: readonly SeatRow[],
  userId: string,
): Promise<SeatRow[]> {
  const secondTries: SeatRow[] = [];
  for (const seat of arriving) {
    const rival = seat.dealId && (await countedTry(tx, userId, seat.dealId));
    if (!rival) continue;
    const [counted, second] = countedFirst(seat, rival) < 0 ? [seat, rival] : [rival, seat];
    await unrank(tx, second, counted);
    secondTries.push(second);
  }
  return secondTries;
}
