import type { Words } from '../../content/words.ts';
import { ok, refuse, type Refusal } from '../../engine/result.ts';
import type { Env, Rules, SeatNumber, SeatOutcome } from '../../engine/rules.ts';
import { list } from '../../engine/text.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { scoreOf } from './scoring.ts';
import { bestWords, wordsIn } from './search.ts';
import { leaders, playOf, seatsOf, stillIn, totalOf } from './standings.ts';
import { configSchema, stateSchema } from './state.ts';
import type { Config, Round, State, View } from './state.ts';
import { copiesIn, drawHand, missingLetters, type Hand } from './tiles.ts';

export interface Adagrams {
  config: Config;
  state: State;
  move: Move;
  /** The mover's own score and no more: at a table, the round may still be open. */
  feedback: { score: number };
  view: View;
  content: Words;
}

function openRound(number: number, { chance, content }: Env<Words>): Round {
  const random = chance(`hand:${number}`);
  for (;;) {
    const hand = drawHand(random);
    if (wordsIn(hand, content.common).length > 0) return { hand, plays: [] };
  }
}

function toAct(state: State): SeatNumber[] {
  const { open } = state;
  return open ? stillIn(state).filter((seat) => !playOf(open, seat)) : [];
}

/** Closes the open round once nobody is waited for, and opens the next if there is one. */
function advance(state: State, env: Env<Words>): State {
  if (!state.open || toAct(state).length > 0) return state;
  const best = bestWords(state.open.hand, env.content);
  const closed = [...state.closed, { ...state.open, best }];
  const over = closed.length === state.config.rounds || stillIn(state).length === 0;
  return { ...state, closed, open: over ? null : openRound(closed.length + 1, env) };
}

function checkTiles(word: string, hand: Hand): Refusal | null {
  const shortages = missingLetters(word, hand).map((letter) => {
    const held = copiesIn(hand, letter);
    return held === 0 ? `no ${letter}` : `only ${held} ${letter}${held > 1 ? 's' : ''}`;
  });
  if (shortages.length === 0) return null;
  return refuse(`Your hand has ${list(shortages)}. Use your own tiles, each at most once.`);
}

function checkSpelling(word: string, { dictionary }: Config, words: Words): Refusal | null {
  if (!dictionary || words.accepted.has(word.toLowerCase())) return null;
  return refuse(`${word} isn’t in the dictionary. Try another word, or skip the round.`);
}

function outcomeOf(state: State, seat: SeatNumber): SeatOutcome {
  if (!leaders(state).includes(seat)) return { result: 'lost', score: 0 };
  return { result: state.config.people > 1 ? 'won' : 'finished', score: totalOf(state, seat) };
}

export const rules: Rules<Adagrams> = {
  version: 1,
  presets: {
    classic: { dictionary: true, rounds: 5, people: 1 },
    freestyle: { dictionary: false, rounds: 5, people: 1 },
  },
  schemas: { config: configSchema, state: stateSchema },

  deal: (config, env) => ({ config, closed: [], open: openRound(1, env), resigned: [] }),
  parse: parseMove,
  format: formatMove,
  toAct,

  play(state, seat, word, env) {
    const { config, open } = state;
    if (!open) return refuse('This game is over.');
    const refusal =
      word && (checkTiles(word, open.hand) ?? checkSpelling(word, config, env.content));
    if (refusal) return refusal;
    const played = { ...state, open: { ...open, plays: [...open.plays, { seat, word }] } };
    return ok({ state: advance(played, env), feedback: { score: scoreOf(word) } });
  },

  resign(state, seat, env) {
    const { open, resigned } = state;
    if (!open || resigned.includes(seat)) return state;
    // A word still face down leaves with its player, so that it cannot take the round.
    const plays = open.plays.filter((play) => play.seat !== seat);
    return advance({ ...state, open: { ...open, plays }, resigned: [...resigned, seat] }, env);
  },

  view(state, seat) {
    const { config, closed, open, resigned } = state;
    const seen = open && { hand: open.hand, own: playOf(open, seat), waitingFor: toAct(state) };
    return { config, seat, closed, open: seen, resigned };
  },

  outcome: (state) => (state.open ? null : seatsOf(state).map((seat) => outcomeOf(state, seat))),
};
