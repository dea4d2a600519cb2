import type { Alphabet } from '../../engine/alphabet.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import { answer } from './adversary.ts';
import { BLANK, wordsOfLength } from './lexicon.ts';
import { defaultLives } from './lives.ts';
import { parseLetter } from './notation.ts';
import { CUTS, partOf } from './part.ts';
import { configSchema, guessedIn, isHit, missesIn, patternNow, stateSchema } from './state.ts';
import type { Adversary, Config, Guess, Sorting, State } from './state.ts';

export interface View extends Config {
  pattern: string;
  turns: Guess[];
  /** One entry a turn, once the game is over or for a player behind the curtain. */
  sortings: Sorting[] | null;
  end: { word: string; how: 'solved' | 'hanged' | 'resigned' } | null;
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

function preset(adversary: Adversary): Config {
  const length = DEFAULT_LENGTH;
  return { adversary, length, lives: defaultLives(adversary, length), curtain: false };
}

function ending(state: State): View['end'] {
  const { config, word, turns, resigned } = state;
  if (resigned) return { word, how: 'resigned' };
  if (!patternNow(state).includes(BLANK)) return { word, how: 'solved' };
  return missesIn(turns) >= config.lives ? { word, how: 'hanged' } : null;
}

export const rules: Rules<Hangman> = {
  version: 1,
  presets: { evil: preset('evil'), honest: preset('honest'), diabolical: preset('diabolical') },
  schemas: { config: configSchema, state: stateSchema },

  deal(config, { chance, pack }) {
    const cut = config.wholeList ? null : chance('cut').int(CUTS);
    const part = wordsOfLength(pack, config.length).filter(partOf(pack, config.length, cut));
    const { word } = chance('word').pick(part);
    return { config, cut, word, turns: [], sortings: [], resigned: false };
  },

  parse: parseLetter,
  format: (letter) => letter,
  toAct: (state) => (ending(state) ? [] : [0]),

  play(state, _seat, letter, { chance, pack }) {
    const { turns, sortings } = state;
    if (guessedIn(turns).includes(letter)) {
      return refuse(
        msg('You have already tried {letter}. Pick another letter.', {
          letter: letter.toUpperCase(),
        }),
      );
    }
    const random = chance(`word:${turns.length}`);
    const { pattern, word, sorting } = answer(state, letter, pack, random);
    const turn = { letter, pattern };
    return ok({
      state: { ...state, word, turns: [...turns, turn], sortings: [...sortings, sorting] },
      feedback: { hit: isHit(turn), pattern },
    });
  },

  resign: (state) => ({ ...state, resigned: true }),

  view(state) {
    const end = ending(state);
    const sortings = end || state.config.curtain ? state.sortings : null;
    return { ...state.config, pattern: patternNow(state), turns: state.turns, sortings, end };
  },

  outcome(state, { alphabet }) {
    const end = ending(state);
    if (!end) return null;
    if (end.how !== 'solved') return [{ result: 'lost', score: 0 }];
    const score = winningScore(missesIn(state.turns), alphabet);
    return [{ result: 'won', score, guesses: state.turns.length }];
  },
};
