import { chanceFrom } from './chance.ts';
import type { GameDefinition } from './definition.ts';
import { msg } from './message.ts';
import type { Pack } from './pack.ts';
import { ok, refuse, unwrap, type Result } from './result.ts';
import type { Env, GameTypes, Outcome, Rules, SeatNumber } from './rules.ts';
import { foldDigits, tidy } from './text.ts';

/** How a resignation stands in the log. No game's notation has brackets. */
export const RESIGN = '(resign)';
/** How a turn that ran out of time stands in the log. */
export const TIME_UP = '(time)';

/** Whether a line of the log is a move in the game's own notation. */
export const isPlayed = (move: string): boolean => move !== RESIGN && move !== TIME_UP;

/** One line of a game's log. */
export interface LoggedMove {
  seat: SeatNumber;
  move: string;
  feedback: unknown;
}

/** A state, and the moves that led to it from the one before. */
export interface Progress {
  state: unknown;
  logged: LoggedMove[];
}

/** A computer's place: its level, and how many moves it has made. `null` stands for a person. */
export type ComputerSeat = { level: string; moves: number } | null;

/** What fixes every chance event of a game. */
export interface Deal {
  seed: string;
  rulesVersion: number;
  pack: Pack;
}

/** Runs any game on one deal: keeps turns, lets the computers reply, and replays a log. */
export class Referee {
  readonly rules: Rules<GameTypes>;
  readonly pack: Pack;
  readonly #game: GameDefinition;
  readonly #env: Env;

  constructor(game: GameDefinition, deal: Deal) {
    const rules = [game.rules, ...(game.pastRules ?? [])].find(
      ({ version }) => version === deal.rulesVersion,
    );
    if (!rules) throw new Error(`${game.kind} has no rules version ${deal.rulesVersion}`);
    this.rules = rules;
    this.#game = game;
    this.pack = deal.pack;
    this.#env = { chance: chanceFrom(deal.seed), pack: deal.pack };
  }

  deal(config: unknown): unknown {
    return this.rules.deal(config, this.#env);
  }

  parse(text: string): Result<unknown> {
    return this.rules.parse(text, this.pack);
  }

  view(state: unknown, seat: SeatNumber): unknown {
    return this.rules.view(state, seat, this.pack);
  }

  outcome(state: unknown): Outcome | null {
    return this.rules.outcome(state, this.pack);
  }

  /** Plays what a person typed. */
  play(state: unknown, seat: SeatNumber, text: string): Result<Progress> {
    if (this.outcome(state)) return refuse(msg('This game is over.'));
    if (tidy(text).toLowerCase() === this.#game.resignCommand) return ok(this.resign(state, seat));
    if (!this.rules.toAct(state).includes(seat)) return refuse(msg('It isn’t your turn yet.'));
    const move = this.rules.parse(foldDigits(text), this.pack, state);
    return move.ok ? this.#apply(state, seat, move.value) : move;
  }

  resign(state: unknown, seat: SeatNumber): Progress {
    const logged = [{ seat, move: RESIGN, feedback: null }];
    return { state: this.rules.resign(state, seat, this.#env), logged };
  }

  passTurn(state: unknown, seat: SeatNumber): Progress {
    if (!this.rules.passTurn) throw new Error(`${this.#game.kind} cannot pass a turn`);
    const logged = [{ seat, move: TIME_UP, feedback: null }];
    return { state: this.rules.passTurn(state, seat, this.#env), logged };
  }

  /** Carries on until a person is to move, or the game is over. */
  letComputersPlay(progress: Progress, seats: readonly ComputerSeat[]): Progress {
    let { state } = progress;
    const logged = [...progress.logged];
    for (;;) {
      const seat = this.rules.toAct(state).find((candidate) => seats[candidate]);
      const computer = seat === undefined ? null : seats[seat];
      if (seat === undefined || !computer) return { state, logged };

      const turn = computer.moves + logged.filter((each) => each.seat === seat).length;
      const random = this.#env.chance(`computer:${seat}:${turn}`);
      const view = this.view(state, seat);
      const move = this.#game.computer?.(view, computer.level, random, this.pack);
      const next = unwrap(this.#apply(state, seat, move));
      state = next.state;
      logged.push(...next.logged);
    }
  }

  /** Every state that a log passes through, starting with `first`. */
  replay(first: unknown, log: readonly Omit<LoggedMove, 'feedback'>[]): unknown[] {
    const states = [first];
    for (const { seat, move } of log) states.push(this.#redo(states.at(-1), seat, move).state);
    return states;
  }

  #redo(state: unknown, seat: SeatNumber, move: string): Progress {
    if (move === RESIGN) return this.resign(state, seat);
    if (move === TIME_UP) return this.passTurn(state, seat);
    return unwrap(this.#apply(state, seat, unwrap(this.parse(move))));
  }

  #apply(state: unknown, seat: SeatNumber, move: unknown): Result<Progress> {
    const played = this.rules.play(state, seat, move, this.#env);
    if (!played.ok) return played;
    const logged = [{ seat, move: this.rules.format(move), feedback: played.value.feedback }];
    return ok({ state: played.value.state, logged });
  }
}
