import type { Alphabet } from '../../engine/alphabet.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import type { Adversary } from './state.ts';

/** A word has at least one letter, so a life for each letter of the alphabet never runs out. */
export function livesThatCannotLose(alphabet: Alphabet): number {
  return alphabet.letters.length;
}

export function defaultLives(adversary: Adversary, length: number, pack: Pack): number {
  const lives = pack.lives[adversary];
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
