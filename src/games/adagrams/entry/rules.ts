import { sum } from '../../../engine/arithmetic.ts';
import type { EntryPlay } from '../../../engine/entry.ts';
import { msg } from '../../../engine/message.ts';
import { ok, refuse, type Refusal } from '../../../engine/result.ts';
import type { Env, Rules } from '../../../engine/rules.ts';
import type { Pack } from '../../../engine/pack.ts';
import { formatMove, parseMove } from '../notation.ts';
import { checkTiles } from '../rules.ts';
import { pointsFor, poolOf, type Hand } from '../tiles.ts';
import { lettersOf, shapeOf, tilesFor, written } from './spelling.ts';
import { configSchema, MOST_TILES, stateSchema, TRIES } from './state.ts';
import type { Config, FindTheWord, State } from './state.ts';

/** The tiles that a hand has beyond its word's, if there is a clue to tell them by. */
const DECOYS = 3;

function drawHand({ entry }: Config, { chance, pack }: Env): Hand {
  const random = chance('hand');
  const word = tilesFor(entry.text, pack.alphabet);
  const decoys = entry.clue === '' ? 0 : Math.min(DECOYS, MOST_TILES - word.length);
  const tiles = [...word, ...random.shuffle([...poolOf(pack)]).slice(0, decoys)];
  for (;;) {
    const hand = random.shuffle(tiles).join('');
    // One letter over and over may have no other order.
    if (!hand.includes(word) || new Set(word).size === 1) return hand;
  }
}

/** A try that could not have been the word costs nothing. */
function checkTry(word: string, length: number, { hand, wrong }: State): Refusal | null {
  if (wrong.includes(word)) return refuse(msg('You have tried {word} already.', { word }));
  if (word.length === length) return checkTiles(word, hand);
  return refuse(
    msg('The word has {length, plural, other {# letters}}, and yours has {typed, number}.', {
      length,
      typed: word.length,
    }),
  );
}

function scoreOf({ config, result }: State, pack: Pack): number {
  if (result !== 'found') return 0;
  return sum([...tilesFor(config.entry.text, pack.alphabet)].map((tile) => pointsFor(tile, pack)));
}

const giveUp = (state: State): State => ({ ...state, result: state.result ?? 'given up' });

export const rules: Omit<Rules<FindTheWord>, 'version' | 'presets'> = {
  schemas: { config: configSchema, state: stateSchema },

  deal: (config, env) => ({ config, hand: drawHand(config, env), wrong: [], result: null }),
  // A dash alone is a skip.
  parse: (text, pack) =>
    text.trim() === ''
      ? refuse(msg('Tap or type the tiles to make the word.'))
      : parseMove(tilesFor(text, pack.alphabet) || text, pack),
  format: formatMove,
  toAct: ({ result }) => (result ? [] : [0]),

  play(state, _seat, word, { pack }) {
    if (word === null) return ok({ state: giveUp(state), feedback: { score: 0 } });
    const answer = tilesFor(state.config.entry.text, pack.alphabet);
    const refusal = checkTry(word, answer.length, state);
    if (refusal) return refusal;
    const wrong = [...state.wrong, word];
    const next: State =
      word === answer
        ? { ...state, result: 'found' }
        : { ...state, wrong, result: wrong.length < TRIES ? null : 'missed' };
    return ok({ state: next, feedback: { score: scoreOf(next, pack) } });
  },

  resign: giveUp,

  view({ config, hand, wrong, result }) {
    const { text, clue } = config.entry;
    const letters = lettersOf(text);
    const opening = letters.slice(0, Math.floor(letters.length / 2));
    const end = result && { result, answer: text };
    return { clue, hand, shape: shapeOf(text), opening, wrong, end };
  },

  outcome(state, pack) {
    if (state.result === null) return null;
    return state.result === 'found'
      ? [{ result: 'won', score: scoreOf(state, pack), guesses: state.wrong.length + 1 }]
      : [{ result: 'lost', score: 0 }];
  },
};

export const entries: EntryPlay<FindTheWord> = {
  preset: 'list',
  askFor: msg('Your secret: one word, of up to {most, number} letters', { most: MOST_TILES }),

  whyNot({ text, clue }, { alphabet }) {
    if (written(text).includes(' ')) return msg('Adagrams takes single words, and not phrases.');
    const tiles = tilesFor(text, alphabet);
    const stray = [...lettersOf(text)].find((each) => !alphabet.has(alphabet.spell(each)));
    if (stray) return msg('Adagrams has no tile for “{stray}”.', { stray });
    if (tiles.length > MOST_TILES) {
      return msg('It has {length, number} letters, and a hand holds up to {most, number}.', {
        length: tiles.length,
        most: MOST_TILES,
      });
    }
    if (tiles.length < 2) return msg('Adagrams needs a word of two letters or more.');
    return clue === '' && new Set(tiles).size === 1
      ? msg('Its letters are all the same, so it needs a clue.')
      : null;
  },

  configFor: ({ text, clue }) => ({ entry: { text, clue } }),
  resultOf: ({ wrong, end }) => ({ misses: wrong.length, answer: end?.answer ?? null }),
};
