// The leaders' pages: everyone, one person, and adding more.
import type { Request } from 'express';
import { whyNoAccount } from '../../core/identity/admission.ts';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { digest, newId } from '../../db/ids.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { copyable, Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { sessionToken } from '../../web/middleware/sessions.ts';
import { template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { absoluteUrl } from '../../web/render.ts';
import { field, queryField } from '../../web/request.ts';
import { grouped } from '../cards/index.ts';
import { ONLY_LEADER } from './clubs.ts';
import { invitationPath } from './invitations.ts';
import type { Lead } from './leading.ts';
import { clubPath, clubsOf, peoplePath, rosterOf, type Person } from './membership.ts';
import { withoutNumber } from './namesakes.ts';
import { noticeFor } from './notices.ts';
import { openSheetsPart, sheetPath } from './open-sheets.ts';
import type { Question } from './questions.ts';
import { RELEASE_DAYS, releaseToken } from './releases.ts';

/** The id of a refusal that is about who was ticked. */
export const TICKS = 'ticks';

export const NO_RELEASE = msg(
  'Sign-up is not open on this site, so only a leader who is also an admin can release a member.',
);

const frame = template<{
  title: Message;
  back: Link;
  wide: boolean;
  notice: Message | null;
  body: Part;
}>('clubs/frame');
const names = template<{
  path: string;
  hidden: HiddenField[];
  names: Part;
  question: Question | null;
}>('clubs/names');
const everyone = template<{
  renamings: Message[];
  sheets: Part | null;
  path: string;
  people: { id: string; name: Name; path: string; tag: Message | null; own: boolean }[];
  error: Message | null;
  hasOthers: boolean;
  hasCards: boolean;
  canMove: boolean;
  add: Part;
  invitation: { code: string; door: string; link: Part } | null;
  name: Part;
  /** Why this leader must stay, if they must. */
  mustStay: Message | null;
}>('clubs/people');
const member = template<{
  path: string;
  name: Part;
  /** The sheet of cards to go back to, once they are renamed. */
  sheet: string | null;
  actions: Link[];
  hidden: HiddenField[];
  days: number;
  /** Why this leader cannot make a link, if they cannot. */
  barred: Message | null;
  hasLink: boolean;
  address: Part | null;
}>('clubs/member');
const outsider = template<{ path: string; leader: boolean; canLead: boolean; removePath: string }>(
  'clubs/account',
);

export const personPath = (club: ClubSeen, id: string): string => `${peoplePath(club.id)}/${id}`;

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

export function namesForm(req: Request, club: ClubSeen, refusal?: Refusal | Question): Part {
  const question = refusal && 'answers' in refusal ? refusal : null;
  // The second question keeps the answer to the first.
  const answered = question?.answers[0]?.name === 'repeats' ? { lines: field(req, 'lines') } : {};
  return names({
    path: `${clubPath(club.id)}/members`,
    hidden: hiddenFields({ ticket: newId(), ...answered }),
    question,
    names: new Form(refusal && !question ? [refusal] : []).textarea({
      name: 'names',
      label: msg('Their names'),
      hint: msg(
        'One a line, or pasted from a spreadsheet. First names are enough: a second Ben becomes Ben 2.',
      ),
      value: field(req, 'names'),
    }),
  });
}

function tagOf({ leader, isPrivate }: Person): Message | null {
  if (leader) return msg('leader');
  return isPrivate ? null : msg('invited');
}

/** Who became what in the move that led here. */
async function renamingsIn(req: Request, core: Core, led: ClubSeen[]): Promise<Message[]> {
  const to = led.find(({ id }) => id === queryField(req, 'to'));
  if (!to) return [];
  const ids = queryField(req, 'renamed').split(' ');
  return (await rosterOf(core, to.id))
    .filter(({ id }) => ids.includes(id))
    .map(({ text: name }) =>
      msg(
        '<bdi>{was}</bdi> is now <b><bdi>{name}</bdi></b>, as <bdi>{club}</bdi> has a namesake.',
        {
          was: withoutNumber(name),
          name,
          club: to.name,
        },
      ),
    );
}

export async function peoplePage(
  req: Request,
  { core, club, userId }: Lead,
  refusal?: Refusal,
): Promise<Page> {
  const [form, people] = [new Form(refusal && [refusal]), await rosterOf(core, club.id)];
  const code = (await core.db.club.findUnique({ where: { id: club.id } }))?.invitation;
  const led = (await clubsOf(core, userId)).filter(({ leader }) => leader);
  const hasCards = people.some(({ isPrivate }) => isPrivate);
  const body = everyone({
    renamings: await renamingsIn(req, core, led),
    sheets: await openSheetsPart(core, req, club.id, people),
    path: clubPath(club.id),
    people: people.map((person) => ({
      id: person.id,
      name: person.name,
      path: personPath(club, person.id),
      tag: tagOf(person),
      own: person.id === userId,
    })),
    error: form.error(TICKS),
    hasOthers: people.length > 1,
    hasCards,
    canMove: hasCards && led.length > 1,
    add: namesForm(req, club),
    invitation: code
      ? {
          code: grouped(code),
          door: absoluteUrl(req, '/join'),
          link: copyable(
            'invitation-link',
            msg('Send this link'),
            absoluteUrl(req, invitationPath(code)),
          ),
        }
      : null,
    name: form.text({
      name: 'name',
      label: msg('The club’s name'),
      value: form.error('name') ? field(req, 'name') : club.name,
    }),
    mustStay: people.some(({ id, leader }) => leader && id !== userId) ? null : ONLY_LEADER,
  });
  return leaderPage(req, club, msg('People'), body, { wide: true });
}

export async function mayRelease(req: Request, { core }: Lead): Promise<boolean> {
  return can(req.user, 'administer') || (await whyNoAccount(core)) === null;
}

const withTick = (club: ClubSeen, action: string, id: string): string =>
  withQuery(`${clubPath(club.id)}/${action}`, { [id]: 'on' });

async function memberPart(
  req: Request,
  lead: Lead,
  person: Person,
  refusal?: Refusal,
): Promise<Part> {
  const [{ core, club }, { id }] = [lead, person];
  const release = await core.db.release.findFirst({
    where: { userId: id, expiresAt: { gt: core.now() } },
  });
  const token = releaseToken(sessionToken(req) ?? '', id, queryField(req, 'ticket'));
  const address = absoluteUrl(req, `/release/${token}`);
  return member({
    path: personPath(club, id),
    name: new Form(refusal && [refusal]).text({
      name: 'name',
      label: msg('Name'),
      hint: msg('Their card goes on working, whatever name is printed on it.'),
      value: refusal ? field(req, 'name') : person.storedName,
    }),
    sheet: sheetCameFrom(req),
    actions: [
      { label: msg('New card'), path: withTick(club, 'cards', id) },
      { label: msg('Remove'), path: withTick(club, 'remove', id) },
    ],
    hidden: hiddenFields({ ticket: newId() }),
    days: RELEASE_DAYS,
    barred: (await mayRelease(req, lead)) ? null : NO_RELEASE,
    hasLink: release !== null,
    address:
      release?.tokenHash === digest(token)
        ? copyable('release-link', msg('Give this link to them, or to a parent'), address)
        : null,
  });
}

async function accountPart({ core, club }: Lead, { id, leader }: Person): Promise<Part> {
  const user = await core.db.user.findUnique({ where: { id }, select: { id: true, kind: true } });
  return outsider({
    path: personPath(club, id),
    leader,
    canLead: !leader && can(user ?? undefined, 'lead a club'),
    removePath: withTick(club, 'remove', id),
  });
}

export async function personPage(
  req: Request,
  lead: Lead,
  person: Person,
  refusal?: Refusal,
): Promise<Page> {
  const body = person.isPrivate
    ? await memberPart(req, lead, person, refusal)
    : await accountPart(lead, person);
  return leaderPage(req, lead.club, msg('{name}', { name: person.name }), body);
}
