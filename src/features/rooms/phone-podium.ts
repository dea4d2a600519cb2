// What a phone shows after a match: who came first, and the way to the coach's review of each game.
import type { Core } from '../../core/index.ts';
import { msg, type Name } from '../../engine/message.ts';
import { gameOf } from '../../games/registry.ts';
import { template, type Link, type Part } from '../../web/page.ts';
import { nameOf, WITH_NAME } from './names.ts';
import { nameInRoom } from './plan.ts';
import type { Room } from './rooms.ts';

const PODIUM_ROWS = 3;

interface Leader {
  rank: number | null;
  name: Name;
  total: number;
  own: boolean;
}

const podium = template<{ leaders: Leader[]; reviews: Link[] }>('rooms/phone-podium');

async function leadersFor({ db }: Core, { token }: Room, userId: string): Promise<Leader[]> {
  const best = await db.roomPlayer.findMany({
    where: { token, removed: false, team: null, rank: { not: null }, total: { gt: 0 } },
    orderBy: [{ rank: 'asc' }, { place: 'asc' }],
    take: PODIUM_ROWS,
    include: WITH_NAME,
  });
  return best.map((row) => ({
    rank: row.rank,
    name: nameOf(row),
    total: row.total,
    own: row.userId === userId,
  }));
}

/** One for each round of the match in which they made a move. */
async function reviewsFor({ db }: Core, { plan }: Room, userId: string): Promise<Link[]> {
  const rounds = plan?.rounds ?? [];
  const games = await db.game.findMany({
    where: {
      puzzleId: { in: rounds.flatMap(({ puzzleId }) => puzzleId ?? []) },
      seats: { some: { userId, moves: { gt: 0 } } },
    },
    select: { id: true, puzzleId: true },
  });
  return rounds.flatMap(({ kind, puzzleId }, index) => {
    const [played, definition] = [games.find((game) => game.puzzleId === puzzleId), gameOf(kind)];
    if (!played || !definition.coach) return [];
    const label = msg('Round {round}: {game}', { round: index + 1, game: nameInRoom(definition) });
    return { label, path: `/games/${played.id}/review` };
  });
}

export async function podiumOnPhone(core: Core, room: Room, userId: string): Promise<Part | null> {
  const leaders = await leadersFor(core, room, userId);
  const reviews = await reviewsFor(core, room, userId);
  return leaders.length + reviews.length > 0 ? podium({ leaders, reviews }) : null;
}
