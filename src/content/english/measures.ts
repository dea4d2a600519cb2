import type { Examples, Lives } from '../../engine/pack.ts';

/** `bench/coach/hangman.ts` measures them. They decide which draws are dealt, so they never change. */
export const lives: Lives = {
  evil: [5, 18, 20, 16, 15, 12, 11, 9, 8, 7, 7, 6, 6, 4, 5, 4, 4, 3],
  honest: [5, 13, 17, 13, 12, 10, 10, 8, 8, 6, 6, 5, 5, 4, 5, 4, 4, 3],
  diabolical: [5, 18, 20, 17, 17, 13, 11, 10, 9, 8, 7, 6, 6, 4, 5, 4, 4, 3],
};

/** One for each edition, as `bench/coach/adagrams.ts` measures them. */
export const AVERAGE_BEST_WORDS = [15.8, 15.5];

export const examples: Examples = {
  hangman: { words: ['barn', 'cart', 'dusk', 'lamp', 'mint', 'mist', 'play'], guesses: 'ain' },
  adagrams: {
    hand: 'KEROBSANUI',
    shortWord: 'BRAKE',
    longWord: 'BANKERS',
    tie: { longer: 'WAY', shorter: 'JO' },
  },
  wheel: { category: 'Food & Drink', phrase: 'toasted teacake', letter: 'T' },
};
