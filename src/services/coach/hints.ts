import type { User } from '../accounts/user.ts';
import type { Context } from '../context.ts';
import { pageOf, type GamePage } from '../play/page.ts';
import type { GameStore } from '../play/store.ts';
import { actingSeat, sittingOf } from '../play/stored-game.ts';
import { CoachThread } from './pool.ts';
import { allowsHints, currentHint, type HintLevel, type StoredHint } from './stored-hint.ts';

export type HintResult =
  'given' | 'no such game' | { refused: 'not allowed' | 'not your turn' | 'busy'; page: GamePage };

export class Hints {
  /** A thread of their own, so that a hint never waits behind a review. */
  readonly thread = new CoachThread();

  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
  ) {}

  /** Leaves a hint on the game's page, and marks the game as assisted. */
  async ask(user: User, id: string, level: HintLevel): Promise<HintResult> {
    const sitting = sittingOf(await this.store.load(id), user.id);
    if (!sitting) return 'no such game';
    const { row, puzzle, referee, state, own } = sitting;
    const seat = actingSeat(sitting);
    if (!allowsHints(sitting)) return { refused: 'not allowed', page: pageOf(sitting) };
    if (!seat) return { refused: 'not your turn', page: pageOf(sitting) };

    const given = currentHint(sitting);
    if (given && (given.level === 'move' || level === 'nudge')) return 'given';
    if (!given && this.thread.isFull) return { refused: 'busy', page: pageOf(sitting) };
    const view = referee.rules.view(state, seat.position);
    const advice =
      given ??
      (await this.thread.run('hint', {
        kind: puzzle.kind,
        contentVersion: puzzle.contentVersion,
        view,
      }));
    const hint: StoredHint = { ...advice, level, position: row.moves };

    await this.context.db.$transaction(async (tx) => {
      // If a move has landed meanwhile, the hint is never seen, and must not count.
      const unmoved = await tx.game.updateMany({
        where: { id, moves: row.moves },
        data: { moves: row.moves },
      });
      if (unmoved.count === 0) return;
      await tx.seat.updateMany({
        where: { gameId: id, position: own.position },
        data: { hint: JSON.stringify(hint), hints: { increment: 1 }, assisted: true },
      });
    });
    return 'given';
  }
}
