import type { Context } from '../context.ts';
import type { User } from './user.ts';

export async function adoptGuest({ db }: Context, guest: User, account: User): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.seat.updateMany({ where: { userId: guest.id }, data: { userId: account.id } });
    await tx.user.deleteMany({ where: { id: guest.id, email: null } });
  });
}
