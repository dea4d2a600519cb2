import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { Form } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { adminPage } from './frame.ts';
import { userPath } from './subjects.ts';

const users = template<{ rows: { name: string; path: string }[]; cards: (Part | null)[] }>(
  'admin/users',
);

export async function usersPage(
  { db }: Core,
  req: Request,
  refusals: Refusal[] = [],
): Promise<Page> {
  const form = new Form(refusals);
  const found = await db.user.findMany({
    where: { removedAt: null },
    orderBy: { createdAt: 'desc' },
    take: 25,
  });
  const rows = found.map(({ id, name }) => ({ name, path: userPath(id) }));
  const cards = req.app.locals.features.map((each) => each.onUsersPage?.(req, form) ?? null);
  return adminPage('/admin/users', msg('People'), users({ rows, cards }));
}
