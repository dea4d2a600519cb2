// Which games a list can be played as, and on which of its entries.
import type { GameDefinition } from '../../engine/definition.ts';
import type { Entry } from '../../engine/entry.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { unaccented } from '../../engine/text.ts';
import { games } from '../../games/registry.ts';

/** With fewer, an evil game has too little room to dodge. */
const FEWEST_RIVALS = 3;

interface Words {
  entries: readonly Entry[];
  pack: Pack;
}

export interface Fit {
  fit: Entry[];
  unfit: { entry: Entry; reason: Message }[];
}

/** One way to play a list. */
export interface Offer {
  definition: GameDefinition;
  evil: boolean;
  /** Those that it plays. There is at least one. */
  entries: Entry[];
}

export const LIST_GAMES = games.filter(({ entries }) => entries);

export function nameOf({ definition, evil }: Pick<Offer, 'definition' | 'evil'>): Message {
  return (evil ? null : definition.entries?.name) ?? definition.name;
}

export function fitOf({ entries, pack }: Words, definition: GameDefinition): Fit {
  const result: Fit = { fit: [], unfit: [] };
  for (const entry of entries) {
    const reason = definition.entries
      ? definition.entries.whyNot(entry, pack)
      : msg('{game} is not played with words.', { game: definition.name });
    if (reason) result.unfit.push({ entry, reason });
    else result.fit.push(entry);
  }
  return result;
}

export function rivalsOf(definition: GameDefinition, entry: Entry, among: Words): Entry[] {
  const others = among.entries.filter((other) => other !== entry);
  return definition.entries?.evil?.rivalsOf(entry, others, among.pack) ?? [];
}

/** With the evil one, if the game has it, whether or not that `isWorthPlaying`. */
export function offersOf(list: Words, definition: GameDefinition): Offer[] {
  const { fit: entries } = fitOf(list, definition);
  if (entries.length === 0) return [];
  const ways = definition.entries?.evil ? [false, true] : [false];
  return ways.map((evil) => ({ definition, evil, entries }));
}

export function isWorthPlaying({ definition, evil, entries }: Offer, pack: Pack): boolean {
  if (!evil) return true;
  // Rivals have one outline, so sorting by that saves comparing every entry with every other.
  const byOutline = new Map<string, Entry[]>();
  for (const entry of entries) {
    const outline = pack.alphabet.spell(entry.text).replace(/\p{L}/gu, '_');
    byOutline.set(outline, [...(byOutline.get(outline) ?? []), entry]);
  }
  return [...byOutline.values()].some((alike) =>
    alike.some(
      (entry) => rivalsOf(definition, entry, { entries: alike, pack }).length >= FEWEST_RIVALS,
    ),
  );
}

/** Whether the clue has the answer in it, or a longer word that begins with it, whatever their accents. */
export function givesItselfAway({ text, clue }: Entry, { alphabet }: Pack): boolean {
  const spaced = (words: string): string =>
    unaccented(alphabet.spell(` ${words} `)).replace(/\P{L}+/gu, ' ');
  const answer = spaced(text);
  // A short word begins too many others: "car" and "carries".
  const sought = answer.trim().length > 3 ? [answer.trimEnd()] : [answer, `${answer.trimEnd()}S `];
  return sought.some((each) => spaced(clue).includes(each));
}
