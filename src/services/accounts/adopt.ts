import { lockUsers } from '../../db/locks.ts';
import type { Context } from '../context.ts';
import { recount } from '../history/tallies.ts';
import type { User } from './user.ts';

export async function adoptGuest({ db, now }: Context, guest: User, account: User): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockUsers(tx, [guest.id, account.id], now());
    await tx.seat.updateMany({ where: { userId: guest.id }, data: { userId: account.id } });
    await tx.user.deleteMany({ where: { id: guest.id, email: null } });
    await recount(tx, account.id);
  });
}
