// Adding members, and what leaders do to several at once. Each GET asks, and its POST does it.
import { Router, type Request, type Response } from 'express';
import type { Core } from '../../core/index.ts';
import { digest, newId } from '../../db/ids.ts';
import { msg } from '../../engine/message.ts';
import { refuse } from '../../engine/result.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { sessionToken } from '../../web/middleware/sessions.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { clientAddress, detectedTimeZone, field, queryField } from '../../web/request.ts';
import { Sheet } from '../cards/index.ts';
import { cardsPage, movePage, removePage } from './confirm-pages.ts';
import { leaderPage } from './leader-page.ts';
import { leadOf, type Lead } from './leading.ts';
import { addMembers, moveMembers, reissueCards, removePeople, type Order } from './members.ts';
import { clubsOf, peoplePath, rosterOf, type Person } from './membership.ts';
import { done } from './notices.ts';
import { sheetPath } from './open-sheets.ts';
import { readNames } from './pasted-names.ts';
import { namesForm, peoplePage, TICKS } from './people-page.ts';
import { sheetPage } from './sheet-page.ts';

const NOBODY = refuse(msg('Tick someone first.'), TICKS);
const NO_CARDS = refuse(msg('Tick someone whose card this club made.'), TICKS);
const NO_OTHER_CLUB = refuse(msg('You lead no other club to move them to.'), TICKS);
const ADD_PEOPLE = msg('Add people');

const anyPrivate = (people: Person[]): boolean => people.some(({ isPrivate }) => isPrivate);
const idsOf = (people: Person[]): string[] => people.map(({ id }) => id);

/** Those who were ticked, or whom the page that asked passed on. */
async function chosen(req: Request, { core, club, userId }: Lead): Promise<Person[]> {
  const passedOn = new Set(field(req, 'people').split(' '));
  const isChosen = ({ id, isPrivate }: Person): boolean =>
    req.method === 'POST'
      ? passedOn.has(id)
      : queryField(req, id) !== '' || (isPrivate && queryField(req, 'all') !== '');
  return (await rosterOf(core, club.id)).filter(
    (person) => person.id !== userId && isChosen(person),
  );
}

async function otherClubs({ core, club, userId }: Lead): Promise<ClubSeen[]> {
  return (await clubsOf(core, userId)).filter(({ id, leader }) => leader && id !== club.id);
}

/** One form, sent twice about the same people, leads to one sheet. */
function orderFor(req: Request, { core, club }: Lead, about: string[]): Order {
  const id = digest([field(req, 'ticket') || newId(), club.id, ...about].join('\n')).slice(0, 16);
  return { sheet: new Sheet(core, id, sessionToken(req) ?? ''), address: clientAddress(req) };
}

function showCards(res: Response, { club }: Lead, { sheet }: Order): void {
  seeOther(res, sheetPath(club.id, sheet.id));
}

export function peopleRoutes(core: Core): Router {
  const router = Router();

  router.get('/clubs/:id/people', async (req, res) => {
    await render(res, await peoplePage(req, await leadOf(core, req)));
  });

  router.get('/clubs/:id/members', async (req, res) => {
    const { club } = await leadOf(core, req);
    await render(res, leaderPage(req, club, ADD_PEOPLE, namesForm(req, club)));
  });

  router.post('/clubs/:id/members', async (req, res) => {
    const lead = await leadOf(core, req);
    const read = readNames(field(req, 'names'), field(req, 'lines'));
    const [names, repeats] = [read.ok ? read.value : [], field(req, 'repeats')];
    const order = orderFor(req, lead, names);
    const timeZone = req.user?.timeZone ?? detectedTimeZone(req);
    const added = read.ok ? await addMembers(lead, order, { names, repeats }, timeZone) : read;
    if (added.ok) return showCards(res, lead, order);
    await renderRefused(
      res,
      leaderPage(req, lead.club, ADD_PEOPLE, namesForm(req, lead.club, added)),
    );
  });

  router.get('/clubs/:id/cards/:sheet', async (req, res) => {
    const lead = await leadOf(core, req);
    const cards = await new Sheet(core, req.params.sheet, sessionToken(req) ?? '').cards();
    if (cards.length === 0) res.status(410);
    await render(res, await sheetPage(req, lead, req.params.sheet, cards));
  });

  router.get('/clubs/:id/cards', async (req, res) => {
    const lead = await leadOf(core, req);
    const people = await chosen(req, lead);
    if (anyPrivate(people)) await render(res, cardsPage(req, lead, people));
    else await renderRefused(res, await peoplePage(req, lead, NO_CARDS));
  });

  router.post('/clubs/:id/cards', async (req, res) => {
    const lead = await leadOf(core, req);
    const people = await chosen(req, lead);
    if (!anyPrivate(people)) return renderRefused(res, await peoplePage(req, lead, NO_CARDS));
    const order = orderFor(req, lead, idsOf(people));
    await reissueCards(lead, order, idsOf(people));
    showCards(res, lead, order);
  });

  router.get('/clubs/:id/move', async (req, res) => {
    const lead = await leadOf(core, req);
    const [people, clubs] = [await chosen(req, lead), await otherClubs(lead)];
    if (anyPrivate(people) && clubs.length > 0)
      await render(res, movePage(req, lead, people, clubs));
    else
      await renderRefused(
        res,
        await peoplePage(req, lead, clubs.length > 0 ? NO_CARDS : NO_OTHER_CLUB),
      );
  });

  router.post('/clubs/:id/move', async (req, res) => {
    const lead = await leadOf(core, req);
    const [people, clubs] = [await chosen(req, lead), await otherClubs(lead)];
    if (clubs.length === 0) return renderRefused(res, await peoplePage(req, lead, NO_OTHER_CLUB));
    const to = clubs.find(({ id }) => id === field(req, 'to'));
    const moved = to
      ? await moveMembers(lead, idsOf(people), to.id)
      : refuse(msg('Choose a club that you lead.'), 'to');
    if (!moved.ok) return renderRefused(res, movePage(req, lead, people, clubs, moved));
    const renamed =
      moved.value.length > 0 ? { to: field(req, 'to'), renamed: moved.value.join(' ') } : {};
    seeOther(
      res,
      peoplePath(lead.club.id),
      anyPrivate(people) ? { ...done('moved'), ...renamed } : {},
    );
  });

  router.get('/clubs/:id/remove', async (req, res) => {
    const lead = await leadOf(core, req);
    const people = await chosen(req, lead);
    if (people.length > 0) await render(res, await removePage(req, lead, people));
    else await renderRefused(res, await peoplePage(req, lead, NOBODY));
  });

  router.post('/clubs/:id/remove', async (req, res) => {
    const lead = await leadOf(core, req);
    const people = await chosen(req, lead);
    await removePeople(lead, idsOf(people));
    seeOther(res, peoplePath(lead.club.id), people.length > 0 ? done('removed') : {});
  });

  return router;
}
