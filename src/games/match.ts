import { english } from '../content/english/index.ts';
import type { GameDefinition, Player } from '../engine/definition.ts';
import type { OptionValues } from '../engine/options.ts';
import type { Pack } from '../engine/pack.ts';
import { Referee, type LoggedMove, type Progress } from '../engine/referee.ts';
import { unwrap, type Result } from '../engine/result.ts';
import type { GameTypes, Outcome, Rules, SeatNumber } from '../engine/rules.ts';
import { playersOf, setUp } from '../engine/setup.ts';

export interface MatchSetup {
  seed?: string;
  preset?: string;
  options?: OptionValues;
  /** Stands in for a preset and its options. */
  config?: unknown;
  /** Seats this many people, as at a live table. */
  people?: number;
  rulesVersion?: number;
  pack?: Pack;
}

/** A game played in memory, through the same referee as on the server: by the coach, a test or a benchmark. */
export class Match<T extends GameTypes = GameTypes> {
  readonly config: T['config'];
  readonly players: Player[];
  readonly referee: Referee;
  readonly rules: Rules<T>;
  readonly first: T['state'];
  readonly log: LoggedMove[] = [];
  state: T['state'];

  constructor(game: GameDefinition, setup: MatchSetup = {}) {
    const { seed = 'seed', preset = '', options = {}, people } = setup;
    const { rulesVersion = game.rules.version, pack = english } = setup;
    const config = setup.config ?? unwrap(setUp(game, { preset, options }, pack)).config;
    this.config = people ? game.table?.seat(config, people) : config;
    this.players = playersOf(game, this.config);
    this.referee = new Referee(game, { seed, rulesVersion, pack });
    this.rules = this.referee.rules as Rules<T>;
    this.state = this.first = this.referee.deal(this.config);
    this.#advance({ state: this.first, logged: [] });
  }

  get outcome(): Outcome | null {
    return this.referee.outcome(this.state);
  }

  /** The first seat that is to move. */
  get seat(): SeatNumber {
    return this.rules.toAct(this.state)[0] ?? 0;
  }

  view(seat: SeatNumber = 0): T['view'] {
    return this.referee.view(this.state, seat);
  }

  /** Plays a move and the computers' replies, unless the referee refuses it. */
  attempt(text: string, seat: SeatNumber = this.seat): Result<Progress> {
    const result = this.referee.play(this.state, seat, text);
    if (result.ok) this.#advance(result.value);
    return result;
  }

  /** Plays moves that must all be legal. */
  play(...texts: string[]): this {
    for (const text of texts) unwrap(this.attempt(text));
    return this;
  }

  resign(seat: SeatNumber = 0): this {
    this.#advance(this.referee.resign(this.state, seat));
    return this;
  }

  #advance(progress: Progress): void {
    const computers = this.players.map((player, seat) =>
      player.role === 'computer'
        ? { level: player.level, moves: this.log.filter((each) => each.seat === seat).length }
        : null,
    );
    const { state, logged } = this.referee.letComputersPlay(progress, computers);
    this.state = state;
    this.log.push(...logged);
  }
}
