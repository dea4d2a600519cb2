import { words } from '../../src/content/words.ts';
import { register } from '../../src/engine/game.ts';
import { Match } from '../../src/engine/match.ts';
import { at } from '../../src/engine/result.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { ALPHABET, lengthsOf, wordsThatFit } from '../../src/games/hangman/lexicon.ts';
import { CANNOT_LOSE } from '../../src/games/hangman/lives.ts';
import type { Hangman, View } from '../../src/games/hangman/rules.ts';
import { guessedIn, missesIn, type Adversary } from '../../src/games/hangman/state.ts';

const game = register(hangman, words);
const list = words.load(words.version);

const DEALS = 400;
const STRENGTH_LENGTHS = [4, 5, 6, 7, 8, 9];
const WINS_WANTED = 0.9;

type Guesser = (view: View) => string;

/**
 * Knows the common list, though not the puzzle's part of it, and guesses the letter that is in most
 * of the words that still fit, or with `rank` 1 the runner-up. Ties go by `order`.
 */
function frequencyGuesser(order: readonly string[], rank = 0): Guesser {
  const known = new Map<string, string>();
  return ({ pattern, turns }) => {
    const guessed = guessedIn(turns);
    const position = `${pattern} ${guessed}`;
    const remembered = known.get(position);
    if (remembered) return remembered;

    const fitting = wordsThatFit(list, pattern, guessed);
    const ranked = order
      .filter((letter) => !guessed.includes(letter))
      .map((letter) => ({
        letter,
        uses: fitting.filter(({ word }) => word.includes(letter)).length,
      }))
      .filter(({ uses }) => uses > 0)
      .sort((a, b) => b.uses - a.uses);
    const { letter } = ranked[rank] ?? at(ranked, 0);
    known.set(position, letter);
    return letter;
  };
}

/** The look-ahead imagines the first of these. The others show how it does when it is wrong. */
const GUESSERS = {
  frequency: frequencyGuesser(ALPHABET),
  otherTies: frequencyGuesser([...'etaoinshrdlcumwfgypbvkjxqz']),
  runnerUp: frequencyGuesser(ALPHABET, 1),
};

function deal(adversary: Adversary, length: number, number: number): Match<Hangman> {
  const config = { adversary, length, lives: CANNOT_LOSE, curtain: false };
  return new Match<Hangman>(game, { config, seed: `bench ${length} ${number}` });
}

/** The misses that it takes to finish each of the same seeded deals. */
function misses(adversary: Adversary, length: number, guess: Guesser, deals: number): number[] {
  return Array.from({ length: deals }, (_, number) => {
    const match = deal(adversary, length, number);
    while (!match.outcome) match.play(guess(match.view()));
    return missesIn(match.view().turns);
  });
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export interface Strength {
  /** Mean misses a game. */
  lengths: { length: number; evil: number; diabolical: number }[];
  /** The misses that `diabolical` forces over `evil`, averaged over the lengths. */
  extraMisses: number;
}

export function measureStrength(
  guesser: keyof typeof GUESSERS = 'frequency',
  deals: number = DEALS,
): Strength {
  const lengths = STRENGTH_LENGTHS.map((length) => ({
    length,
    evil: mean(misses('evil', length, GUESSERS[guesser], deals)),
    diabolical: mean(misses('diabolical', length, GUESSERS[guesser], deals)),
  }));
  return { lengths, extraMisses: mean(lengths.map(({ evil, diabolical }) => diabolical - evil)) };
}

/** By length, from 1: the fewest lives with which the frequency guesser wins nine deals in ten. */
export function measureLives(adversary: Adversary, deals: number = DEALS): number[] {
  return lengthsOf(list).map((length) => {
    const sorted = misses(adversary, length, GUESSERS.frequency, deals).sort((a, b) => a - b);
    return at(sorted, Math.ceil(WINS_WANTED * deals) - 1) + 1;
  });
}

/** The slowest position's CPU time in ms. First moves face most words, so it tries every one. */
export function measureSlowestMove(adversary: Adversary, repeats = 10): number {
  const times = lengthsOf(list).flatMap((length) => {
    const { referee, state } = deal(adversary, length, 0);
    return ALPHABET.map((letter) => {
      const start = process.cpuUsage();
      for (let repeat = 0; repeat < repeats; repeat++) referee.play(state, 0, letter);
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000 / repeats;
    });
  });
  return Math.max(...times);
}

if (process.argv[1] === import.meta.filename) {
  for (const guesser of ['frequency', 'otherTies', 'runnerUp'] as const) {
    const { lengths, extraMisses } = measureStrength(guesser);
    console.log(`Extra misses against the ${guesser} guesser: ${extraMisses.toFixed(2)}`);
    console.table(lengths);
  }
  for (const adversary of ['evil', 'honest', 'diabolical'] as const) {
    console.log(`${adversary}: slowest move ${measureSlowestMove(adversary).toFixed(1)} ms`);
    console.log(`${adversary}: lives by length ${measureLives(adversary).join(', ')}`);
  }
}
