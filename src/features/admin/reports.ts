// Players' complaints about names.
import type { Merge } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { lockUsers } from '../../db/locks.ts';
import { template, type Part } from '../../web/page.ts';

export const OPEN = { dismissed: false };

const notice = template<{ reports: number }>('admin/open-reports');

/** Null if no report is open. */
export async function reportsNotice({ db }: Core): Promise<Part | null> {
  const reports = await db.report.count({ where: OPEN });
  return reports > 0 ? notice({ reports }) : null;
}

/** A player reports a name once. They may report its owner again under another. */
export function report(core: Core, reporterId: string, userId: string): Promise<void> {
  return core.transaction(async (tx) => {
    if ((await lockUsers(tx, [reporterId, userId])).length < 2) return;
    const { name } = await tx.user.findUniqueOrThrow({ where: { id: userId } });
    const pair = { userId, reporterId };
    if (await tx.report.count({ where: { ...pair, name } })) return;
    await tx.report.deleteMany({ where: pair });
    await tx.report.createMany({ data: { ...pair, name, at: core.now() } });
  });
}

/** A guest's reports become the account's, except of the account itself and of those it has reported too. */
export async function moveReports(tx: Transaction, { guestId, accountId }: Merge): Promise<void> {
  await tx.report.updateMany({
    where: {
      reporterId: guestId,
      userId: { not: accountId },
      user: { reports: { none: { reporterId: accountId } } },
    },
    data: { reporterId: accountId },
  });
}
