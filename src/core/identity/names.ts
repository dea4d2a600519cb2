import { msg, type Name } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

const LONGEST_NAME = 40;

// The names that Parlour gives are stored and exported in English.
export const GUEST_NAME = 'Guest';
export const FORMER_PLAYER = 'Former player';

/** A stored name as a page shows it: one that Parlour gave is worded like any other message. */
export function shownName(name: string): Name {
  if (name === GUEST_NAME) return msg('Guest');
  if (name === FORMER_PLAYER) return msg('Former player');
  const [, word, number = ''] = /^(Guest|Player) (\d)$/.exec(name) ?? [];
  if (!word) return name;
  return word === 'Guest' ? msg('Guest {number}', { number }) : msg('Player {number}', { number });
}

export function checkName(text: string): Result<string> {
  // Joiners stay, since some scripts and emoji need them. Marks that reorder the text around go.
  const name = text
    .normalize('NFC')
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .trim();
  if (tidy(name) === '') return refuse(msg('Enter a name for other players to see.'), 'name');
  return [...name].length > LONGEST_NAME
    ? refuse(msg('A name has at most {most} characters.', { most: LONGEST_NAME }), 'name')
    : ok(name);
}
