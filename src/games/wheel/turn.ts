import type { Chance } from '../../engine/chance.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import { BLANK, isCalled, patternOf, priceOf, timesIn } from './letters.ts';
import { solves, type Move } from './notation.ts';
import type { Contestant, Deed, State } from './state.ts';
import { cashAt, dollars, WEDGES } from './wedges.ts';

/** Enough for the longest round: a spin and a call for all 26 letters, and six turns' endings. */
const EVENTS_KEPT = 64;
export const ANSWERS_KEPT = 10;

interface Step {
  state: State;
  feedback: Deed;
}

function record(state: State, seat: SeatNumber, deed: Deed): State {
  const number = (state.events.at(-1)?.number ?? 0) + 1;
  return { ...state, events: [...state.events, { number, seat, deed }].slice(-EVENTS_KEPT) };
}

function amend(state: State, seat: SeatNumber, change: Partial<Contestant>): State {
  const contestant = { ...at(state.contestants, seat), ...change };
  return { ...state, contestants: state.contestants.with(seat, contestant) };
}

function endTurn(state: State): State {
  const { contestants, turn } = state;
  const inOrder = contestants.map((_, step) => (turn + 1 + step) % contestants.length);
  const next = inOrder.find((seat) => !at(contestants, seat).resigned);
  return { ...state, turn: next ?? turn, wedge: null };
}

function spin(state: State, chance: Chance): Step {
  const { turn } = state;
  const { money, spins } = at(state.contestants, turn);
  const wedge = chance(`spin:${turn}:${spins}`).int(WEDGES.length);
  const { type } = at(WEDGES, wedge);
  const lost = type === 'bankrupt' ? money : 0;
  const spun = amend(state, turn, { money: money - lost, spins: spins + 1 });
  return {
    state: type === 'cash' ? { ...spun, wedge } : endTurn(spun),
    feedback: { type: 'spin', wedge, lost },
  };
}

function call(state: State, wedge: number, letter: string): Result<Step> {
  const { turn, phrase } = state;
  const { money, prizes } = at(state.contestants, turn);
  const price = priceOf(letter);
  if (isCalled(letter, state.calls)) {
    return refuse(`${letter} has been called already. Choose another letter.`);
  }
  if (price > money) {
    const short = `A vowel costs ${dollars(price)}, and you have ${dollars(money)}.`;
    return refuse(`${short} Call a consonant, solve or pass.`);
  }

  const { amount, prize } = cashAt(wedge);
  const found = timesIn(phrase, letter);
  const calls = [...state.calls, { seat: turn, letter }];
  const winner = patternOf(phrase, calls).includes(BLANK) ? null : turn;
  const paid = amend({ ...state, calls, winner, wedge: null }, turn, {
    money: money - price + found * amount,
    prizes: found > 0 && prize ? [...prizes, wedge] : prizes,
  });
  return ok({
    state: found > 0 ? paid : endTurn(paid),
    feedback: { type: 'letter', wedge, letter, found },
  });
}

function solve(state: State, text: string): Step {
  const right = solves(text, state.phrase);
  return {
    state: right
      ? { ...state, winner: state.turn, wedge: null }
      : endTurn({ ...state, tried: [...state.tried, text].slice(-ANSWERS_KEPT) }),
    feedback: { type: 'solve', text, right },
  };
}

function step(state: State, move: Move, chance: Chance): Result<Step> {
  const { wedge } = state;
  if (wedge === null) {
    return move.type === 'spin'
      ? ok(spin(state, chance))
      : refuse('Spin the wheel first. Then you can call a letter, solve or pass.');
  }
  switch (move.type) {
    case 'spin':
      return refuse(
        `You have spun ${dollars(cashAt(wedge).amount)}. Call a letter, solve or pass.`,
      );
    case 'letter':
      return call(state, wedge, move.letter);
    case 'solve':
      return ok(solve(state, move.text));
    case 'pass':
      return ok({ state: endTurn(state), feedback: { type: 'pass' } });
  }
}

/** Plays a move for whoever has the turn. */
export function takeTurn(state: State, move: Move, chance: Chance): Result<Step> {
  const result = step(state, move, chance);
  if (!result.ok) return result;
  const { state: next, feedback } = result.value;
  return ok({ state: record(next, state.turn, feedback), feedback });
}

export function resign(state: State, seat: SeatNumber): State {
  const next = record(amend(state, seat, { resigned: true }), seat, { type: 'resign' });
  return seat === state.turn ? endTurn(next) : next;
}
