// How likely each letter is in an entry, which may be in no dictionary and of any language.
import { sum } from '../../../engine/arithmetic.ts';
import type { Alphabet } from '../../../engine/alphabet.ts';
import type { Pack } from '../../../engine/pack.ts';
import { BLANK, patternOf } from '../lexicon.ts';
import { letterAt } from '../places.ts';

/** Each letter is taken to be this much as common as the one before it in `byFrequency`. */
const FALL = 0.88;

/** The chance that a word is one of the everyday words that fit it, when there are any. */
const TRUST = 0.75;

/** What stands for a mark or a digit inside a word, so that no everyday word fits it. */
const MARK = '?';

export interface LetterOdds {
  letter: string;
  /** The chance that it is in the answer, from spelling alone. */
  plain: number;
  /** The same, with the everyday words that fit. */
  chance: number;
  /** What speaks for it most. */
  reason: 'words' | 'after q' | 'vowel' | 'common';
}

/** The patterns of the board's unfinished words: "ICE-C____!" gives "c----". */
function openWords(places: readonly string[], alphabet: Alphabet): string[] {
  const charOf = (place: string): string => {
    if (place === '') return BLANK;
    return letterAt(place, alphabet) ?? (/['’\d]/.test(place) ? MARK : ' ');
  };
  return places
    .map(charOf)
    .join('')
    .split(' ')
    .filter((word) => word.includes(BLANK));
}

function oddsInWord(word: string, guessed: string, untried: string[], pack: Pack): LetterOdds[] {
  const { alphabet, words } = pack;
  const weightOf = (letter: string): number =>
    FALL ** alphabet.byFrequency.indexOf(letter.toUpperCase());
  const all = sum(untried.map(weightOf));
  const vowels = sum(untried.filter((letter) => alphabet.isVowel(letter)).map(weightOf));
  const hidden = word.split(BLANK).length - 1;
  const needsVowel = ![...word].some((char) => alphabet.isVowel(char));
  const fitting = words.common.filter(
    (known) => known.length === word.length && patternOf(known, guessed) === word,
  );

  function bySpelling(letter: string): Pick<LetterOdds, 'plain' | 'reason'> {
    if (letter === 'u' && word.includes(`q${BLANK}`)) return { plain: 0.95, reason: 'after q' };
    const absent = 1 - weightOf(letter) / all;
    if (!needsVowel || !alphabet.isVowel(letter)) {
      return { plain: 1 - absent ** hidden, reason: 'common' };
    }
    // One of the hidden places is taken to hold a vowel.
    const plain = 1 - (1 - weightOf(letter) / vowels) * absent ** (hidden - 1);
    return { plain, reason: 'vowel' };
  }

  return untried.map((letter) => {
    const { plain, reason } = bySpelling(letter);
    if (fitting.length === 0) return { letter, plain, chance: plain, reason };
    const held = fitting.filter((known) => known.includes(letter)).length / fitting.length;
    const chance = TRUST * held + (1 - TRUST) * plain;
    return { letter, plain, chance, reason: held > 0 ? 'words' : reason };
  });
}

/** Every untried letter, likeliest first. */
export function entryOdds(places: readonly string[], guessed: string, pack: Pack): LetterOdds[] {
  const untried = pack.alphabet.byFrequency
    .map((letter) => letter.toLowerCase())
    .filter((letter) => !guessed.includes(letter));
  const inWords = openWords(places, pack.alphabet).flatMap((word) =>
    oddsInWord(word, guessed, untried, pack),
  );
  const inAny = (chances: number[]): number =>
    1 - chances.reduce((inNone, chance) => inNone * (1 - chance), 1);
  return untried
    .map((letter) => {
      const own = inWords.filter((odds) => odds.letter === letter);
      return {
        ...own.reduce((a, b) => (b.chance > a.chance ? b : a)),
        plain: inAny(own.map(({ plain }) => plain)),
        chance: inAny(own.map(({ chance }) => chance)),
      };
    })
    .sort((a, b) => b.chance - a.chance);
}
