import type { Core } from '../../core/index.ts';
import { actingSeat } from '../../core/play/stored-game.ts';
import { visibleGame } from '../../core/play/visible-game.ts';
import { CoachBusy } from '../../core/coach/fair-queue.ts';
import { allowsHints, currentHint } from './stored-hint.ts';
import type { Advice, HintLevel, StoredHint } from './stored-hint.ts';
import type { CoachThread } from '../../core/coach/thread.ts';

export type HintResult = 'given' | 'no such game' | 'not allowed' | 'not your turn' | 'busy';

/** All that is kept of a game while its hint waits. */
interface Question {
  /** The game's count of moves. */
  moves: number;
  /** The asker's seat, and the one to move, which differ when several play at one screen. */
  own: number;
  acting: number;
  /** The hint of which only the nudge has been shown. */
  given: Advice | null;
}

export class Hints {
  readonly thread: CoachThread;

  constructor(private readonly core: Core) {
    this.thread = core.coach.quick;
  }

  /** Leaves a hint on the game's page, and marks the game as assisted. */
  async ask(userId: string, id: string, level: HintLevel): Promise<HintResult> {
    const question = await this.#question(userId, id, level);
    if (typeof question === 'string') return question;
    try {
      const advice =
        question.given ??
        (await this.thread.queue.inTurn(userId, () => this.#think(userId, id, question)));
      if (advice) await this.#leave(id, question, { ...advice, level, position: question.moves });
      return 'given';
    } catch (error) {
      if (error instanceof CoachBusy) return 'busy';
      throw error;
    }
  }

  /** Settles whatever needs no coach. */
  async #question(userId: string, id: string, level: HintLevel): Promise<Question | HintResult> {
    const game = await this.core.store.loadFor(userId, id);
    if (!game) return 'no such game';
    const visible = visibleGame(game);
    const seat = actingSeat(game);
    if (!allowsHints(visible)) return 'not allowed';
    if (!seat) return 'not your turn';

    const given = currentHint(visible);
    if (given && (given.level === 'move' || level === 'nudge')) return 'given';
    return { moves: game.row.moves, own: game.ownSeat.position, acting: seat.position, given };
  }

  /** Null if the game has moved on, or gone, during the wait. */
  async #think(userId: string, id: string, { moves, acting }: Question): Promise<Advice | null> {
    const game = await this.core.store.loadFor(userId, id);
    if (game?.row.moves !== moves) return null;
    const { kind, pack, edition } = game.puzzle;
    const view = game.referee.view(game.state, acting);
    return this.thread.run('hint', { kind, pack, edition, view });
  }

  async #leave(id: string, { moves, own }: Question, hint: StoredHint): Promise<void> {
    await this.core.transaction(async (tx) => {
      // If a move has landed meanwhile, the hint is never seen, and must not count.
      const unmoved = await tx.game.updateMany({ where: { id, moves }, data: { moves } });
      if (unmoved.count === 0) return;
      await tx.seat.updateMany({
        where: { gameId: id, position: own },
        data: { hint: JSON.stringify(hint), hints: { increment: 1 }, assisted: true },
      });
    });
  }
}
