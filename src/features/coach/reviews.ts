import type { Core } from '../../core/index.ts';
import type { NamedSeat, PlayersGame } from '../../core/play/stored-game.ts';
import { appraisalOf, type GameReview } from '../../core/coach/appraisal.ts';
import type { CoachThread } from '../../core/coach/thread.ts';
import { lockUsers } from '../../db/locks.ts';
import { recordAppraisal } from './record.ts';

/** A finished game, and which of the seats at the user's screen to review. */
interface Subject {
  userId: string;
  gameId: string;
  position: number;
}

export interface Reviewed {
  game: PlayersGame;
  seat: NamedSeat;
  review: GameReview;
}

type Reviewable = Omit<Reviewed, 'review'> & { coachVersion: number };

function reviewable(game: PlayersGame | null, position: number): Reviewable | null {
  const seat = game?.seatsAtScreen.find((each) => each.position === position);
  const coach = game?.definition.coach;
  return game && seat && coach ? { game, seat, coachVersion: coach.version } : null;
}

export class Reviews {
  readonly thread: CoachThread;
  /** Reviews being made, so that an impatient refresh starts no second one. */
  readonly #making = new Map<string, Promise<GameReview | null>>();

  constructor(private readonly core: Core) {
    this.thread = core.coach.slow;
  }

  /** For a finished game. Null if that seat is not at the user's screen, or the game has no coach. */
  async open(userId: string, game: PlayersGame, position: number): Promise<Reviewed | null> {
    const found = reviewable(game, position);
    if (!found) return null;
    const [gameId, { seat, coachVersion }] = [game.row.id, found];
    const cached = await this.core.db.review.findFirst({
      where: { gameId, position, coachVersion },
    });
    if (cached) return { game, seat, review: JSON.parse(cached.body) as GameReview };
    return this.#waitFor({ userId, gameId, position });
  }

  /** The game is loaded afresh after the wait, in which it may have gone or changed hands. */
  async #waitFor(subject: Subject): Promise<Reviewed | null> {
    await this.core.limits.spend('coachByUser', subject.userId);
    const review = await this.#makeOnce(subject);
    const loaded = await this.#load(subject);
    return loaded && review && { ...loaded, review };
  }

  async #load({ userId, gameId, position }: Subject): Promise<Reviewable | null> {
    return reviewable(await this.core.store.loadFor(userId, gameId), position);
  }

  #makeOnce(subject: Subject): Promise<GameReview | null> {
    const key = JSON.stringify(subject);
    const making =
      this.#making.get(key) ??
      this.thread.queue
        .inTurn(subject.userId, () => this.#make(subject))
        .finally(() => this.#making.delete(key));
    this.#making.set(key, making);
    return making;
  }

  /** Null if the game has gone during the wait. */
  async #make(subject: Subject): Promise<GameReview | null> {
    const loaded = await this.#load(subject);
    if (!loaded) return null;
    const { game, seat, coachVersion } = loaded;
    const { gameId, position } = seat;
    const log = await this.core.store.log(gameId);
    const task = { puzzle: game.puzzle, state: game.state, log, seat: position };
    const review = await this.thread.run('review', task);

    await this.core.transaction(async (tx) => {
      await lockUsers(tx, [subject.userId]);
      if (!(await recordAppraisal(this.core, tx, game, seat, appraisalOf(review)))) return;
      await tx.review.deleteMany({ where: { gameId, position } });
      await tx.review.createMany({
        data: { gameId, position, coachVersion, body: JSON.stringify(review) },
      });
    });
    return review;
  }
}
