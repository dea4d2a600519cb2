// What the board says differently when it hides a person's own word or phrase.
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { MOST_MISSES } from './entry.ts';
import type { EntryView, View } from './state.ts';

export const ENTRY_SUMMARY: GameDefinition['summary'] = [
  msg('Spin. On cash, call a letter or solve the puzzle. Vowels are free.'),
  msg('Each letter found pays the wedge. Bankrupt takes your money, and you spin again.'),
  msg('A wrong letter or a wrong answer is a miss. {most, number} misses end the game.', {
    most: MOST_MISSES,
  }),
];

/** An entry may have no clue. */
export function categoryOf({ category, pattern }: View): string | Message {
  if (category !== '') return category;
  const words = pattern.split(' ').filter((word) => /[\p{L}\d_]/u.test(word)).length;
  return msg('{words, plural, one {One word} other {# words}}', { words });
}

export interface Misses {
  label: Message;
  /** One for each miss allowed: whether it has been made. */
  marks: boolean[];
}

export function missesOf({ misses }: EntryView): Misses {
  return {
    label: msg('Misses: {misses, number} of {most, number}', { misses, most: MOST_MISSES }),
    marks: Array.from({ length: MOST_MISSES }, (_, index) => index < misses),
  };
}

/** For the status line: at the start, and after each miss. */
export function tellMisses({ entry, show, events }: View): Message | null {
  if (!entry || show) return null;
  const deed = events.at(-1)?.deed;
  if (!deed) return msg('Solve it before you make {most, number} misses.', { most: MOST_MISSES });
  const missed = deed.type === 'letter' ? deed.found === 0 : deed.type === 'solve' && !deed.right;
  if (!missed) return null;
  return msg(
    '{left, plural, =0 {That was your last miss.} one {One more miss ends the game.} other {# misses left.}}',
    { left: MOST_MISSES - entry.misses },
  );
}
