// How a user is described to admins.
import { dayLabel, dayOf } from '../../core/calendar.ts';
import { isInvisible } from '../../core/identity/looks.ts';
import { faultOf, shownName } from '../../core/identity/names.ts';
import { NEVER_SEEN, type Subject } from '../../core/identity/user.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';

export const KIND_LABELS = { account: msg('Account'), member: msg('Member'), guest: msg('Guest') };

/** Even if the filter hides it from players. One that cannot be seen would leave nothing to press. */
export function storedName(name: string): Name {
  if (isInvisible(name)) return msg('(blank name)');
  return faultOf(name) ? name : shownName(name);
}

export function tagsOf({ role, suspendedAt, hidden, name }: Subject): Message[] {
  return [
    role === 'admin' && msg('Admin'),
    suspendedAt !== null && msg('Suspended'),
    hidden && msg('Off the boards'),
    faultOf(name) !== null && msg('Name filtered'),
  ].filter((tag) => tag !== false);
}

export function lastSeen({ seenAt }: Subject, timeZone: string): Message {
  return seenAt > NEVER_SEEN ? dayLabel(dayOf(seenAt, timeZone)) : msg('Never logged in');
}
