import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { SiteSettings } from '../../core/site.ts';
import { digest } from '../../db/ids.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { onOneLine } from '../../engine/text.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { field as posted } from '../../web/request.ts';
import { act, type Actor } from './actions.ts';

export const LONGEST = { name: 40, contact: 200, privacy: 1500, note: 60 };

const SIGN_UP_CHANGES = {
  open: msg('Opened sign-up to everyone.'),
  invite: msg('Made sign-up by invitation.'),
  closed: msg('Closed sign-up.'),
};

const CHANGES: { [Name in keyof SiteSettings]: (to: SiteSettings) => Message } = {
  signUp: ({ signUp }) => SIGN_UP_CHANGES[signUp],
  guests: ({ guests }) => (guests === 'on' ? msg('Turned guests on.') : msg('Turned guests off.')),
  name: ({ name }) => msg('Named the site {name}.', { name }),
  contact: () => msg('Changed the contact.'),
  privacy: () => msg('Changed the privacy note.'),
};

/** Text as typed or pasted, within its limit. Only the privacy note keeps its line breaks. */
export function checkText(field: keyof typeof LONGEST, typed: string): Result<string> {
  const lines = typed.normalize('NFC').split(/\r\n?|\n/);
  const text = lines
    .map(onOneLine)
    .join(field === 'privacy' ? '\n' : ' ')
    .trim();
  const [length, most] = [[...text].length, LONGEST[field]];
  if (length <= most) return ok(text);
  return refuse(
    msg('That has {length, number} characters, and the most is {most, number}.', { length, most }),
    field,
  );
}

/** What a form's settings were when it was first drawn. A refused form keeps those that it came with. */
export function asDrawn(req: Request, settings: Partial<SiteSettings>): HiddenField[] {
  return Object.entries(settings).flatMap(([name, value]) =>
    hiddenFields({ [`was-${name}`]: posted(req, `was-${name}`) || digest(value) }),
  );
}

/** Leaves out what the admin did not touch, which another tab or admin may have changed since. */
export function edited(req: Request, chosen: Partial<SiteSettings>): Partial<SiteSettings> {
  return Object.fromEntries(
    Object.entries(chosen).filter(([name, value]) => digest(value) !== posted(req, `was-${name}`)),
  );
}

export async function saveSettings(
  core: Core,
  actor: Actor,
  chosen: Partial<SiteSettings>,
): Promise<void> {
  const before = await core.site.read();
  const after = { ...before, ...chosen };
  const changed = (Object.keys(chosen) as (keyof SiteSettings)[]).filter(
    (name) => before[name] !== after[name],
  );
  await act(core, actor, null, async (tx) => {
    await core.site.write(tx, Object.fromEntries(changed.map((name) => [name, after[name]])));
    const [first, ...more] = changed.map((name) => CHANGES[name](after));
    return first ? sentences(first, ...more) : null;
  });
  await core.site.read();
}
