import type { Alphabet } from '../../engine/alphabet.ts';
import { at } from '../../engine/result.ts';
import type { Adversary } from './state.ts';

/** A word has at least one letter, so a life for each letter of the alphabet never runs out. */
export function livesThatCannotLose(alphabet: Alphabet): number {
  return alphabet.letters.length;
}

/**
 * By word length, from 1: the fewest lives with which a good player wins nine deals in ten.
 * `bench/coach/hangman.ts` measures them on the English words.
 */
const LIVES: Record<Adversary, readonly number[]> = {
  evil: [2, 7, 13, 13, 12, 9, 12, 9, 7, 4, 4, 3, 3, 3, 3, 2, 1, 1],
  honest: [2, 6, 11, 10, 8, 7, 6, 4, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1],
  diabolical: [2, 7, 14, 14, 13, 14, 12, 9, 7, 5, 4, 3, 3, 3, 3, 2, 1, 1],
};

export function defaultLives(adversary: Adversary, length: number): number {
  const lives = LIVES[adversary];
  return at(lives, Math.min(length, lives.length) - 1);
}
