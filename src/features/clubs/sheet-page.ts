// A club's sheet of new cards.
import type { Request } from 'express';
import { msg } from '../../engine/message.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { SHEET_MINUTES, sheetPart, type PrintableCard } from '../cards/index.ts';
import { leaderPage } from './leader-page.ts';
import type { Lead } from './leading.ts';
import { clubPath, peoplePath, personPath, rosterOf } from './membership.ts';
import { numberedAmong } from './namesakes.ts';

const gone = template<{ minutes: number; path: string }>('clubs/cards-gone');
const sheet = template<{ numbered: string[]; cards: Part }>('clubs/sheet');

export async function sheetPage(
  req: Request,
  { core, club }: Lead,
  id: string,
  cards: PrintableCard[],
): Promise<Page> {
  const page = (body: Part): Page =>
    leaderPage(req, club, msg('Login cards'), body, { wide: true });
  if (cards.length === 0) return page(gone({ minutes: SHEET_MINUTES, path: peoplePath(club.id) }));

  const people = await rosterOf(core, club.id);
  const here = new Set(people.map((person) => person.id));
  const renamePath = (userId: string): string | null =>
    here.has(userId) ? withQuery(personPath(club, userId), { sheet: id }) : null;
  const done = { label: msg('Done: on to the club'), path: clubPath(club.id) };
  const names = cards.map(({ name }) => name);
  return page(
    sheet({
      numbered: numberedAmong(names, people),
      cards: sheetPart(req, cards, [done], renamePath),
    }),
  );
}
