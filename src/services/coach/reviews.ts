import type { Board } from '../../engine/game.ts';
import type { User } from '../accounts/user.ts';
import type { Context } from '../context.ts';
import type { Limits } from '../limits.ts';
import { pageOf, type GamePage } from '../play/page.ts';
import { boardAt } from '../play/replay.ts';
import type { GameStore } from '../play/store.ts';
import { sittingOf, type Sitting } from '../play/stored-game.ts';
import { CoachThread } from './pool.ts';
import type { GameReview } from './worker.ts';

const NICENESS = 15;

export interface Reviewed {
  page: GamePage;
  /** Null while the game is unfinished. */
  review: GameReview | null;
  /** The board as it stood before this entry of the log. */
  boardBefore(index: number): Promise<Board>;
}

export class Reviews {
  readonly thread = new CoachThread(NICENESS);
  /** Reviews being made, so that an impatient refresh starts no second one. */
  readonly #making = new Map<string, Promise<GameReview | null>>();

  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
    private readonly limits: Limits,
  ) {}

  async open(user: User, id: string): Promise<Reviewed | null> {
    const found = await this.#find(user, id);
    if (found !== 'not made') return found;

    // The game is loaded afresh after the wait, so that a long queue holds no games.
    await this.limits.spend('coachByUser', user.id);
    const review = await this.#makeOnce(user, id);
    const sitting = sittingOf(await this.store.load(id), user.id);
    return sitting && review && this.#reviewed(sitting, review);
  }

  async #find(user: User, id: string): Promise<Reviewed | 'not made' | null> {
    const sitting = sittingOf(await this.store.load(id), user.id);
    const coach = sitting?.game.coach;
    if (!sitting || !coach) return null;
    const found = this.#reviewed(sitting, null);
    if (!found.page.over) return found;

    const cached = await this.context.db.review.findFirst({
      where: { gameId: id, position: sitting.own.position, coachVersion: coach.version },
    });
    return cached ? { ...found, review: JSON.parse(cached.body) as GameReview } : 'not made';
  }

  #reviewed(sitting: Sitting, review: GameReview | null): Reviewed {
    return {
      page: pageOf(sitting),
      review,
      boardBefore: async (index) => boardAt(sitting, await this.store.log(sitting.row.id), index),
    };
  }

  #makeOnce(user: User, id: string): Promise<GameReview | null> {
    const key = `${id} ${user.id}`;
    const making =
      this.#making.get(key) ??
      this.thread.queue
        .inTurn(user.id, () => this.#make(user, id))
        .finally(() => this.#making.delete(key));
    this.#making.set(key, making);
    return making;
  }

  /** Null if the game has gone during the wait. */
  async #make(user: User, id: string): Promise<GameReview | null> {
    const sitting = sittingOf(await this.store.load(id), user.id);
    const coachVersion = sitting?.game.coach?.version;
    if (!sitting || coachVersion === undefined) return null;
    const { puzzle, state, own } = sitting;
    const { gameId, position } = own;
    const log = await this.store.log(gameId);
    const review = await this.thread.run('review', { puzzle, state, log, seat: position });

    await this.context.db.$transaction(async (tx) => {
      // This also locks the seat, or finds that its player has gone meanwhile.
      const { count } = await tx.seat.updateMany({
        where: { gameId, position, userId: user.id },
        data: { skill: review.skill },
      });
      if (count === 0) return;
      await tx.review.deleteMany({ where: { gameId, position } });
      await tx.review.createMany({
        data: { gameId, position, coachVersion, body: JSON.stringify(review) },
      });
    });
    return review;
  }
}
