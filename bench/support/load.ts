import { readFileSync } from 'node:fs';
import type { ServerProcess } from '../../scripts/server-process.ts';
import { makeMoves } from './mastermind.ts';
import { Player } from './player.ts';

const PLAYERS = 32;
const MS_A_TICK = 10;

/** CPU time of every thread, user and system. It reads /proc, so it needs Linux. */
export function cpuMs({ child }: ServerProcess): number {
  const fields = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}

export function peakMegabytes({ child }: ServerProcess): number {
  return (
    Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024
  );
}

/** Makes moves for as long as `keepGoing` says, and gives each one's time. */
export type Mover = (player: Player, keepGoing: (made: number) => boolean) => Promise<number[]>;

/** Signed-in players making moves on some servers, and what that has cost so far. */
export class Load {
  readonly times: number[] = [];
  cpuMs = 0;
  /** Spent after the moves, on reviewing their games. */
  reviewMs = 0;
  seconds = 0;

  private constructor(
    readonly servers: ServerProcess[],
    readonly players: Player[],
    private readonly mover: Mover,
  ) {}

  static async on(servers: ServerProcess[], mover: Mover = makeMoves): Promise<Load> {
    const signUps = Array.from({ length: PLAYERS }, (_, n) =>
      new Player(servers[n % servers.length]?.url ?? '').signUp(`player${n}@example.com`),
    );
    return new Load(servers, await Promise.all(signUps), mover);
  }

  /** Plays so many moves a player, uncounted, so that V8 has compiled what matters. */
  async warmUp(moves: number): Promise<void> {
    await this.#play(moves);
  }

  async measure(moves: number): Promise<void> {
    const [before, start] = [this.#spent(), performance.now()];
    this.times.push(...(await this.#play(moves)));
    this.seconds += (performance.now() - start) / 1000;
    this.cpuMs += this.#spent() - before;
  }

  async measureReviews(reviewed: () => Promise<void>): Promise<void> {
    const before = this.#spent();
    await reviewed();
    this.reviewMs += this.#spent() - before;
  }

  /** The same players and servers, with nothing counted yet. */
  afresh(): Load {
    return new Load(this.servers, this.players, this.mover);
  }

  #spent(): number {
    return this.servers.reduce((sum, server) => sum + cpuMs(server), 0);
  }

  async #play(moves: number): Promise<number[]> {
    return (
      await Promise.all(this.players.map((player) => this.mover(player, (made) => made < moves)))
    ).flat();
  }
}
