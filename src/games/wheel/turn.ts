import type { Alphabet } from '../../engine/alphabet.ts';
import type { Chance } from '../../engine/chance.ts';
import { msg } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import type { Env, SeatNumber } from '../../engine/rules.ts';
import type { Comparison } from './answers.ts';
import { BLANK, isCalled, patternOf, priceOf, timesIn } from './letters.ts';
import type { Move } from './notation.ts';
import { slipIn } from './slips.ts';
import { MOST_PLAYERS, type Contestant, type Deed, type State } from './state.ts';
import { cashAt, WEDGES } from './wedges.ts';

export const ANSWERS_KEPT = 10;

interface Step {
  state: State;
  feedback: Deed;
}

function record(state: State, seat: SeatNumber, deed: Deed, alphabet: Alphabet): State {
  // Enough for the longest round: a spin and a move for each letter, and for each turn's ending.
  const kept = 2 * (alphabet.letters.length + MOST_PLAYERS);
  const number = (state.events.at(-1)?.number ?? 0) + 1;
  return { ...state, events: [...state.events, { number, seat, deed }].slice(-kept) };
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

function call(state: State, wedge: number, letter: string, alphabet: Alphabet): Result<Step> {
  const { turn, phrase } = state;
  const { money, prizes } = at(state.contestants, turn);
  const free = state.config.entry && alphabet.isVowel(letter);
  const price = free ? 0 : priceOf(letter, alphabet);
  if (isCalled(letter, state.calls)) {
    return refuse(msg('{letter} has been called already. Choose another letter.', { letter }));
  }
  if (price > money) {
    return refuse(
      msg(
        'A vowel costs ${price, number}, and you have ${money, number}. Call a consonant, solve or pass.',
        { price, money },
      ),
    );
  }

  const { amount, prize } = cashAt(wedge);
  const found = timesIn(phrase, letter);
  const calls = [...state.calls, { seat: turn, letter }];
  const winner = patternOf(phrase, calls, alphabet).includes(BLANK) ? null : turn;
  const paid = amend({ ...state, calls, winner, wedge: null }, turn, {
    money: money - price + found * amount,
    prizes: found > 0 && prize ? [...prizes, wedge] : prizes,
  });
  return ok({
    state: found > 0 ? paid : endTurn(paid),
    feedback: { type: 'letter', wedge, letter, found, ...(free && { free }) },
  });
}

function solve(
  state: State,
  { text, quoted }: Move & { type: 'solve' },
  alphabet: Alphabet,
  solves: Comparison,
): Result<Step> {
  const slip = quoted ? null : slipIn(text, patternOf(state.phrase, state.calls, alphabet));
  if (slip) return refuse(slip);
  if (state.config.entry && state.tried.some((wrong) => solves(text, wrong, alphabet))) {
    return refuse(
      state.config.show
        ? msg('“{text}” has been tried already.', { text })
        : msg('You have tried “{text}” already.', { text }),
    );
  }
  const right = solves(text, state.phrase, alphabet);
  return ok({
    state: right
      ? { ...state, winner: state.turn, wedge: null }
      : endTurn({ ...state, tried: [...state.tried, text].slice(-ANSWERS_KEPT) }),
    feedback: { type: 'solve', text, right },
  });
}

function step(state: State, move: Move, { chance, pack }: Env, solves: Comparison): Result<Step> {
  const { wedge } = state;
  if (wedge === null) {
    return move.type === 'spin'
      ? ok(spin(state, chance))
      : refuse(msg('Spin the wheel first. Then you can call a letter, solve or pass.'));
  }
  switch (move.type) {
    case 'spin':
      return refuse(
        msg('You have spun ${amount, number}. Call a letter, solve or pass.', {
          amount: cashAt(wedge).amount,
        }),
      );
    case 'letter':
      return call(state, wedge, move.letter, pack.alphabet);
    case 'solve':
      return solve(state, move, pack.alphabet, solves);
    case 'pass':
      return ok({ state: endTurn(state), feedback: { type: 'pass' } });
  }
}

/** Plays a move for whoever has the turn. */
export function takeTurn(state: State, move: Move, env: Env, solves: Comparison): Result<Step> {
  const result = step(state, move, env, solves);
  if (!result.ok) return result;
  const { state: next, feedback } = result.value;
  return ok({ state: record(next, state.turn, feedback, env.pack.alphabet), feedback });
}

/** The turn's clock has run out. A wedge that was in play is lost, and the money is kept. */
export function passTurn(state: State, seat: SeatNumber, alphabet: Alphabet): State {
  return endTurn(record(state, seat, { type: 'time' }, alphabet));
}

export function resign(state: State, seat: SeatNumber, alphabet: Alphabet): State {
  const next = record(amend(state, seat, { resigned: true }), seat, { type: 'resign' }, alphabet);
  return seat === state.turn ? endTurn(next) : next;
}
