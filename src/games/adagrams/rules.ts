import { sum } from '../../engine/arithmetic.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at, ok, refuse, type Refusal } from '../../engine/result.ts';
import type { Env, Rules, SeatNumber, SeatOutcome } from '../../engine/rules.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { scoreOf } from './scoring.ts';
import { bestWords, wordsIn } from './search.ts';
import { leaders, playOf, seatsOf, stillIn, totalOf } from './score-sheet.ts';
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
}

/** Ample for a dictionary. A short list may have no word that any hand makes. */
const MOST_DRAWS = 1000;

function openRound(number: number, { chance, pack }: Env): Round {
  const random = chance(`hand:${number}`);
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const hand = drawHand(random, pack);
    if (wordsIn(hand, pack.words.common, pack).length > 0) return { hand, plays: [] };
  }
  throw new Error(
    `Adagrams cannot deal from the pack "${pack.name}": none of ${MOST_DRAWS} hands made one of its everyday words`,
  );
}

function toAct(state: State): SeatNumber[] {
  const { open } = state;
  return open ? stillIn(state).filter((seat) => !playOf(open, seat)) : [];
}

/** Closes the open round once nobody is waited for, and opens the next if there is one. */
function advance(state: State, env: Env): State {
  if (!state.open || toAct(state).length > 0) return state;
  const best = bestWords(state.open.hand, env.pack);
  const closed = [...state.closed, { ...state.open, best }];
  const over = closed.length === state.config.rounds || stillIn(state).length === 0;
  return { ...state, closed, open: over ? null : openRound(closed.length + 1, env) };
}

function shortage(letter: string, hand: Hand): Message {
  const held = copiesIn(hand, letter);
  return held === 0
    ? msg('no {letter}', { letter })
    : msg('{held, plural, one {only # {letter}} other {only # {letter}s}}', { held, letter });
}

export function checkTiles(word: string, hand: Hand): Refusal | null {
  const shortages = missingLetters(word, hand).map((letter) => shortage(letter, hand));
  if (shortages.length === 0) return null;
  return refuse(
    msg('Your hand has {shortages}. Use your own tiles, each at most once.', { shortages }),
  );
}

function checkSpelling(word: string, { dictionary }: Config, pack: Pack): Refusal | null {
  if (!dictionary || pack.words.accepted.has(word.toLowerCase())) return null;
  return refuse(
    msg('{word} isn’t in the dictionary. Try another word, or skip this hand.', { word }),
  );
}

export function hasWinner({ people }: Config): boolean {
  return people > 1;
}

/** The sum of each round's best everyday word. No hand depends on what was played before it. */
export function parFor({ rounds }: Config, env: Env): number {
  const hands = Array.from({ length: rounds }, (_, index) => openRound(index + 1, env).hand);
  const { pack } = env;
  return sum(hands.map((hand) => scoreOf(at(wordsIn(hand, pack.words.common, pack), 0), pack)));
}

function outcomeOf(state: State, seat: SeatNumber, pack: Pack): SeatOutcome {
  if (state.resigned.includes(seat)) return { result: 'lost', score: 0 };
  const score = totalOf(state, seat, pack);
  if (!hasWinner(state.config)) return { result: 'finished', score };
  return { result: leaders(state, pack).includes(seat) ? 'won' : 'lost', score };
}

export const rules: Rules<Adagrams> = {
  version: 2,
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
    if (!open) return refuse(msg('This game is over.'));
    const refusal = word && (checkTiles(word, open.hand) ?? checkSpelling(word, config, env.pack));
    if (refusal) return refusal;
    const played = { ...state, open: { ...open, plays: [...open.plays, { seat, word }] } };
    return ok({ state: advance(played, env), feedback: { score: scoreOf(word, env.pack) } });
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

  outcome: (state, pack) =>
    state.open ? null : seatsOf(state).map((seat) => outcomeOf(state, seat, pack)),
};

/** In version 1, whoever lost at a table scored 0. */
export const firstRules: Rules<Adagrams> = {
  ...rules,
  version: 1,
  outcome: (state, pack) =>
    rules
      .outcome(state, pack)
      ?.map((end) => (end.result === 'lost' ? { ...end, score: 0 } : end)) ?? null,
};
