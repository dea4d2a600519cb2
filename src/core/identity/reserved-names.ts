import { looksOf, visiblePart } from './looks.ts';

/** A test checks this against every computer player that a game can seat. */
const COMPUTERS =
  'Dynamo, Gizmo, Sprocket, Widget, Ratchet, Deckhand Pip, Bosun Barnacle, Captain Redtide';
const GIVEN = 'Guest, Former player, Hidden name';
const POSING = 'Parlour, Parlor, Admin, Administrator, Moderator, System, Coach, Computer, You';
/** Harmless alone, but "The Parlour Team" poses as much as "Parlour" does. */
const TRIMMINGS = 'The, Official, Site, Team, Staff, Support';

const anyOf = (names: string): string => `(?:${names.split(', ').flatMap(looksOf).join('|')})`;

const TRIMMED = `${anyOf(TRIMMINGS)}*`;
const RESERVED = new RegExp(
  `^(?:${anyOf(`${GIVEN}, ${COMPUTERS}`)}|${TRIMMED}${anyOf(POSING)}+${TRIMMED})$`,
);

/** Digits at the end, or a stroke that passes for 1. */
const NUMBER_AT_END = /(?:\d+|\s[lIІΙ|])[^\p{L}\p{N}]*$/u;

const lettersOf = (name: string): string[] =>
  looksOf(name).map((look) => look.replace(/[^\p{L}\p{N}]/gu, ''));

/** Whether a name looks like one that Parlour gives, or poses as the site or the viewer. */
export function isReserved(name: string): boolean {
  const text = visiblePart(name);
  const stem = text.replace(NUMBER_AT_END, '');
  return (
    [...lettersOf(text), ...lettersOf(stem)].some((look) => RESERVED.test(look)) ||
    (stem !== text && lettersOf(stem).includes('player')) ||
    looksOf(text).some((look) => /[([]you[)\]]/.test(look))
  );
}
