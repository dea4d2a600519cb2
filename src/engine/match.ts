import type { RegisteredGame, Player } from './game.ts';
import type { OptionValues } from './options.ts';
import { Referee, type Deal, type Entry, type Progress } from './referee.ts';
import { unwrap, type Result } from './result.ts';
import type { GameTypes, Outcome, Rules, Seat } from './rules.ts';
import { playersOf, setUp } from './setup.ts';

export interface MatchSetup {
  seed?: string;
  preset?: string;
  options?: OptionValues;
  /** Stands in for a preset and its options. */
  config?: unknown;
  /** Seats this many people, as at a live table. */
  people?: number;
  versions?: Omit<Deal, 'seed'>;
}

/** A game played in memory, through the same referee as on the server: for tests and benchmarks. */
export class Match<T extends GameTypes = GameTypes> {
  readonly config: T['config'];
  readonly players: Player[];
  readonly referee: Referee;
  readonly rules: Rules<T>;
  readonly first: T['state'];
  readonly log: Entry[] = [];
  state: T['state'];

  constructor(game: RegisteredGame, setup: MatchSetup = {}) {
    const { seed = 'seed', preset = '', options = {}, people, versions } = setup;
    const config = setup.config ?? unwrap(setUp(game, { preset, options })).config;
    this.config = people ? game.table?.seat(config, people) : config;
    this.players = playersOf(game, this.config);
    const current = { rulesVersion: game.rules.version, contentVersion: game.content.version };
    this.referee = new Referee(game, { seed, ...(versions ?? current) });
    this.rules = this.referee.rules as Rules<T>;
    this.state = this.first = this.referee.deal(this.config);
    this.#advance({ state: this.first, entries: [] });
  }

  get outcome(): Outcome | null {
    return this.rules.outcome(this.state);
  }

  /** The first seat that is to move. */
  get seat(): Seat {
    return this.rules.toAct(this.state)[0] ?? 0;
  }

  view(seat: Seat = 0): T['view'] {
    return this.rules.view(this.state, seat);
  }

  /** Plays a move and the computers' replies, unless the referee refuses it. */
  attempt(text: string, seat: Seat = this.seat): Result<Progress> {
    const result = this.referee.play(this.state, seat, text);
    if (result.ok) this.#advance(result.value);
    return result;
  }

  /** Plays moves that must all be legal. */
  play(...texts: string[]): this {
    for (const text of texts) unwrap(this.attempt(text));
    return this;
  }

  resign(seat: Seat = 0): this {
    this.#advance(this.referee.resign(this.state, seat));
    return this;
  }

  #advance(progress: Progress): void {
    const computers = this.players.map((player, seat) =>
      player.role === 'computer'
        ? { level: player.level, moves: this.log.filter((entry) => entry.seat === seat).length }
        : null,
    );
    const { state, entries } = this.referee.letComputersPlay(progress, computers);
    this.state = state;
    this.log.push(...entries);
  }
}
