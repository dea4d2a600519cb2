import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { shownWord, type ShownWord } from './shown-word.ts';
import type { Guess, Sorting } from './state.ts';

/** The model of `family.ejs`. A game gives a family's size, and the rules' example its words. */
export interface FamilyCell {
  pattern: ShownWord;
  size: Message | null;
  words: ShownWord[];
}

/** A row of `families.ejs`. */
export interface FamilyRow {
  letter: string;
  kept: FamilyCell;
  dropped: FamilyCell[];
  /** The families that there is no room for. */
  rest: Message | null;
}

function describeRest({ size, families }: Sorting['rest']): Message | null {
  if (families === 0) return null;
  return msg('and {size, number} in {families, plural, one {# other} other {# others}}', {
    size,
    families,
  });
}

export function familyRow({ families, rest }: Sorting, guess: Guess, pack: Pack): FamilyRow {
  const cell = (pattern: string, size: Message): FamilyCell => ({
    pattern: shownWord(pattern, pack),
    size,
    words: [],
  });
  const kept = at(
    families,
    families.findIndex(({ pattern }) => pattern === guess.pattern),
  );
  return {
    letter: guess.letter.toUpperCase(),
    kept: cell(
      kept.pattern,
      msg('{size, plural, one {# word} other {# words}}', { size: kept.size }),
    ),
    dropped: families
      .filter((family) => family !== kept)
      .map(({ pattern, size }) => cell(pattern, msg('{size, number}', { size }))),
    rest: describeRest(rest),
  };
}
