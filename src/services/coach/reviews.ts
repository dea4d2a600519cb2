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
  readonly #making = new Map<string, Promise<GameReview>>();

  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
    private readonly limits: Limits,
  ) {}

  async open(user: User, id: string): Promise<Reviewed | null> {
    const sitting = sittingOf(await this.store.load(id), user.id);
    const coach = sitting?.game.coach;
    if (!sitting || !coach) return null;
    const page = pageOf(sitting);
    return {
      page,
      review: page.over ? await this.#review(user, sitting, coach.version) : null,
      boardBefore: async (index) => boardAt(sitting, await this.store.log(id), index),
    };
  }

  async #review(user: User, sitting: Sitting, coachVersion: number): Promise<GameReview> {
    const { gameId, position } = sitting.own;
    const cached = await this.context.db.review.findFirst({
      where: { gameId, position, coachVersion },
    });
    if (cached) return JSON.parse(cached.body) as GameReview;

    await this.limits.spend('coachByUser', user.id);
    const key = `${gameId} ${position}`;
    const making =
      this.#making.get(key) ??
      this.#make(sitting, coachVersion).finally(() => this.#making.delete(key));
    this.#making.set(key, making);
    return making;
  }

  async #make({ puzzle, state, own }: Sitting, coachVersion: number): Promise<GameReview> {
    const { gameId, position } = own;
    const log = await this.store.log(gameId);
    const review = await this.thread.run('review', { puzzle, state, log, seat: position });

    await this.context.db.$transaction(async (tx) => {
      // This also locks the seat, or finds that it has been deleted meanwhile.
      const { count } = await tx.seat.updateMany({
        where: { gameId, position },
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
