import type { Hint } from '../../engine/coach.ts';
import type { User } from '../accounts/user.ts';
import type { Context } from '../context.ts';
import { pageOf, type GamePage } from '../play/page.ts';
import type { GameStore } from '../play/store.ts';
import { actingSeat, sittingOf } from '../play/stored-game.ts';
import { CoachBusy, CoachThread } from './pool.ts';
import { allowsHints, currentHint, type HintLevel, type StoredHint } from './stored-hint.ts';

export type HintResult =
  'given' | 'no such game' | { refused: 'not allowed' | 'not your turn' | 'busy'; page: GamePage };

/** All that is kept of a game while its hint waits. */
interface Question {
  /** The game's count of moves. */
  moves: number;
  /** The asker's seat, and the one to move, which differ when several play at one screen. */
  own: number;
  acting: number;
  /** The hint of which only the nudge has been shown. */
  given: Hint | null;
}

export class Hints {
  /** A thread of their own, so that a hint never waits behind a review. */
  readonly thread = new CoachThread();

  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
  ) {}

  /** Leaves a hint on the game's page, and marks the game as assisted. */
  async ask(user: User, id: string, level: HintLevel): Promise<HintResult> {
    const question = await this.#question(user, id, level);
    if (typeof question === 'string' || 'refused' in question) return question;
    try {
      const advice =
        question.given ??
        (await this.thread.queue.inTurn(user.id, () => this.#think(user, id, question)));
      if (advice) await this.#leave(id, question, { ...advice, level, position: question.moves });
      return 'given';
    } catch (error) {
      if (!(error instanceof CoachBusy)) throw error;
      const sitting = sittingOf(await this.store.load(id), user.id);
      return sitting ? { refused: 'busy', page: pageOf(sitting) } : 'no such game';
    }
  }

  /** Settles whatever needs no coach. */
  async #question(user: User, id: string, level: HintLevel): Promise<Question | HintResult> {
    const sitting = sittingOf(await this.store.load(id), user.id);
    if (!sitting) return 'no such game';
    const seat = actingSeat(sitting);
    if (!allowsHints(sitting)) return { refused: 'not allowed', page: pageOf(sitting) };
    if (!seat) return { refused: 'not your turn', page: pageOf(sitting) };

    const given = currentHint(sitting);
    if (given && (given.level === 'move' || level === 'nudge')) return 'given';
    return { moves: sitting.row.moves, own: sitting.own.position, acting: seat.position, given };
  }

  /** Null if the game has moved on, or gone, during the wait. */
  async #think(user: User, id: string, { moves, acting }: Question): Promise<Hint | null> {
    const sitting = sittingOf(await this.store.load(id), user.id);
    if (sitting?.row.moves !== moves) return null;
    const { puzzle, referee, state } = sitting;
    return this.thread.run('hint', {
      kind: puzzle.kind,
      contentVersion: puzzle.contentVersion,
      view: referee.rules.view(state, acting),
    });
  }

  async #leave(id: string, { moves, own }: Question, hint: StoredHint): Promise<void> {
    await this.context.db.$transaction(async (tx) => {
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
