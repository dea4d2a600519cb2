// Following a round's games, and ending it.
import type { MovedGame } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';
import type { RoomPlayerRow, SeatRow, Transaction } from '../../db/client.ts';
import { at } from '../../engine/result.ts';
import { playersIn } from './deals.ts';
import { racePoints, setterPoints } from './points.ts';
import { atSameStep, enterStage, screenTopic, type Room } from './rooms.ts';
import { noteTurns, ranksBySide } from './sides.ts';

export const RESULTS_SECONDS = 15;

/** A racer's move writes only their own row, and wakes only the screen. */
export async function noteMove(core: Core, tx: Transaction, game: MovedGame): Promise<void> {
  const { id: gameId, definition, view, pack, over } = game;
  if (game.mode !== 'race' || !definition.race) return;
  const [player] = await tx.roomPlayer.updateManyAndReturn({
    where: { gameId },
    data: { progress: definition.race.progress(view, pack) },
    select: { token: true },
  });
  if (!player) return;
  if (over) {
    const select = { deadline: true, pausedLeft: true };
    const room = await tx.room.findUnique({ where: player, select });
    // A move may land just after a pause.
    const endedLeft =
      room?.pausedLeft ?? Math.max(0, (room?.deadline?.getTime() ?? 0) - core.now().getTime());
    await tx.roomPlayer.updateMany({ where: { gameId }, data: { endedLeft } });
  }
  await core.announcements.announce(tx, screenTopic(player.token));
}

type Result = Pick<SeatRow, 'gameId' | 'position' | 'score' | 'moves' | 'userId'>;

/** Each player's points for the round, by their id. */
function pointsFor(
  { plan, setterId }: Room,
  dealt: RoomPlayerRow[],
  seatOf: (player: RoomPlayerRow) => Result | undefined,
): Map<string, number> {
  const efforts = dealt.map((player) => ({
    progress: player.progress,
    score: seatOf(player)?.score ?? 0,
    timeLeft: (player.endedLeft ?? 0) / (1000 * (plan?.seconds ?? 1)),
  }));
  const points = plan?.format === 'show' ? efforts.map(({ score }) => score) : racePoints(efforts);
  const byUser = new Map(dealt.map(({ userId }, index) => [userId, at(points, index)]));
  return setterId ? byUser.set(setterId, setterPoints(efforts)) : byUser;
}

async function award(tx: Transaction, room: Room): Promise<void> {
  const players = await playersIn(tx, room.token);
  const dealt = players.filter(({ gameId }) => gameId !== null);
  const seats = await tx.seat.findMany({
    where: { gameId: { in: dealt.flatMap(({ gameId }) => gameId ?? []) } },
    select: { gameId: true, position: true, score: true, moves: true, userId: true },
  });
  const byPlace = new Map(seats.map((seat) => [`${seat.gameId} ${seat.position}`, seat]));
  const seatOf = ({ gameId, seat }: RoomPlayerRow): Result | undefined =>
    byPlace.get(`${gameId} ${seat}`);

  const earned = pointsFor(room, dealt, seatOf);
  const totals = players.map(({ userId, total }) => total + (earned.get(userId) ?? 0));
  const ranks = ranksBySide(players, totals);
  if (room.plan?.format === 'show') await noteTurns(tx, room);
  for (const [index, player] of players.entries()) {
    const { token, userId } = player;
    // In a show, someone may well have had no turn.
    const idle = room.plan?.format === 'show' ? player.idle : seatOf(player)?.moves === 0;
    const data = {
      points: earned.get(userId) ?? 0,
      total: at(totals, index),
      rank: at(ranks, index),
      idle,
    };
    await tx.roomPlayer.updateMany({ where: { token, userId }, data });
  }
}

/** After someone has gone, or come back. Whoever calls holds the room's lock. */
export async function updateRanks(tx: Transaction, token: string): Promise<void> {
  const players = (await playersIn(tx, token)).filter(({ rank }) => rank !== null);
  const totals = players.map(({ total }) => total);
  const ranks = ranksBySide(players, totals);
  const shifts = players.map(({ rank }, index) => at(ranks, index) - (rank ?? 0));
  // All who are behind them move by the same, so a room that empties costs few writes.
  for (const increment of new Set(shifts.filter((shift) => shift !== 0))) {
    const ids = players.filter((_, index) => shifts[index] === increment).map((one) => one.userId);
    const where = { token, userId: { in: ids } };
    await tx.roomPlayer.updateMany({ where, data: { rank: { increment } } });
  }
}

/** Ends whichever of the round's games are unfinished. If this is cut short, it can be done again. */
export async function stopGames({ db, play }: Core, { puzzleId }: Room): Promise<void> {
  if (!puzzleId) return;
  const games = await db.game.findMany({
    where: { puzzleId, status: 'playing' },
    select: { id: true },
  });
  await Promise.all(games.map(({ id }) => play.timeOut(id)));
}

export async function endRound(core: Core, seen: Room): Promise<void> {
  await stopGames(core, seen);
  await atSameStep(core, seen, async (tx, room) => {
    await award(tx, room);
    await enterStage(core, tx, room, { stage: 'results', seconds: RESULTS_SECONDS });
  });
}
