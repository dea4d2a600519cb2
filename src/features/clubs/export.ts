import type { ExportedRows } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';

/** Their own place in each club, and nothing about its other people. */
export async function* exportClubs({ db }: Core, userId: string): ExportedRows {
  const rows = await db.clubMember.findMany({
    where: { userId },
    orderBy: [{ joinedAt: 'asc' }, { clubId: 'asc' }],
    include: { club: true },
  });
  for (const { club, leader, joinedAt } of rows)
    yield { id: club.id, name: club.name, leader, joinedAt };
}
