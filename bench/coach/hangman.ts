import { measureLives, sensibleMisses, untried } from '../../scripts/languages/play.ts';
import { english } from '../../src/content/english/index.ts';
import { mean } from '../../src/engine/arithmetic.ts';
import { chanceFrom } from '../../src/engine/chance.ts';
import type { Turn } from '../../src/engine/coach.ts';
import type { Env } from '../../src/engine/rules.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { at } from '../../src/engine/result.ts';
import { coach } from '../../src/games/hangman/coach/index.ts';
import { dailyConfig, parFor } from '../../src/games/hangman/daily.ts';
import { playOut } from '../../src/games/hangman/deal.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { lengthsOf, wordsThatFit } from '../../src/games/hangman/lexicon.ts';
import { livesThatCannotLose } from '../../src/games/hangman/lives.ts';
import { configOf, type Hangman, type View } from '../../src/games/hangman/rules.ts';
import type { Guesser } from '../../src/games/hangman/sensible-player.ts';
import { guessedIn, missesIn, type Adversary, type State } from '../../src/games/hangman/state.ts';
import { cpuMsFor } from '../support/measure.ts';
import { hintedMove } from './hinted-move.ts';

const ALPHABET = english.alphabet.letters.map((letter) => letter.toLowerCase());
const BY_FREQUENCY = english.alphabet.byFrequency.map((letter) => letter.toLowerCase());

const DEALS = 200;
const DAYS = 365;
const PLAYERS_A_DEAL = 6;
const STRENGTH_LENGTHS = [4, 5, 6, 7, 8, 9];
const ADVERSARIES = ['evil', 'honest', 'diabolical'] as const;

type Player = (view: View) => string;

const playerOf =
  (guess: Guesser): Player =>
  (view) =>
    guess(view.pattern, guessedIn(view.turns));

/** Deals share their early positions, which are the slow ones. */
function remembering(guess: Player): Player {
  const known = new Map<string, string>();
  return (view) => {
    const position = `${view.pattern} ${guessedIn(view.turns)}`;
    const letter = known.get(position) ?? guess(view);
    known.set(position, letter);
    return letter;
  };
}

/**
 * Knows the game's list, though not the puzzle's part of it, and guesses the letter that is in most
 * of the words that still fit, or with `rank` 1 the runner-up. Ties go by `order`.
 */
function frequencyGuesser(order: readonly string[], rank = 0): Guesser {
  return (pattern, guessed) => {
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
  };
}

/** The look-ahead imagines the first of these. The others show how it does when it is wrong. */
const GUESSERS = {
  frequency: frequencyGuesser(ALPHABET),
  otherTies: frequencyGuesser(BY_FREQUENCY),
  runnerUp: frequencyGuesser(ALPHABET, 1),
};

const FREQUENCY_PLAYER = remembering(playerOf(GUESSERS.frequency));

const envOf = (seed: string): Env => ({ chance: chanceFrom(seed), pack: english });

function deal(adversary: Adversary, length: number, number: number): Match<Hangman> {
  const config = {
    ...configOf(adversary, length, english),
    lives: livesThatCannotLose(english.alphabet),
  };
  return new Match<Hangman>(hangman, { config, seed: `bench ${length} ${number}` });
}

function finish(match: Match<Hangman>, guess: Player): Match<Hangman> {
  while (!match.outcome) match.play(guess(match.view()));
  return match;
}

/** The misses that it takes to finish each of the same seeded first draws. */
function misses(adversary: Adversary, length: number, guess: Guesser): number[] {
  return Array.from({ length: DEALS }, (_, number) => {
    const env = envOf(`bench ${length} ${number}`);
    return missesIn(playOut(untried(adversary, length, env), guess, env).turns);
  });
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

/** Six sensible players on each deal, with the default lives: on first draws, and on real deals. */
function measureFairness(adversary: Adversary, length: number): object {
  const config = configOf(adversary, length, english);
  const summarise = (dealWith: (env: Env) => State): string => {
    const wins = Array.from({ length: DEALS }, (_, number) => {
      const env = envOf(`fair ${length} ${number}`);
      const first = { ...dealWith(env), config };
      const players = [...Array(PLAYERS_A_DEAL).keys()];
      return mean(players.map((each) => (sensibleMisses(first, env, each) < config.lives ? 1 : 0)));
    });
    const unfair = wins.filter((share) => share < 0.5).length;
    return `${(100 * mean(wins)).toFixed(1)}% won, most lost on ${unfair}`;
  };
  return {
    adversary,
    length,
    'first draws': summarise((env) => untried(adversary, length, env)),
    deals: summarise((env) => hangman.rules.deal(config, env)),
  };
}

/** The words that the frequency guesser meets in a year of games. */
function measureVariety(matchOn: (seed: string) => Match<Hangman>): object {
  const words = Array.from(
    { length: DAYS },
    (_, day) => finish(matchOn(`day ${day}`), FREQUENCY_PLAYER).state.word,
  );
  const endings = words.map((word) => word.slice(-3));
  const uses = (ending: string): number => endings.filter((other) => other === ending).length;
  const commonest = endings.reduce((a, b) => (uses(b) > uses(a) ? b : a));
  return {
    answers: new Set(words).size,
    'commonest ending': `-${commonest}, ${((100 * uses(commonest)) / DAYS).toFixed(1)}%`,
  };
}

function daily(seed: string): Match<Hangman> {
  const config = dailyConfig(chanceFrom(seed)('daily'), english);
  return new Match<Hangman>(hangman, { config, seed });
}

function printPars(): void {
  const days = Array.from({ length: DAYS }, (_, day) => {
    const match = finish(daily(`day ${day}`), FREQUENCY_PLAYER);
    return {
      par: parFor(match.config, envOf(`day ${day}`)),
      score: match.outcome?.[0]?.score ?? 0,
    };
  });
  const pars = days.map(({ par }) => par);
  const reached = days.filter(({ par, score }) => score >= par).length;
  console.log(
    `Par: ${Math.min(...pars)} to ${Math.max(...pars)}, mean ${mean(pars).toFixed(0)}.`,
    `The frequency guesser reaches it on ${reached} days.`,
  );
}

/** The slowest position's CPU time in ms. First moves face most words, so it tries every one. */
function measureSlowestMove(adversary: Adversary, repeats = 10): number {
  const times = lengthsOf(english).flatMap((length) => {
    const { referee, state } = deal(adversary, length, 0);
    return ALPHABET.map(
      (letter) =>
        cpuMsFor(() => {
          for (let repeat = 0; repeat < repeats; repeat++) referee.play(state, 0, letter);
        }) / repeats,
    );
  });
  return Math.max(...times);
}

/** Plays a preset as it stands, default lives and all. */
function measureWins(preset: Adversary, guess: Player): string {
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
      hints: turns.map(({ before }) => cpuMsFor(() => coach.hint(before, english))),
      review: cpuMsFor(() => coach.review(turns, match.view(), english)),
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

function printCoach(): void {
  console.table(
    ADVERSARIES.map((preset) => {
      const { hint, review } = measureCoachTimes(preset);
      return {
        preset,
        coach: measureWins(
          preset,
          remembering((view) => hintedMove(coach.hint(view, english))),
        ),
        'ETAOIN in order': measureWins(preset, ({ turns }) => at(BY_FREQUENCY, turns.length)),
        'frequency guesser': measureWins(preset, FREQUENCY_PLAYER),
        'slowest hint (300 ms)': hint,
        'slowest review (2,000 ms)': review,
      };
    }),
  );
}

function printVariety(): void {
  const presets = ADVERSARIES.map(
    (preset) =>
      [preset, measureVariety((seed) => new Match<Hangman>(hangman, { preset, seed }))] as const,
  );
  console.table({ daily: measureVariety(daily), ...Object.fromEntries(presets) });
  console.log(`Targets for ${DAYS} dailies: at least 250 answers, and no ending above 15%`);
  printPars();
}

function printSpeed(): void {
  for (const adversary of ADVERSARIES) {
    const dealMs = (length: number): number =>
      mean([...Array(20).keys()].map((number) => cpuMsFor(() => deal(adversary, length, number))));
    console.log(
      `${adversary}: slowest move ${measureSlowestMove(adversary).toFixed(1)} ms,`,
      `a deal of the slowest length ${Math.max(...lengthsOf(english).map(dealMs)).toFixed(0)} ms`,
    );
  }
}

const SECTIONS: Record<string, () => void> = {
  coach: printCoach,
  variety: printVariety,
  strength() {
    printStrength('frequency');
    console.log('Targets for those extra misses: must reach 1.0, go for 2.0');
  },
  others() {
    printStrength('otherTies');
    printStrength('runnerUp');
  },
  lives() {
    for (const each of ADVERSARIES)
      console.log(`${each}: [${measureLives(each, english).join(', ')}],`);
  },
  fairness() {
    console.table(
      ADVERSARIES.flatMap((each) => [4, 7].map((length) => measureFairness(each, length))),
    );
  },
  speed: printSpeed,
};

const args = process.argv.slice(2);
const wanted = args.length > 0 ? args : ['coach', 'variety', 'strength'];
console.log(`Evil Hangman: ${DEALS} deals a figure`);
for (const [name, print] of Object.entries(SECTIONS)) {
  if (wanted.includes(name) || args.includes('--all')) print();
}
