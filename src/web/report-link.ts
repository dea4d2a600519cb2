// The way to report a name, for any page that shows other people's. The admins' feature answers it.
import type { Request } from 'express';
import type { Name } from '../engine/message.ts';
import { template, withQuery, type Part } from './page.ts';

const link = template<{ path: string }>('layout/report-link');

/** Null unless someone else goes by a name of their own choosing. `here` is the page to come back to. */
export function reportLink(
  req: Request,
  here: string,
  people: readonly { userId: string | null; name: Name }[],
): Part | null {
  // Names such as "Guest" and "Hidden name" are messages. The viewer stays in, so that namesakes are numbered alike.
  const ids = people.flatMap(({ userId, name }) =>
    typeof name === 'string' ? (userId ?? []) : [],
  );
  if (ids.every((id) => id === req.user?.id)) return null;
  return link({ path: withQuery('/report', { among: ids.join(' '), next: here }) });
}
