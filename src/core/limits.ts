import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

const MINUTE = 60;
const HOUR = 3600;

/** The limits by address leave room for a class of 40 behind one. */
export const LIMITS = {
  signUpsByAddress: { points: 200, duration: HOUR },
  guestsByAddress: { points: 300, duration: HOUR },
  loginsByAddress: { points: 300, duration: 15 * MINUTE },
  /** By account and address together, so that a stranger cannot lock the owner out. */
  wrongPasswords: { points: 10, duration: 15 * MINUTE },
  wrongPasswordsByAccount: { points: 100, duration: HOUR },
  /** At the second step, by account. */
  wrongCodes: { points: 10, duration: 15 * MINUTE },
  wrongCodesInADay: { points: 30, duration: 24 * HOUR },
  /** Login cards. There is room for a whole school's slips, and past it codes are only slowed. */
  wrongCardsByAddress: { points: 200, duration: 5 * MINUTE },
  /** Past it, as for cards, a right code still gets in. */
  wrongRoomCodesByAddress: { points: 50, duration: 5 * MINUTE },
  clubsByUser: { points: 20, duration: HOUR },
  /** For new members and old, counted by the card. */
  cardsByUser: { points: 1000, duration: HOUR },
  cardsByAddress: { points: 3000, duration: HOUR },
  clubChangesByUser: { points: 120, duration: MINUTE },
  signOnsByAddress: { points: 300, duration: 15 * MINUTE },
  resetsByAddress: { points: 60, duration: HOUR },
  resetsByAccount: { points: 5, duration: HOUR },
  settingsByUser: { points: 30, duration: MINUTE },
  testMailsByUser: { points: 10, duration: HOUR },
  reportsByUser: { points: 10, duration: HOUR },
  reportsByAddress: { points: 60, duration: HOUR },
  listsByUser: { points: 60, duration: MINUTE },
  /** Lists that wait while a newcomer signs up. */
  listDraftsByAddress: { points: 100, duration: HOUR },
  assignmentsByUser: { points: 120, duration: HOUR },
  exportsByUser: { points: 60, duration: HOUR },
  coachByUser: { points: 120, duration: MINUTE },
  roomsByUser: { points: 30, duration: HOUR },
  /** Presses of a room's controls. */
  hostingByUser: { points: 240, duration: MINUTE },
  newGamesByUser: { points: 60, duration: MINUTE },
  movesByUser: { points: 600, duration: MINUTE },
} as const;

export type Limit = keyof typeof LIMITS;

export class LimitReached extends Error {
  constructor(readonly retrySeconds: number) {
    super('A rate limit was reached');
  }
}

/** Rate limits, counted in this process's memory. */
export class Limits {
  readonly #limiters: Record<Limit, RateLimiterMemory>;

  constructor(scale: number) {
    const limiters = Object.entries(LIMITS).map(([name, { points, duration }]) => [
      name,
      new RateLimiterMemory({ points: Math.ceil(points * scale), duration }),
    ]);
    this.#limiters = Object.fromEntries(limiters) as Record<Limit, RateLimiterMemory>;
  }

  /** Counts the uses, or throws `LimitReached`. */
  async spend(limit: Limit, key: string, uses = 1): Promise<void> {
    try {
      await this.#limiters[limit].consume(key, uses);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      throw new LimitReached(Math.ceil(refusal.msBeforeNext / 1000));
    }
  }

  /** Gives a use back, once it has proved innocent. */
  async refund(limit: Limit, key: string): Promise<void> {
    await this.#limiters[limit].reward(key);
  }
}
