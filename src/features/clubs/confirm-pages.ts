// Pages that say exactly what a change will do, and to whom, before it is made.
import type { Request } from 'express';
import { newId } from '../../db/ids.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { field } from '../../web/request.ts';
import { sealOf } from './deletion.ts';
import { leaderPage } from './leader-page.ts';
import type { Lead } from './leading.ts';
import { clubPath, peoplePath, rosterOf, type Person } from './membership.ts';

/** Something that will happen, and the people whom it will happen to. */
interface Effect {
  text: Message;
  names: Name[];
}

interface Question {
  /** The last part of its address. */
  action: string;
  title: Message;
  effects: Effect[];
  fields: Record<string, string>;
  button: Message;
  danger?: boolean;
  control?: Part;
  error?: Message | null;
}

const confirm = template<{
  path: string;
  effects: Effect[];
  hidden: HiddenField[];
  control: Part | null;
  error: Message | null;
  button: Message;
  danger: boolean;
  cancelPath: string;
}>('clubs/confirm');

function ask(req: Request, { club }: Lead, question: Question): Page {
  const {
    action,
    title,
    effects,
    fields,
    button,
    danger = false,
    control = null,
    error = null,
  } = question;
  const [path, cancelPath] = [`${clubPath(club.id)}/${action}`, peoplePath(club.id)];
  const hidden = hiddenFields(fields);
  return leaderPage(
    req,
    club,
    title,
    confirm({ path, effects, hidden, control, error, button, danger, cancelPath }),
  );
}

const idsOf = (people: Person[]): string[] => people.map(({ id }) => id);
const own = (people: Person[]): Person[] => people.filter(({ isPrivate }) => isPrivate);
const invited = (people: Person[]): Person[] => people.filter(({ isPrivate }) => !isPrivate);

/** Nothing, if it happens to nobody. */
function effectOn(people: Person[], text: Message): Effect[] {
  return people.length > 0 ? [{ text, names: people.map(({ name }) => name) }] : [];
}

const leftOut = (people: Person[]): Effect[] =>
  effectOn(invited(people), msg('This does nothing to people whom the club did not make:'));

async function deletionOf({ core }: Lead, people: Person[]): Promise<Effect[]> {
  const games = await core.db.seat.count({ where: { userId: { in: idsOf(own(people)) } } });
  return effectOn(
    own(people),
    msg(
      '<b>{count, plural, one {# member is} other {# members are}} deleted for good,</b> with their {count, plural, one {card} other {cards}} and {games, plural, one {# game} other {# games}}. To keep anyone, move or release them first.',
      { count: own(people).length, games },
    ),
  );
}

function departureOf(people: Person[]): Effect[] {
  return effectOn(
    invited(people),
    msg(
      '{count, plural, one {# person leaves the club, and keeps} other {# people leave the club, and keep}} their own login and games:',
      { count: invited(people).length },
    ),
  );
}

export function cardsPage(req: Request, lead: Lead, people: Person[]): Page {
  const text = msg(
    'Their old cards stop working, and they are logged out everywhere. Their games stay.',
  );
  return ask(req, lead, {
    action: 'cards',
    title: msg('Make new cards?'),
    effects: [...effectOn(own(people), text), ...leftOut(people)],
    fields: { people: idsOf(own(people)).join(' '), ticket: newId() },
    button: msg('Make {count, plural, one {# new card} other {# new cards}}', {
      count: own(people).length,
    }),
  });
}

export function movePage(
  req: Request,
  lead: Lead,
  people: Person[],
  clubs: ClubSeen[],
  refusal?: Refusal,
): Page {
  const text = msg(
    'They keep their cards and games, and leave this club’s board and reports. Anyone with a namesake there gets a number.',
  );
  return ask(req, lead, {
    action: 'move',
    title: msg('Move to another club?'),
    effects: [...effectOn(own(people), text), ...leftOut(people)],
    fields: { people: idsOf(own(people)).join(' ') },
    control: new Form(refusal && [refusal]).select({
      name: 'to',
      label: msg('Move them to'),
      choices: clubs.map(({ id, name }) => ({ value: id, label: name })),
      value: field(req, 'to'),
    }),
    button: msg('Move {count, plural, one {# member} other {# members}}', {
      count: own(people).length,
    }),
  });
}

export async function removePage(req: Request, lead: Lead, people: Person[]): Promise<Page> {
  const isOpen = await lead.core.db.club.count({
    where: { id: lead.club.id, invitation: { not: null } },
  });
  const reminder = {
    text: msg('The invitation would let them back in, until you renew it or turn it off.'),
    names: [],
  };
  return ask(req, lead, {
    action: 'remove',
    title: msg('Remove from the club?'),
    effects: [
      ...(await deletionOf(lead, people)),
      ...departureOf(people),
      ...(isOpen && invited(people).length > 0 ? [reminder] : []),
    ],
    fields: { people: idsOf(people).join(' ') },
    button: own(people).length > 0 ? msg('Remove and delete for good') : msg('Remove'),
    danger: true,
  });
}

export async function deletePage(
  req: Request,
  lead: Lead,
  error: Message | null = null,
): Promise<Page> {
  const { core, club } = lead;
  const people = await rosterOf(core, club.id);
  const text = msg(
    'The club goes for good, with its leaderboard{count, plural, =0 {} one { and its # assignment and report} other { and its # assignments and their reports}}. Word lists stay with their owners.',
    { count: await core.db.assignment.count({ where: { clubId: club.id } }) },
  );
  return ask(req, lead, {
    action: 'delete',
    title: msg('Delete {name}?', { name: club.name }),
    effects: [{ text, names: [] }, ...(await deletionOf(lead, people)), ...departureOf(people)],
    fields: { seal: sealOf(idsOf(own(people))) },
    button: msg('Delete for good'),
    danger: true,
    error,
  });
}
