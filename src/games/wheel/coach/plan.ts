import type { Alphabet } from '../../../engine/alphabet.ts';
import { at } from '../../../engine/result.ts';
import { BLANK, priceOf, timesIn } from '../letters.ts';
import { answer, type Move } from '../notation.ts';
import { meansOf, type View } from '../state.ts';
import { cashAt, WEDGES } from '../wedges.ts';
import type { Guess } from './guesses.ts';
import { writtenOut, type LetterOdds, type Reading } from './reading.ts';

/** `shown` is its text with accents. */
type Answer = Guess & { shown: string };

/** The move to make on a cash wedge. To `finish` is to win by calling the last hidden letter. */
export type Plan =
  | ({ type: 'call' } & LetterOdds)
  | ({ type: 'finish'; letter: string } & Answer)
  | ({ type: 'solve' } & Answer)
  | { type: 'pass'; chance: 0 };

/** The chance that a spin keeps the turn. */
export const SAFE_SPIN = WEDGES.filter(({ type }) => type === 'cash').length / WEDGES.length;

/**
 * An answer is tried once it has this share of the best letter's chance. It can be less likely than
 * the letter because it wins outright, where a hit only earns another spin.
 */
const SURE_ENOUGH = 0.5;

export function affordable(view: View, { letters, lexicon }: Reading): LetterOdds[] {
  return letters.filter(({ letter }) => priceOf(letter, lexicon.alphabet) <= meansOf(view));
}

/** What a letter tells, for each turn that calling it and spinning again can be expected to lose. */
function worth({ chance, bits }: LetterOdds): number {
  return (chance * bits) / (1 - chance * SAFE_SPIN);
}

/** The different letters that a guess puts under the blanks. */
export function lacking(pattern: string, text: string): string[] {
  return [...new Set([...text].filter((_, index) => pattern[index] === BLANK))];
}

/** Calling the one letter that a guess lacks wins just as solving does, and is paid for too. */
function lastLetter(view: View, guess: Guess, alphabet: Alphabet): string | undefined {
  const [letter, another] = lacking(view.pattern, guess.text);
  if (!letter || another || view.wedge === null) return undefined;
  const pay = cashAt(view.wedge).amount * timesIn(view.pattern, BLANK);
  const { money } = at(view.contestants, view.seat);
  return priceOf(letter, alphabet) <= Math.min(pay, money) ? letter : undefined;
}

export function planFor(view: View, reading: Reading): Plan {
  const [call] = affordable(view, reading).sort((a, b) => worth(b) - worth(a));
  const [guess] = reading.guesses;
  if (guess && (!call || guess.chance >= SURE_ENOUGH * call.chance)) {
    const letter = lastLetter(view, guess, reading.lexicon.alphabet);
    const phrase = { ...guess, shown: writtenOut(guess.text, view, reading) };
    return letter ? { type: 'finish', letter, ...phrase } : { type: 'solve', ...phrase };
  }
  return call ? { type: 'call', ...call } : { type: 'pass', chance: 0 };
}

export function moveOf(plan: Plan, alphabet: Alphabet): Move {
  if (plan.type === 'pass') return { type: 'pass' };
  return plan.type === 'solve'
    ? answer(plan.text, alphabet)
    : { type: 'letter', letter: plan.letter };
}
