import type { Core } from '../../core/index.ts';
import type { PlayersGame } from '../../core/play/stored-game.ts';
import { CoachThread } from './thread.ts';
import type { GameReview } from './worker.ts';

const NICENESS = 15;

export interface Reviewed {
  game: PlayersGame;
  /** Null while the game is unfinished. */
  review: GameReview | null;
}

export class Reviews {
  readonly thread = new CoachThread(NICENESS);
  /** Reviews being made, so that an impatient refresh starts no second one. */
  readonly #making = new Map<string, Promise<GameReview | null>>();

  constructor(private readonly core: Core) {}

  async open(userId: string, id: string): Promise<Reviewed | null> {
    const found = await this.#find(userId, id);
    if (found !== 'not made') return found;

    // The game is loaded afresh after the wait, so that a long queue holds no games.
    await this.core.limits.spend('coachByUser', userId);
    const review = await this.#makeOnce(userId, id);
    const game = await this.core.store.loadFor(userId, id);
    return game && review && { game, review };
  }

  async #find(userId: string, id: string): Promise<Reviewed | 'not made' | null> {
    const game = await this.core.store.loadFor(userId, id);
    const coach = game?.definition.coach;
    if (!game || !coach) return null;
    if (game.row.status !== 'over') return { game, review: null };

    const cached = await this.core.db.review.findFirst({
      where: { gameId: id, position: game.ownSeat.position, coachVersion: coach.version },
    });
    return cached ? { game, review: JSON.parse(cached.body) as GameReview } : 'not made';
  }

  #makeOnce(userId: string, id: string): Promise<GameReview | null> {
    const key = `${id} ${userId}`;
    const making =
      this.#making.get(key) ??
      this.thread.queue
        .inTurn(userId, () => this.#make(userId, id))
        .finally(() => this.#making.delete(key));
    this.#making.set(key, making);
    return making;
  }

  /** Null if the game has gone during the wait. */
  async #make(userId: string, gameId: string): Promise<GameReview | null> {
    const { store, transaction } = this.core;
    const game = await store.loadFor(userId, gameId);
    const coachVersion = game?.definition.coach?.version;
    if (!game || coachVersion === undefined) return null;
    const { puzzle, state } = game;
    const { position } = game.ownSeat;
    const log = await store.log(gameId);
    const review = await this.thread.run('review', { puzzle, state, log, seat: position });

    await transaction(async (tx) => {
      // This also locks the seat, or finds that its player has gone meanwhile.
      const { count } = await tx.seat.updateMany({
        where: { gameId, position, userId },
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
