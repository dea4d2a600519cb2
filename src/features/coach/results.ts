import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '../../core/index.ts';
import type { CoachResultRow } from '../../db/client.ts';
import { isDuplicate, outageBehind, wasDeletedMeanwhile } from '../../db/errors.ts';
import { CoachBusy } from '../../core/coach/fair-queue.ts';
import type { CoachThread } from '../../core/coach/thread.ts';

/** The longest that an ending is held up. The coach has usually finished long before the player. */
const PATIENCE_MS = 500;

/** Null if the coach cannot play this deal, or could not just now. The next page to ask tries again. */
type Played = CoachResultRow | null;

/** The coach's own game at a daily's puzzle or a room's, which it plays once for everyone. */
export class CoachResults {
  readonly #playing = new Map<string, Promise<Played>>();

  constructor(
    private readonly core: Core,
    private readonly thread: CoachThread,
  ) {}

  /** Sets the coach playing, unless it has played, and does not wait for it. */
  async begin(userId: string, puzzleId: string): Promise<void> {
    if (!(await this.#stored(puzzleId))) void this.#playOnce(userId, puzzleId);
  }

  async find(userId: string, puzzleId: string): Promise<Played | 'still playing'> {
    return (
      (await this.#stored(puzzleId)) ??
      Promise.race([this.#playOnce(userId, puzzleId), sleep(PATIENCE_MS, 'still playing' as const)])
    );
  }

  /** Resolves once every game that has been begun is stored, or given up. */
  async settled(): Promise<void> {
    await Promise.all(this.#playing.values());
  }

  #stored(puzzleId: string): Promise<Played> {
    return this.core.db.coachResult.findUnique({ where: { puzzleId } });
  }

  #playOnce(userId: string, puzzleId: string): Promise<Played> {
    const { queue } = this.thread;
    const playing =
      this.#playing.get(puzzleId) ??
      queue
        .inTurn(userId, () => this.#play(puzzleId))
        .catch((error: unknown) => {
          const isExpected =
            error instanceof CoachBusy || outageBehind(error) || wasDeletedMeanwhile(error);
          if (!isExpected && !queue.isClosed)
            this.core.log.error({ err: error, puzzleId }, 'The coach could not play a deal');
          return null;
        })
        .finally(() => this.#playing.delete(puzzleId));
    this.#playing.set(puzzleId, playing);
    return playing;
  }

  async #play(puzzleId: string): Promise<Played> {
    const { db } = this.core;
    const { coachResult, ...puzzle } = await db.puzzle.findUniqueOrThrow({
      where: { id: puzzleId },
      include: { coachResult: true },
    });
    // Another instance may get there first: during the wait for a turn, or during the game.
    if (coachResult) return coachResult;
    const played = await this.thread.run('play', puzzle);
    if (!played) return null;
    const { result: status, score, state } = played;
    try {
      const data = { puzzleId, status, score, state: JSON.stringify(state) };
      return await db.coachResult.create({ data });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      return this.#stored(puzzleId);
    }
  }
}
