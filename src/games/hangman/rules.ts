import { hasAccents } from '../../engine/accents.ts';
import type { Alphabet } from '../../engine/alphabet.ts';
import { msg } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { ok, refuse } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import { shownPattern } from './accents.ts';
import { afterGuess } from './adversary.ts';
import { draw, fairDeal } from './deal.ts';
import { afterEntryGuess, dealEntry, viewOfEntry, type EntryView } from './entry-rules.ts';
import { defaultLives } from './lives.ts';
import { parseAccentedLetter, parseLetter } from './notation.ts';
import { FIRST_ONE_WORD_IN } from './part.ts';
import { configSchema, ending, guessedIn, missesIn, patternNow, stateSchema } from './state.ts';
import type { Adversary, Config, Ending, Guess, Sorting, State } from './state.ts';

export interface View extends Omit<Config, 'entries'> {
  /** Present in a game on people's own words. */
  entry?: EntryView;
  /** The deal's part holds one listed word in this many. Which words they are is a secret. */
  oneWordIn: number;
  pattern: string;
  /** The pattern with its accents, in a language that has them. */
  shown?: string;
  turns: Guess[];
  /** One entry a turn, once the game is over or for a player behind the curtain. */
  sortings: Sorting[] | null;
  end: Ending | null;
}

export interface Hangman {
  config: Config;
  state: State;
  move: string;
  feedback: { hit: boolean; pattern: string };
  view: View;
}

export const DEFAULT_LENGTH = 7;

export function winningScore(misses: number, alphabet: Alphabet): number {
  return 10 * (alphabet.letters.length - misses);
}

export function configOf(adversary: Adversary, length: number, pack: Pack): Config {
  return { adversary, length, lives: defaultLives(adversary, length, pack), curtain: false };
}

export const rules: Rules<Hangman> = {
  version: 2,
  // These lives are English's. Setting a game up gives it those of its pack.
  presets: {
    evil: { adversary: 'evil', length: DEFAULT_LENGTH, lives: 11, curtain: false },
    honest: { adversary: 'honest', length: DEFAULT_LENGTH, lives: 10, curtain: false },
    diabolical: { adversary: 'diabolical', length: DEFAULT_LENGTH, lives: 11, curtain: false },
  },
  schemas: { config: configSchema, state: stateSchema },

  deal: (config, env) => (config.entries ? dealEntry : fairDeal)(config, env),
  parse: (text, pack, state) =>
    (state?.entry || hasAccents(pack) ? parseAccentedLetter : parseLetter)(text, pack),
  format: (letter) => letter,
  toAct: (state) => (ending(state) ? [] : [0]),

  play(state, _seat, letter, env) {
    if (guessedIn(state.turns).includes(letter)) {
      return refuse(
        msg('You have already tried {letter}. Pick another letter.', {
          letter: letter.toUpperCase(),
        }),
      );
    }
    const next = state.entry
      ? afterEntryGuess(state, state.entry, letter, env)
      : afterGuess(state, letter, env);
    const pattern = patternNow(next);
    return ok({ state: next, feedback: { hit: pattern.includes(letter), pattern } });
  },

  resign: (state) => ({ ...state, resigned: true }),

  view(state, _seat, pack) {
    const { config, turns } = state;
    const end = ending(state);
    if (state.entry) {
      const { adversary, length, lives } = config;
      const entry = viewOfEntry(state, state.entry, pack.alphabet);
      const shown = { adversary, length, lives, entry, pattern: patternNow(state), turns, end };
      return { ...shown, curtain: false, oneWordIn: 1, sortings: null };
    }
    const oneWordIn = config.wholeList ? 1 : (state.oneWordIn ?? FIRST_ONE_WORD_IN);
    const sortings = end || config.curtain ? state.sortings : null;
    const view = { ...config, oneWordIn, pattern: patternNow(state), turns, sortings, end };
    return hasAccents(pack) ? { ...view, shown: shownPattern(state, end !== null, pack) } : view;
  },

  outcome(state, { alphabet }) {
    const end = ending(state);
    if (!end) return null;
    if (end.how !== 'solved') return [{ result: 'lost', score: 0 }];
    const score = winningScore(missesIn(state.turns), alphabet);
    return [{ result: 'won', score, guesses: state.turns.length }];
  },
};

/** Version 1 played on a third of the list, and kept its first draw. */
export const pastRules: Rules<Hangman>[] = [{ ...rules, version: 1, deal: draw }];
