// The forms that make cards, on the admins' pages about people.
import type { Request } from 'express';
import { dayLabel, dayOf } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import type { Subject } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { newId } from '../../db/ids.ts';
import { msg, type Message } from '../../engine/message.ts';
import { hiddenFields, type Form, type HiddenField } from '../../web/forms.ts';
import { template, type Part } from '../../web/page.ts';
import { field, timeZoneOf } from '../../web/request.ts';
import { userPath } from '../admin/index.ts';

/** The list of people may have another field called `name`. */
export const MEMBER_NAME = 'member-name';

const add = template<{ hidden: HiddenField[]; name: Part }>('cards/add-member');
const replace = template<{
  hidden: HiddenField[];
  path: string;
  issued: Message | null;
  suspended: boolean;
}>('cards/new-card');

/** Tells a second press of one button from a second wish for a card. */
const ticket = (): HiddenField[] => hiddenFields({ ticket: newId() });

export function addMemberPart(req: Request, form: Form): Part {
  return add({
    hidden: ticket(),
    name: form.text({
      id: MEMBER_NAME,
      name: 'name',
      label: msg('Their name'),
      hint: msg('Other players see this, so a first name or a nickname is best for a child.'),
      value: form.error(MEMBER_NAME) ? field(req, 'name') : '',
    }),
  });
}

export async function newCardPart(
  { db }: Core,
  req: Request,
  subject: Subject,
): Promise<Part | null> {
  if (!can(subject, 'hold a card')) return null;
  const card = await db.loginCard.findUnique({ where: { userId: subject.id } });
  return replace({
    hidden: ticket(),
    path: `${userPath(subject.id)}/card`,
    issued: card && dayLabel(dayOf(card.issuedAt, timeZoneOf(req))),
    suspended: subject.suspendedAt !== null,
  });
}
