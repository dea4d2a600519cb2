import type { Alphabet } from '../../engine/alphabet.ts';
import { at } from '../../engine/result.ts';
import type { Adversary } from './state.ts';

/** A word has at least one letter, so a life for each letter of the alphabet never runs out. */
export function livesThatCannotLose(alphabet: Alphabet): number {
  return alphabet.letters.length;
}

/**
 * By word length, from 1: the fewest lives with which a sensible player wins 19 draws in 20.
 * `bench/coach/hangman.ts` measures them on the English words. They decide which draws are dealt, so
 * changing one needs a new version of the rules.
 */
const LIVES: Record<Adversary, readonly number[]> = {
  evil: [5, 18, 20, 16, 15, 12, 11, 9, 8, 7, 7, 6, 6, 4, 5, 4, 4, 3],
  honest: [5, 13, 17, 13, 12, 10, 10, 8, 8, 6, 6, 5, 5, 4, 5, 4, 4, 3],
  diabolical: [5, 18, 20, 17, 17, 13, 11, 10, 9, 8, 7, 6, 6, 4, 5, 4, 4, 3],
};

export function defaultLives(adversary: Adversary, length: number): number {
  const lives = LIVES[adversary];
  return at(lives, Math.min(length, lives.length) - 1);
}

/**
 * Fewer than the default for most words, since the player has a clue or has met the word, and a
 * word that nobody can miss tells a teacher nothing. They rest only on what the board shows.
 */
export function livesForEntry(letters: number, hasClue: boolean): number {
  const withClue = letters <= 5 ? 8 : letters <= 11 ? 7 : 6;
  return hasClue ? withClue : withClue + 2;
}
