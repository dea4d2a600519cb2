import { ok, refuse } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import { answer } from './adversary.ts';
import { ALPHABET, BLANK, wordsOfLength, type WordList } from './lexicon.ts';
import { defaultLives } from './lives.ts';
import { parseLetter } from './notation.ts';
import { CUTS, partOf } from './part.ts';
import { configSchema, guessedIn, isHit, missesIn, patternNow, stateSchema } from './state.ts';
import type { Adversary, Config, Sorting, State, Turn } from './state.ts';

export interface View extends Config {
  pattern: string;
  turns: Turn[];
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
  content: WordList;
}

export const DEFAULT_LENGTH = 7;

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

  deal(config, { chance, content }) {
    const cut = config.wholeList ? null : chance('cut').int(CUTS);
    const part = wordsOfLength(content, config.length).filter(partOf(content, config.length, cut));
    const { word } = chance('word').pick(part);
    return { config, cut, word, turns: [], sortings: [], resigned: false };
  },

  parse: parseLetter,
  format: (letter) => letter,
  toAct: (state) => (ending(state) ? [] : [0]),

  play(state, _seat, letter, { chance, content }) {
    const { turns, sortings } = state;
    if (guessedIn(turns).includes(letter)) {
      return refuse(`You have already tried ${letter.toUpperCase()}. Pick another letter.`);
    }
    const random = chance(`word:${turns.length}`);
    const { pattern, word, sorting } = answer(state, letter, content, random);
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

  outcome(state) {
    const end = ending(state);
    if (!end) return null;
    if (end.how !== 'solved') return [{ result: 'lost', score: 0 }];
    const score = 10 * (ALPHABET.length - missesIn(state.turns));
    return [{ result: 'won', score, guesses: state.turns.length }];
  },
};
