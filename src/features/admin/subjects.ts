// The user whom an admin's page or action is about.
import type { Request } from 'express';
import type { Subject } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { requireAdmin } from './frame.ts';

export const SUBJECT = {
  id: true,
  kind: true,
  role: true,
  name: true,
  email: true,
  createdAt: true,
  seenAt: true,
  suspendedAt: true,
  hidden: true,
  homeClubId: true,
} as const;

export const userPath = (id: string): string => `/admin/users/${id}`;

/** A 404 if they have gone. Inside `act`, it gives them as they are under the lock. */
export async function loadSubject(tx: Transaction, id: string): Promise<Subject> {
  const row = await tx.user.findFirst({ where: { id, removedAt: null }, select: SUBJECT });
  if (!row) throw noSuchPage();
  return row as Subject;
}

/** The user that the address's `:id` names. A 404 to all but admins. */
export function requireSubject({ db }: Core, req: Request): Promise<Subject> {
  requireAdmin(req);
  return loadSubject(db, String(req.params.id));
}
