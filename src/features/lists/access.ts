import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { mayMeet } from '../../core/identity/circles.ts';
import type { Core } from '../../core/index.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { findList, type WordList } from './lists.ts';

export type ListRequest = Request<{ token: string }>;

/** Anyone with the link may play a list, except that a private member meets only their own club's. */
export async function listInReach(
  core: Core,
  { user }: Request,
  token: string,
): Promise<WordList | null> {
  const list = await findList(core, token);
  if (!list || can(user, 'see strangers')) return list;
  return (await mayMeet(core.db, user?.id, [list.ownerId])) ? list : null;
}

export async function requireList(core: Core, req: ListRequest): Promise<WordList> {
  const list = await listInReach(core, req, req.params.token);
  if (!list) throw noSuchPage();
  return list;
}

export async function requireOwnList(core: Core, req: ListRequest): Promise<WordList> {
  const list = await findList(core, req.params.token);
  if (!list || list.ownerId !== req.user?.id) throw noSuchPage();
  return list;
}
