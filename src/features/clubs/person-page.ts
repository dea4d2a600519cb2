// The leaders' page about one person.
import type { Request } from 'express';
import { whyNoAccount } from '../../core/identity/admission.ts';
import { can } from '../../core/identity/can.ts';
import { digest, newId } from '../../db/ids.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { copyable, Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { sessionToken } from '../../web/middleware/sessions.ts';
import { template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { absoluteUrl } from '../../web/render.ts';
import { field, queryField } from '../../web/request.ts';
import { leaderPage, sheetCameFrom } from './leader-page.ts';
import type { Lead } from './leading.ts';
import { clubPath, personPath, type Person } from './membership.ts';
import { RELEASE_DAYS, releaseToken } from './releases.ts';

export const NO_RELEASE = msg(
  'Sign-up is not open on this site, so only a leader who is also an admin can release a member.',
);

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
