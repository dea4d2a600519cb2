import type { Request } from 'express';
import { msg, type Message } from '../../engine/message.ts';
import { queryField } from '../../web/request.ts';

const NOTICES = {
  left: msg('You have left the club.'),
  deleted: msg('The club has been deleted.'),
  released: msg(
    'Your account is ready, with all your games. From now on, log in with your e-mail address.',
  ),
  steppedDown: msg('You are no longer a leader of this club.'),
  renamed: msg('The name is saved.'),
  moved: msg('They have been moved, and their cards still work.'),
  removed: msg('They have been removed.'),
  promoted: msg('They are now a leader.'),
  withdrawn: msg('The link no longer works.'),
};

/** The query that makes the next page say what was done. */
export const done = (what: keyof typeof NOTICES): { done: string } => ({ done: what });

export function noticeFor(req: Request): Message | null {
  return new Map(Object.entries(NOTICES)).get(queryField(req, 'done')) ?? null;
}
