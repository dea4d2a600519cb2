import { english } from '../../src/content/english/index.ts';
import { mean } from '../../src/engine/arithmetic.ts';
import type { Turn } from '../../src/engine/coach.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { at } from '../../src/engine/result.ts';
import { coach } from '../../src/games/hangman/coach/index.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { lengthsOf, wordsThatFit } from '../../src/games/hangman/lexicon.ts';
import { livesThatCannotLose } from '../../src/games/hangman/lives.ts';
import type { Hangman, View } from '../../src/games/hangman/rules.ts';
import { guessedIn, missesIn, type Adversary } from '../../src/games/hangman/state.ts';

const ALPHABET = english.alphabet.letters.map((letter) => letter.toLowerCase());
const BY_FREQUENCY = english.alphabet.byFrequency.map((letter) => letter.toLowerCase());

const DEALS = 400;
const STRENGTH_LENGTHS = [4, 5, 6, 7, 8, 9];
const WINS_WANTED = 0.9;
const ADVERSARIES = ['evil', 'honest', 'diabolical'] as const;

type Guesser = (view: View) => string;

/** Deals share their early positions, which are the slow ones. */
function remembering(guess: Guesser): Guesser {
  const known = new Map<string, string>();
  return (view) => {
    const position = `${view.pattern} ${guessedIn(view.turns)}`;
    const letter = known.get(position) ?? guess(view);
    known.set(position, letter);
    return letter;
  };
}

/**
 * Knows the common list, though not the puzzle's part of it, and guesses the letter that is in most
 * of the words that still fit, or with `rank` 1 the runner-up. Ties go by `order`.
 */
function frequencyGuesser(order: readonly string[], rank = 0): Guesser {
  return remembering(({ pattern, turns }) => {
    const guessed = guessedIn(turns);
    const fitting = wordsThatFit(english, pattern, guessed);
    const ranked = order
      .filter((letter) => !guessed.includes(letter))
      .map((letter) => ({
        letter,
        uses: fitting.filter(({ word }) => word.includes(letter)).length,
      }))
      .filter(({ uses }) => uses > 0)
      .sort((a, b) => b.uses - a.uses);
    return (ranked[rank] ?? at(ranked, 0)).letter;
  });
}

/** The look-ahead imagines the first of these. The others show how it does when it is wrong. */
const GUESSERS = {
  frequency: frequencyGuesser(ALPHABET),
  otherTies: frequencyGuesser(BY_FREQUENCY),
  runnerUp: frequencyGuesser(ALPHABET, 1),
};

function deal(adversary: Adversary, length: number, number: number): Match<Hangman> {
  const config = {
    adversary,
    length,
    lives: livesThatCannotLose(english.alphabet),
    curtain: false,
  };
  return new Match<Hangman>(hangman, { config, seed: `bench ${length} ${number}` });
}

function finish(match: Match<Hangman>, guess: Guesser): Match<Hangman> {
  while (!match.outcome) match.play(guess(match.view()));
  return match;
}

function cpuMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The misses that it takes to finish each of the same seeded deals. */
function misses(adversary: Adversary, length: number, guess: Guesser): number[] {
  return Array.from({ length: DEALS }, (_, number) =>
    missesIn(finish(deal(adversary, length, number), guess).view().turns),
  );
}

interface Strength {
  /** Mean misses a game. */
  lengths: { length: number; evil: number; diabolical: number }[];
  /** The misses that `diabolical` forces over `evil`, averaged over the lengths. */
  extraMisses: number;
}

function measureStrength(guesser: keyof typeof GUESSERS): Strength {
  const lengths = STRENGTH_LENGTHS.map((length) => ({
    length,
    evil: mean(misses('evil', length, GUESSERS[guesser])),
    diabolical: mean(misses('diabolical', length, GUESSERS[guesser])),
  }));
  return { lengths, extraMisses: mean(lengths.map(({ evil, diabolical }) => diabolical - evil)) };
}

/** By length, from 1: the fewest lives with which the frequency guesser wins nine deals in ten. */
function measureLives(adversary: Adversary): number[] {
  return lengthsOf(english).map((length) => {
    const sorted = misses(adversary, length, GUESSERS.frequency).sort((a, b) => a - b);
    return at(sorted, Math.ceil(WINS_WANTED * DEALS) - 1) + 1;
  });
}

/** The slowest position's CPU time in ms. First moves face most words, so it tries every one. */
function measureSlowestMove(adversary: Adversary, repeats = 10): number {
  const times = lengthsOf(english).flatMap((length) => {
    const { referee, state } = deal(adversary, length, 0);
    return ALPHABET.map(
      (letter) =>
        cpuMs(() => {
          for (let repeat = 0; repeat < repeats; repeat++) referee.play(state, 0, letter);
        }) / repeats,
    );
  });
  return Math.max(...times);
}

/** Plays a preset as it stands, default lives and all. */
function measureWins(preset: Adversary, guess: Guesser): string {
  const views = Array.from({ length: DEALS }, (_, number) =>
    finish(new Match<Hangman>(hangman, { preset, seed: `bench ${number}` }), guess).view(),
  );
  const wins = mean(views.map(({ end }) => (end?.how === 'solved' ? 100 : 0)));
  return `${wins.toFixed(1)}% won, ${mean(views.map(({ turns }) => missesIn(turns))).toFixed(2)} misses`;
}

/** Rare letters first keep the most words in play for longest, which is the coach's worst case. */
function measureCoachTimes(adversary: Adversary): { hint: number; review: number } {
  const times = STRENGTH_LENGTHS.map((length) => {
    const match = finish(deal(adversary, length, 0), ({ turns }) =>
      at('qjxzwkvfybhmpgudclotnraise', turns.length),
    );
    const turns = turnsOf(match.referee, match.first, match.log, 0) as Turn<Hangman>[];
    return {
      hints: turns.map(({ before }) => cpuMs(() => coach.hint(before, english))),
      review: cpuMs(() => coach.review(turns, match.view(), english)),
    };
  });
  return {
    hint: Math.round(Math.max(...times.flatMap(({ hints }) => hints))),
    review: Math.round(Math.max(...times.map(({ review }) => review))),
  };
}

function printStrength(guesser: keyof typeof GUESSERS): void {
  const { lengths, extraMisses } = measureStrength(guesser);
  console.log(
    `Extra misses that diabolical forces from the ${guesser} guesser: ${extraMisses.toFixed(3)}`,
  );
  console.table(lengths);
}

console.log(`Evil Hangman: ${DEALS} deals a figure`);
console.table(
  ADVERSARIES.map((preset) => {
    const { hint, review } = measureCoachTimes(preset);
    return {
      preset,
      coach: measureWins(
        preset,
        remembering((view) => coach.hint(view, english).move),
      ),
      'frequency guesser': measureWins(preset, GUESSERS.frequency),
      'slowest hint (300 ms)': hint,
      'slowest review (2,000 ms)': review,
    };
  }),
);
printStrength('frequency');
console.log('Targets for those extra misses: must reach 1.0, go for 2.0');

if (process.argv.includes('--all')) {
  printStrength('otherTies');
  printStrength('runnerUp');
  for (const adversary of ADVERSARIES) {
    console.log(`${adversary}: slowest move ${measureSlowestMove(adversary).toFixed(1)} ms`);
    console.log(`${adversary}: lives by length ${measureLives(adversary).join(', ')}`);
  }
}
