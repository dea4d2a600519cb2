// A person gets one try at a daily or a challenge. They can come to have two by playing as a guest
// and then logging in.
import type { SeatRow, Transaction } from '../../db/client.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { gameOf } from '../../games/registry.ts';
import type { Merge } from '../handlers.ts';
import { inLanguage } from '../puzzle-languages.ts';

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

/** Before these seats pass to a user, leaves one try at each deal counting, and unranks the other. */
export async function settleTries(
  tx: Transaction,
  arriving: readonly SeatRow[],
  userId: string,
): Promise<Merge['repeats']> {
  const repeats: Merge['repeats'] = [];
  for (const seat of arriving) {
    const rival = seat.dealId && (await countedTry(tx, userId, seat.dealId));
    if (!rival) continue;
    const [counted, second] = countedFirst(seat, rival) < 0 ? [seat, rival] : [rival, seat];
    await tx.seat.updateMany({
      where: { gameId: second.gameId, position: second.position },
      data: { secondTry: true, day: null, best: false },
    });
    repeats.push({ counted, second });
  }
  return repeats;
}

const MOST_VERDICTS = 5;

function whyItCounts(counted: SeatRow, second: SeatRow): Message {
  if (counted.finishedAt) return msg('It ended first.');
  return counted.moves > second.moves ? msg('It has more moves.') : msg('It was begun first.');
}

/** Tells the player which try counts, for the first few deals that they had tried twice. */
export function verdictsOn({ repeats, guestId }: Merge): Message[] {
  return repeats.slice(0, MOST_VERDICTS).map(({ counted, second }) =>
    sentences(
      msg('You had tried one {game} deal twice.', {
        game: inLanguage(gameOf(counted.kind).name, counted.language),
      }),
      counted.userId === guestId
        ? msg('Your try as a guest counts.')
        : msg('The try on your account counts.'),
      whyItCounts(counted, second),
    ),
  );
}
