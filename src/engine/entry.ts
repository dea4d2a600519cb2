import type { Message } from './message.ts';
import type { Pack } from './pack.ts';
import type { GameTypes } from './rules.ts';

/** A word or phrase that a person has set for others to find. */
export interface Entry {
  /** As they wrote it, with its case, accents and punctuation. */
  text: string;
  /** The empty string if it has none. */
  clue: string;
}

/**
 * How a game is played on an entry. The entry travels in the config, so a game outlives its list. It
 * is in no pack, so a coach cannot know it, and no game can give away another's answer.
 */
export interface EntryPlay<T extends GameTypes> {
  /** What the game is called when it is played honestly on an entry, if not its own name. */
  name?: Message;
  /** What such games are filed under: a key of `presetLabels`. */
  preset: string;
  /** The label of a setter's field, if the game does not take any word or phrase. */
  askFor?: Message;
  /** Why this game cannot be played on it. Null if it can. */
  whyNot(entry: Entry, pack: Pack): Message | null;
  configFor(entry: Entry, pack: Pack): T['config'];
  /** `answer` is the entry's text, once the game is over. */
  resultOf(view: T['view']): { misses: number; answer: string | null };
  /** Present if the game can dodge among several entries, and settle on one only at its end. */
  evil?: {
    preset: string;
    /** Those of the others that a player could not tell from this one before a first move. */
    rivalsOf(entry: Entry, others: readonly Entry[], pack: Pack): Entry[];
    configFor(entries: readonly Entry[], pack: Pack): T['config'];
  };
}
