import type { ExportedRows } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';

export async function* exportIdentities({ db }: Core, userId: string): ExportedRows {
  yield* await db.identity.findMany({
    where: { userId },
    orderBy: { issuer: 'asc' },
    omit: { userId: true },
  });
}
