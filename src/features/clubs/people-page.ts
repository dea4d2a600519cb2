// The leaders' page of everyone, and the form that adds more.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { newId } from '../../db/ids.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import type { ClubSeen } from '../../web/feature.ts';
import { copyable, Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { absoluteUrl } from '../../web/render.ts';
import { field, queryField } from '../../web/request.ts';
import { grouped } from '../cards/index.ts';
import { ONLY_LEADER } from './clubs.ts';
import { invitationPath } from './invitations.ts';
import { leaderPage } from './leader-page.ts';
import type { Lead } from './leading.ts';
import { clubPath, clubsOf, personPath, rosterOf, type Person } from './membership.ts';
import { withoutNumber } from './namesakes.ts';
import { openSheetsPart } from './open-sheets.ts';
import type { Question } from './questions.ts';

/** The id of a refusal that is about who was ticked. */
export const TICKS = 'ticks';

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
