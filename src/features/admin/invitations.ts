import { daysBefore } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { InvitationRow } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { msg, type Message } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { foldDigits, tidy } from '../../engine/text.ts';
import { act, type Actor } from './actions.ts';

const MOST = { uses: 1000, days: 365 };
const MOST_OPEN = 100;

export interface NewInvitation {
  note: string;
  uses: number;
  days: number;
}

export function checkCount(field: keyof typeof MOST, typed: string): Result<number> {
  const [text, most] = [foldDigits(tidy(typed)), MOST[field]];
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= most) return ok(count);
  return refuse(msg('Enter a whole number from 1 to {most}.', { most }), field);
}

export function openInvitations({ db, now }: Core): Promise<InvitationRow[]> {
  return db.invitation.findMany({
    where: { expiresAt: { gt: now() }, usesLeft: { gt: 0 } },
    orderBy: { expiresAt: 'asc' },
  });
}

function made({ note, uses }: NewInvitation): Message {
  return note
    ? msg('Made the invitation “{note}”, for {uses, plural, one {# person} other {# people}}.', {
        note,
        uses,
      })
    : msg('Made an invitation for {uses, plural, one {# person} other {# people}}.', { uses });
}

/** Gives its token. */
export async function invite(
  core: Core,
  actor: Actor,
  wanted: NewInvitation,
): Promise<Result<string>> {
  if ((await openInvitations(core)).length >= MOST_OPEN)
    return refuse(
      msg('{most} invitations are open already. Withdraw one first.', { most: MOST_OPEN }),
      'note',
    );
  const { note, uses, days } = wanted;
  const token = newId();
  await act(core, actor, null, async (tx) => {
    const expiresAt = daysBefore(core.now(), -days);
    await tx.invitation.createMany({ data: { token, note, uses, usesLeft: uses, expiresAt } });
    return made(wanted);
  });
  return ok(token);
}

export function withdraw(core: Core, actor: Actor, token: string): Promise<void> {
  return act(core, actor, null, async (tx) => {
    const found = await tx.invitation.findUnique({ where: { token } });
    if (!found) return null;
    await tx.invitation.deleteMany({ where: { token } });
    return found.note
      ? msg('Withdrew the invitation “{note}”.', { note: found.note })
      : msg('Withdrew an invitation.');
  });
}
