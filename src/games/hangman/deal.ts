import type { Env } from '../../engine/rules.ts';
import { afterGuess } from './adversary.ts';
import { wordsOfLength } from './lexicon.ts';
import { defaultLives } from './lives.ts';
import { CUTS, oneWordInFor, partOf } from './part.ts';
import { sensiblePlayer, type Guesser } from './sensible-player.ts';
import { ending, guessedIn, patternNow, type Config, type State } from './state.ts';

/** How many sensible players try a deal. */
const PLAYERS = 5;

/** A list could have no fair deal at all, so the last of this many stands. */
const MOST_DRAWS = 20;

/** Draws a part of the list and a word of it, however hard they are. */
export function draw(config: Config, { chance, pack }: Env, oneWordIn?: number): State {
  const cut = config.wholeList ? null : chance('cut').int(CUTS);
  const inPart = partOf(pack, config.length, cut, oneWordIn);
  const { word } = chance('word').pick(wordsOfLength(pack, config.length).filter(inPart));
  const state = { config, cut, word, turns: [], sortings: [], resigned: false };
  return oneWordIn ? { ...state, oneWordIn } : state;
}

/** The state in which a guesser's game ends. */
export function playOut(first: State, guess: Guesser, env: Env): State {
  let state = first;
  while (!ending(state)) {
    state = afterGuess(state, guess(patternNow(state), guessedIn(state.turns)), env);
  }
  return state;
}

/** How each sensible player ends a deal. They have the default lives, whatever the real one chose. */
export function* trials(first: State, env: Env): Generator<State> {
  const lives = defaultLives(first.config.adversary, first.config.length, env.pack);
  const state = { ...first, config: { ...first.config, lives } };
  for (let player = 0; player < PLAYERS; player++) {
    yield playOut(state, sensiblePlayer(env.pack, env.chance(`player:${player}`)), env);
  }
}

function isFair(first: State, env: Env): boolean {
  for (const last of trials(first, env)) if (ending(last)?.how !== 'solved') return false;
  return true;
}

/**
 * Draws until every sensible player wins. Giving a hard word more lives would tell the player that
 * it is hard, so the lives stay as they are and the deal is made to fit them.
 */
export function fairDeal(config: Config, env: Env): State {
  if (config.wholeList) return draw(config, env);
  const oneWordIn = oneWordInFor(config, env.pack);
  for (let number = 1; ; number++) {
    const chance: Env['chance'] = (label) => env.chance(`draw:${number}:${label}`);
    const state = draw(config, { ...env, chance }, oneWordIn);
    if (number === MOST_DRAWS || isFair(state, env)) return state;
  }
}
