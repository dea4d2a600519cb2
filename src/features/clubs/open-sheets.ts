// The way back to cards that can still be printed.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { playerOf } from '../../web/identity.ts';
import { sessionToken } from '../../web/middleware/sessions.ts';
import { template, type Link, type Part } from '../../web/page.ts';
import { Sheet, SHEET_MINUTES } from '../cards/index.ts';
import { clubPath, type Person } from './membership.ts';

const openSheets = template<{ minutes: number; links: Link[] }>('clubs/open-sheets');

export const sheetPath = (clubId: string, id: string): string => `${clubPath(clubId)}/cards/${id}`;

export async function openSheetsPart(
  core: Core,
  req: Request,
  clubId: string,
  people: Person[],
): Promise<Part | null> {
  const [here, links] = [new Set(people.map(({ id }) => id)), [] as Link[]];
  for (const sheet of await Sheet.madeBy(core, playerOf(req).id, sessionToken(req) ?? '')) {
    const cards = await sheet.cards();
    const first = cards.find(({ userId }) => here.has(userId));
    if (!first) continue;
    const label = msg(
      '{more, plural, =0 {The card for <bdi>{name}</bdi>} other {The cards for <bdi>{name}</bdi> and # more}}',
      { name: first.name, more: cards.length - 1 },
    );
    links.push({ label, path: sheetPath(clubId, sheet.id) });
  }
  return links.length > 0 ? openSheets({ minutes: SHEET_MINUTES, links }) : null;
}
