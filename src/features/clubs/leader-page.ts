// What every leader's page has around it.
import type { Request } from 'express';
import { msg, type Message } from '../../engine/message.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { template, type Link, type Page, type Part } from '../../web/page.ts';
import { field, queryField } from '../../web/request.ts';
import { clubPath, peoplePath } from './membership.ts';
import { noticeFor } from './notices.ts';
import { sheetPath } from './open-sheets.ts';

const frame = template<{
  title: Message;
  back: Link;
  wide: boolean;
  notice: Message | null;
  body: Part;
}>('clubs/frame');

/** A page under the club's, which leads back to it or to its people. */
export function leaderPage(
  req: Request,
  club: ClubSeen,
  title: Message,
  body: Part,
  { wide = false } = {},
): Page {
  const sheet = sheetCameFrom(req);
  const above = wide
    ? { label: msg('Back to {name}', { name: club.name }), path: clubPath(club.id) }
    : {
        label: msg('Back to the people of {name}', { name: club.name }),
        path: peoplePath(club.id),
      };
  const back = sheet ? { label: msg('Back to the cards'), path: sheetPath(club.id, sheet) } : above;
  return { title, main: frame({ title, back, wide, notice: noticeFor(req), body }) };
}

/** The id of the sheet of cards from which a leader came to change a name. */
export function sheetCameFrom(req: Request): string | null {
  const id = req.method === 'POST' ? field(req, 'sheet') : queryField(req, 'sheet');
  return /^[\w-]{16}$/.test(id) ? id : null;
}
