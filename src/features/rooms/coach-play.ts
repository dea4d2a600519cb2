// The coach's own game at a round's deal.
import type { Handlers } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';

export type CoachPlay = Awaited<ReturnType<NonNullable<Handlers['coachPlay']>>>;

/** The first to ask sets the coach playing. */
export async function askCoach(core: Core, userId: string, puzzleId: string): Promise<CoachPlay> {
  const coach = core.handlers.find((handler) => handler.coachPlay !== undefined);
  return (await coach?.coachPlay?.(userId, puzzleId)) ?? null;
}
