import { chanceFrom } from './chance.ts';
import type { RegisteredGame } from './game.ts';
import { ok, refuse, unwrap, type Result } from './result.ts';
import type { Env, GameTypes, Rules, Seat } from './rules.ts';
import { tidy } from './text.ts';

/** How a resignation stands in the log. No game's notation has brackets. */
export const RESIGN = '(resign)';

/** One line of a game's log. */
export interface Entry {
  seat: Seat;
  move: string;
  feedback: unknown;
}

/** A state, and the log entries that led to it from the one before. */
export interface Progress {
  state: unknown;
  entries: Entry[];
}

/** A computer's place: its level, and how many moves it has made. `null` stands for a person. */
export type ComputerSeat = { level: string; moves: number } | null;

export interface Deal {
  seed: string;
  rulesVersion: number;
  contentVersion: number;
}

/** Runs any game on one deal: keeps turns, lets the computers reply, and replays a log. */
export class Referee {
  readonly rules: Rules<GameTypes>;
  readonly #game: RegisteredGame;
  readonly #env: Env<unknown>;

  constructor(game: RegisteredGame, deal: Deal) {
    const rules = [game.rules, ...(game.pastRules ?? [])].find(
      ({ version }) => version === deal.rulesVersion,
    );
    if (!rules) throw new Error(`${game.name} has no rules version ${deal.rulesVersion}`);
    this.rules = rules;
    this.#game = game;
    this.#env = { chance: chanceFrom(deal.seed), content: game.content.load(deal.contentVersion) };
  }

  deal(config: unknown): unknown {
    return this.rules.deal(config, this.#env);
  }

  /** Plays what a person typed. */
  play(state: unknown, seat: Seat, text: string): Result<Progress> {
    if (this.rules.outcome(state)) return refuse('This game is over.');
    if (tidy(text).toLowerCase() === this.#game.resignCommand) return ok(this.resign(state, seat));
    if (!this.rules.toAct(state).includes(seat)) return refuse('It isn’t your turn yet.');
    const move = this.rules.parse(text);
    return move.ok ? this.#apply(state, seat, move.value) : move;
  }

  resign(state: unknown, seat: Seat): Progress {
    const entries = [{ seat, move: RESIGN, feedback: null }];
    return { state: this.rules.resign(state, seat, this.#env), entries };
  }

  /** Carries on until a person is to move, or the game is over. */
  letComputersPlay(progress: Progress, seats: readonly ComputerSeat[]): Progress {
    let { state } = progress;
    const entries = [...progress.entries];
    for (;;) {
      const seat = this.rules.toAct(state).find((candidate) => seats[candidate]);
      const computer = seat === undefined ? null : seats[seat];
      if (seat === undefined || !computer) return { state, entries };

      const turn = computer.moves + entries.filter((entry) => entry.seat === seat).length;
      const random = this.#env.chance(`computer:${seat}:${turn}`);
      const view = this.rules.view(state, seat);
      const move = this.#game.computer?.(view, computer.level, random, this.#env.content);
      const next = unwrap(this.#apply(state, seat, move));
      state = next.state;
      entries.push(...next.entries);
    }
  }

  /** Every state that a log passes through, starting with `first`. */
  replay(first: unknown, log: readonly Omit<Entry, 'feedback'>[]): unknown[] {
    const states = [first];
    for (const { seat, move } of log) {
      const state = states.at(-1);
      const next =
        move === RESIGN
          ? this.resign(state, seat)
          : unwrap(this.#apply(state, seat, unwrap(this.rules.parse(move))));
      states.push(next.state);
    }
    return states;
  }

  #apply(state: unknown, seat: Seat, move: unknown): Result<Progress> {
    const played = this.rules.play(state, seat, move, this.#env);
    if (!played.ok) return played;
    const entry = { seat, move: this.rules.format(move), feedback: played.value.feedback };
    return ok({ state: played.value.state, entries: [entry] });
  }
}
