import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Appraisal } from '../../core/coach/appraisal.ts';
import { CoachBusy } from '../../core/coach/fair-queue.ts';
import { outageBehind } from '../../core/failures.ts';
import type { Core } from '../../core/index.ts';
import type { NamedSeat, StoredGame } from '../../core/play/stored-game.ts';
import type { Transaction } from '../../db/client.ts';
import { lockUsers } from '../../db/locks.ts';
import { addUnreviewed } from '../../db/move-queries.ts';
import { recordAppraisal } from './record.ts';

/** How long the server is watched before a batch. A game that has just ended is committed by then. */
const WATCH_MS = 500;
/** Reviews wait while the server's own thread is at work for more than this share of the time. */
const BUSY = 0.3;
/** One transaction stores a batch. */
const BATCH = 20;
/** A batch takes no new game after this long, so that a rush is soon noticed. */
const BATCH_MS = 500;

interface Appraised {
  game: StoredGame;
  seat: NamedSeat;
  appraisal: Appraisal;
}

/**
 * Reviews every finished game, the newest first, whenever the server has time. The queue is a table,
 * and a game leaves it with its result, so a restart loses nothing. Two instances may both review a
 * game, to the same effect.
 */
export class Backlog {
  readonly #stopping = new AbortController();
  #started = false;
  #hasWork = false;
  #working: Promise<void> | null = null;

  constructor(private readonly core: Core) {}

  async add(tx: Transaction, gameId: string, endedAt: Date): Promise<void> {
    await addUnreviewed(tx, gameId, endedAt);
    this.wake();
  }

  start(): void {
    this.#started = true;
    this.wake();
  }

  wake(): void {
    this.#hasWork = true;
    if (this.#started) this.#working ??= this.#work().finally(() => (this.#working = null));
  }

  async stop(): Promise<void> {
    this.#started = false;
    this.#stopping.abort();
    await this.#working;
  }

  /** Reviews one batch, however busy the server is. False if no game was waiting. */
  async reviewSome(): Promise<boolean> {
    const { db, transaction } = this.core;
    const waiting = await db.unreviewedGame.findMany({ orderBy: { endedAt: 'desc' }, take: BATCH });
    if (waiting.length === 0) return false;

    const [done, results]: [Set<string>, Appraised[]] = [new Set(), []];
    const until = performance.now() + BATCH_MS;
    for (const { gameId } of waiting) {
      results.push(...(await this.#appraise(gameId)));
      done.add(gameId);
      if (performance.now() > until) break;
    }
    await transaction(async (tx) => {
      await lockUsers(
        tx,
        results.flatMap(({ seat }) => seat.userId ?? []),
      );
      for (const { game, seat, appraisal } of results) {
        // A guest has logged in meanwhile, so it stays in the queue.
        if (!(await recordAppraisal(this.core, tx, game, seat, appraisal)))
          done.delete(seat.gameId);
      }
      await tx.unreviewedGame.deleteMany({ where: { gameId: { in: [...done] } } });
    });
    return true;
  }

  async #work(): Promise<void> {
    try {
      while (this.#hasWork) {
        await this.#lull();
        this.#hasWork = false;
        if (await this.reviewSome()) this.#hasWork = true;
      }
    } catch (err) {
      if (this.#started && !(err instanceof CoachBusy))
        this.core.log.warn({ err }, 'Reviews in the background have stopped for now');
    }
  }

  async #lull(): Promise<void> {
    for (;;) {
      const before = performance.eventLoopUtilization();
      await sleep(WATCH_MS, null, { signal: this.#stopping.signal, ref: false });
      const isQuiet = performance.eventLoopUtilization(before).utilization < BUSY;
      if (isQuiet && this.core.coach.slow.queue.length === 0) return;
    }
  }

  /** A game that cannot be reviewed gives nothing, so that it does not hold up the rest for ever. */
  async #appraise(gameId: string): Promise<Appraised[]> {
    const { store, coach, log: logger } = this.core;
    try {
      const game = await store.load(gameId);
      if (!game?.definition.coach) return [];
      const log = await store.log(gameId);
      const results: Appraised[] = [];
      for (const seat of game.seats.filter(({ userId, moves }) => userId !== null && moves > 0)) {
        const task = { puzzle: game.puzzle, state: game.state, log, seat: seat.position };
        const appraisal = await coach.slow.queue.inTurn('', () => coach.slow.run('appraise', task));
        results.push({ game, seat, appraisal });
      }
      return results;
    } catch (err) {
      if (coach.slow.queue.isClosed || err instanceof CoachBusy || outageBehind(err)) throw err;
      logger.error({ err, gameId }, 'A game could not be reviewed');
      return [];
    }
  }
}
