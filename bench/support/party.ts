import { setTimeout as sleep } from 'node:timers/promises';
import { refereeOf } from '../../src/core/play/referee-of.ts';
import { gameFinder, type GameFinder } from '../../src/db/move-queries.ts';
import { chanceFrom } from '../../src/engine/chance.ts';
import { gameOf } from '../../src/games/registry.ts';
import { LivePage, Traffic } from './live-page.ts';
import { Player } from './player.ts';
import { specimenOf } from './specimen.ts';
import type { Stage } from './stage.ts';

const BETWEEN_MOVES_MS = 2000;

export interface Move {
  sentAt: number;
  /** Null if its round had ended. */
  storedAt: number | null;
  shownAt: number;
}

/** A room with its big screen, and phones that make random legal moves. */
export class Party {
  readonly moves: Move[] = [];
  readonly #findGame: GameFinder;
  readonly #random = chanceFrom('bench')('party');
  #playing: Promise<void>[] = [];
  #isOver = false;

  private constructor(
    { db }: Stage,
    readonly room: string,
    readonly traffic: Traffic,
    readonly screen: LivePage,
    readonly phones: LivePage[],
  ) {
    this.#findGame = gameFinder(db);
  }

  /** Everyone joins at once, by the code on the screen. */
  static async of(stage: Stage, url: string, players: number): Promise<Party> {
    const [host, traffic] = [new Player(url), new Traffic()];
    const room = await host.post('/rooms');
    const screen = new LivePage(host, `${room}?on=screen`, traffic);
    await screen.listen(`${room}/screen`);
    const { code } = await stage.db.room.findFirstOrThrow();
    const phones = Array.from({ length: players }, async (_, n) => {
      const phone = new LivePage(new Player(url), room, traffic);
      await phone.submit('/join', { code, name: `Racer ${n + 1}` });
      await phone.listen(room);
      return phone;
    });
    return new Party(stage, room, traffic, screen, await Promise.all(phones));
  }

  /** The phones' turns are spread evenly over the time between moves. */
  play(): void {
    const [start, { length }] = [performance.now(), this.phones];
    this.#playing = this.phones.map(async (phone, n) => {
      const first = start + (n * BETWEEN_MOVES_MS) / length;
      while (!this.#isOver) {
        const sinceTurn = (performance.now() - first + BETWEEN_MOVES_MS) % BETWEEN_MOVES_MS;
        await sleep(Math.ceil(BETWEEN_MOVES_MS - sinceTurn) + 1);
        await this.#move(phone);
      }
    });
  }

  async leave(): Promise<void> {
    this.#isOver = true;
    await Promise.all(this.#playing);
    await Promise.all([this.screen, ...this.phones].map((page) => page.close()));
  }

  async #move(phone: LivePage): Promise<void> {
    const { path = '', data = {} } = phone.shown.at(-1) ?? {};
    const id = data.status === 'playing' && /^\/games\/([^/]+)/.exec(path)?.[1];
    const game = id && (await this.#findGame(id));
    if (!game) return;
    const { move: choose } = await specimenOf(gameOf(game.puzzle.kind));
    // A phone that has yet to hear of the round's end still sends a move.
    const state = game.row.status === 'playing' ? game.row.state : game.puzzle.firstState;
    const move = choose(refereeOf(game.puzzle).view(JSON.parse(state), 0), this.#random);

    const sentAt = performance.now();
    const { status, at } = await phone.submit(`/games/${id}/moves`, {
      move,
      turn: data.turn ?? '',
    });
    this.moves.push({ sentAt, storedAt: status === 303 ? at : null, shownAt: performance.now() });
  }
}
