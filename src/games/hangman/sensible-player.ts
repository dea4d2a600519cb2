import type { Random } from '../../engine/chance.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { BLANK, patternOf } from './lexicon.ts';

/** People agree roughly on which letters are common, and not on their order. */
const LETTERS_IN_MIND = 3;

/** Chooses a letter from the pattern and the letters tried. */
export type Guesser = (pattern: string, guessed: string) => string;

/**
 * Stands in for a person in one game. It does not know the game's list, and counts nothing. It tries
 * common letters, vowels until one shows. Once half of the word is there, it thinks of any everyday
 * word that fits, and tries the commonest letter that the word still needs.
 */
export function sensiblePlayer({ alphabet, words }: Pack, random: Random): Guesser {
  const byFrequency = alphabet.byFrequency.map((letter) => letter.toLowerCase());
  let fitting = words.common;

  return (pattern, guessed) => {
    const untried = byFrequency.filter((letter) => !guessed.includes(letter));
    const showing = [...pattern].filter((char) => char !== BLANK);
    if (2 * showing.length < pattern.length) {
      const vowels = untried.filter((letter) => alphabet.isVowel(letter));
      const needsVowel = vowels.length > 0 && !showing.some((char) => alphabet.isVowel(char));
      return random.pick((needsVowel ? vowels : untried).slice(0, LETTERS_IN_MIND));
    }
    const place = pattern.indexOf(at(showing, 0));
    fitting = fitting.filter(
      (word) =>
        word.length === pattern.length &&
        word[place] === pattern[place] &&
        patternOf(word, guessed) === pattern,
    );
    const idea = random.pick(fitting);
    return at(
      untried.filter((letter) => idea.includes(letter)),
      0,
    );
  };
}
