import type { Request } from 'express';
import { timeLabel } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { Prisma } from '../../db/client.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { queryField, timeZoneOf } from '../../web/request.ts';
import { LOG_DAYS } from './actions.ts';
import { adminPage } from './frame.ts';
import { paging } from './paging.ts';
import { userPath } from './subjects.ts';

const entries = template<{
  /** `path` leads to the user concerned, while they exist. */
  entries: { what: Message; who: Name; when: Message; path: string | null }[];
}>('admin/log-entries');
const log = template<{ filtered: boolean; days: number; entries: Part; pager: Part | null }>(
  'admin/log',
);

/** Newest first. */
export async function logEntries(
  { db }: Core,
  req: Request,
  query: Pick<Prisma.AdminActionFindManyArgs, 'where' | 'skip' | 'take'>,
): Promise<Part> {
  const rows = await db.adminAction.findMany({
    ...query,
    orderBy: [{ at: 'desc' }, { id: 'asc' }],
  });
  const present = await db.user.findMany({
    where: { id: { in: rows.flatMap(({ subjectId }) => subjectId ?? []) }, removedAt: null },
    select: { id: true },
  });
  const linked = present.filter(({ id }) => id !== req.params.id);
  return entries({
    entries: rows.map(({ what, adminName, at, subjectId }) => ({
      what: JSON.parse(what) as Message,
      who: adminName ?? msg('The command line'),
      when: timeLabel(at, timeZoneOf(req)),
      path: subjectId && linked.some(({ id }) => id === subjectId) ? userPath(subjectId) : null,
    })),
  });
}

export async function logPage(core: Core, req: Request): Promise<Page> {
  const user = queryField(req, 'user');
  const where = user ? { subjectId: user } : {};
  const total = await core.db.adminAction.count({ where });
  const { rows, pager } = paging(req, total, '/admin/log', { user });
  const body = log({
    filtered: user !== '',
    days: LOG_DAYS,
    entries: await logEntries(core, req, { where, ...rows }),
    pager,
  });
  return adminPage('/admin/log', msg('What admins have done'), body);
}
