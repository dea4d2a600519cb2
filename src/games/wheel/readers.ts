// The opponents between difficulty 10 and Expert, who read the board and solve as people do.
import type { Alphabet } from '../../engine/alphabet.ts';
import { sum } from '../../engine/arithmetic.ts';
import type { Random } from '../../engine/chance.ts';
import { at } from '../../engine/result.ts';
import { solvesStrictly } from './answers.ts';
import { combine, type Guess } from './coach/guesses.ts';
import { lexiconOf, type Lexicon } from './coach/lexicon.ts';
import { partsOf } from './coach/reading.ts';
import type { Vocabulary } from './coach/vocabulary.ts';
import { BLANK, possibleLetters } from './letters.ts';
import { answer, type Move } from './notation.ts';
import { recognise, type Eye } from './recognition.ts';
import type { View } from './state.ts';

export const READERS = {
  amateur: { little: 0.5, common: 0.1, everyday: 0.015 },
  skilled: { little: 0.7, common: 0.4, everyday: 0.06 },
} satisfies Record<string, Eye>;

/** Just over a half, so that a toss-up between two phrases is settled by a letter. */
const SURE_ENOUGH = 0.55;

/** A letter that seems less likely than this is no better than a hunch. */
const WORTH_CALLING = 0.4;

/** A vowel costs money, so a consonant that seems nearly as likely comes first. */
const VOWEL_APPEAL = 0.8;

/** Few words have more tiles than this for each vowel. */
const TILES_A_VOWEL = 5;

/** Down to this many consonants, a vowel is worth its price even as a hunch. */
const FEW_CONSONANTS = 8;

/** With no letter left to call, there is nothing to do but stare until every known word is seen. */
const STARE: Eye = { little: 1, common: 1, everyday: 1 };

/** The letter that the words in mind most suggest. Each thought lists what one stretch may be. */
function suggested(thoughts: Guess[][], letters: string[], alphabet: Alphabet): string | undefined {
  const appealOf = (letter: string): number => {
    const missing = thoughts.reduce((none, guesses) => {
      const having = guesses.filter(({ text }) => text.includes(letter));
      return none * (1 - sum(having.map(({ chance }) => chance)));
    }, 1);
    return (1 - missing) * (alphabet.isVowel(letter) ? VOWEL_APPEAL : 1);
  };
  return letters
    .map((letter) => ({ letter, appeal: appealOf(letter) }))
    .filter(({ appeal }) => appeal >= WORTH_CALLING)
    .sort((a, b) => b.appeal - a.appeal)[0]?.letter;
}

/** A vowel while some word looks short of one. Otherwise any letter, as often as it is written. */
function hunch(words: string[], letters: string[], lexicon: Lexicon, random: Random): string {
  const { alphabet, letterShares } = lexicon;
  const isVowel = (letter: string): boolean => alphabet.isVowel(letter);
  const lacksVowel = (word: string): boolean =>
    word.includes(BLANK) && [...word].filter(isVowel).length * TILES_A_VOWEL < word.length;
  const vowel = letters.find(isVowel);
  if (vowel && words.some(lacksVowel)) return vowel;

  const consonants = letters.filter((letter) => !isVowel(letter));
  const tickets = (consonants.length > FEW_CONSONANTS ? consonants : letters).flatMap((letter) =>
    Array<string>(Math.ceil(1000 * at(letterShares, alphabet.indexOf(letter)))).fill(letter),
  );
  return random.pick(tickets);
}

/** The move on a cash wedge. */
export function readerMove(view: View, eye: Eye, random: Random, vocabulary: Vocabulary): Move {
  const lexicon = lexiconOf(vocabulary);
  const { alphabet } = lexicon;
  const letters = possibleLetters(view.calls, at(view.contestants, view.seat).money, alphabet);
  const look = letters.length > 0 ? eye : STARE;
  const parts = partsOf(view, lexicon);
  const words = parts.map((part) => recognise(part, look, lexicon, random));
  const phrases = combine(words).filter(
    ({ text }) => !view.tried.some((wrong) => solvesStrictly(text, wrong, alphabet)),
  );

  const [phrase] = phrases;
  if (phrase && (phrase.chance >= SURE_ENOUGH || letters.length === 0)) {
    return answer(phrase.text, alphabet);
  }
  if (letters.length === 0) return { type: 'pass' };
  const shown = parts.map((part) => part.shown);
  const letter = suggested(words, letters, alphabet) ?? hunch(shown, letters, lexicon, random);
  return { type: 'letter', letter };
}
