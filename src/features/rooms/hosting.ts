// What a host can do. Each takes the room as the host saw it, so that a second press does nothing.
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { deadlineOf, endMatch } from './clock.ts';
import { beginRound, playersIn } from './deals.ts';
import type { Plan } from './plan.ts';
import { stopGames } from './results.ts';
import { atSameStep, FEWEST_PLAYERS, lockRoom, lockRooms, roomOf } from './rooms.ts';
import { screenTopic, tellEveryone, type Room } from './rooms.ts';

/** A host's page fetches itself this often, to show that they are there. */
export const CHECK_IN_SECONDS = 25;
/** A request this soon after the last is not worth a write. */
const FRESH_MS = (1000 * CHECK_IN_SECONDS) / 2;
export const HOST_GONE_MS = 75_000;
const PAUSE_ABANDONED_MS = 5 * 60_000;

/** Whoever made the room keeps its controls after handing over, since theirs is the big screen. */
export function isHost({ makerId, hostId }: Room, userId: string | undefined): boolean {
  return userId !== undefined && [makerId, hostId].includes(userId);
}

export function isHostGone({ hostSeenAt }: Room, now: Date): boolean {
  return now.getTime() - hostSeenAt.getTime() > HOST_GONE_MS;
}

/** Such a room plays on, since it may have nobody in it who can take over. */
export function isPauseAbandoned({ pausedLeft, hostSeenAt }: Room, now: Date): boolean {
  return pausedLeft !== null && now.getTime() - hostSeenAt.getTime() > PAUSE_ABANDONED_MS;
}

/** Once its host has gone. A club's room is only for its leaders to take. */
export async function mayTakeOver({ db }: Core, { clubId }: Room, user: User): Promise<boolean> {
  if (!clubId) return true;
  return (await db.clubMember.count({ where: { clubId, userId: user.id, leader: true } })) > 0;
}

export async function checkIn({ db, now }: Core, { token, hostSeenAt }: Room): Promise<void> {
  if (now().getTime() - hostSeenAt.getTime() < FRESH_MS) return;
  await db.room.updateMany({ where: { token }, data: { hostSeenAt: now(), activeAt: now() } });
}

export async function start(core: Core, room: Room, plan: Plan): Promise<Result<null>> {
  if (room.stage !== 'lobby' && room.stage !== 'podium') return ok(null);
  if ((await playersIn(core.db, room.token)).length < FEWEST_PLAYERS)
    return refuse(msg('Wait until at least two players have joined.'));
  await beginRound(core, room, { plan, round: 1 });
  return ok(null);
}

/**
 * Stops the clock at whichever stage it has reached, since a deadline may get in first. Gives the
 * room, which now moves on only for a host, or null if it has closed.
 */
async function stopClock(
  core: Core,
  token: string,
  { quietly = false } = {},
): Promise<Room | null> {
  const row = await core.db.room.findUnique({ where: { token } });
  const seen = row && roomOf(row);
  const deadline = seen && (await deadlineOf(core, seen));
  if (!seen || !deadline) return seen;
  let stopped = null as Room | null;
  await atSameStep(core, seen, async (tx, room) => {
    const pausedLeft = Math.max(0, deadline.getTime() - core.now().getTime());
    await tx.room.updateMany({ where: { token }, data: { deadline: null, pausedLeft } });
    if (!quietly) await tellEveryone(core, tx, token);
    stopped = { ...room, deadline: null, pausedLeft };
  });
  return stopped ?? stopClock(core, token, { quietly });
}

export async function pause(core: Core, { token }: Room): Promise<void> {
  await stopClock(core, token);
}

export function resume(core: Core, seen: Room): Promise<void> {
  return atSameStep(core, seen, async (tx, { token, pausedLeft }) => {
    if (pausedLeft === null) return;
    const deadline = new Date(core.now().getTime() + pausedLeft);
    await tx.room.updateMany({ where: { token }, data: { deadline, pausedLeft: null } });
    await tellEveryone(core, tx, token);
  });
}

/** Goes straight to the podium. A round in play counts for nothing. */
export async function stop(core: Core, { token }: Room): Promise<void> {
  // With the clock running, a page that found every game over would score the round.
  const room = await stopClock(core, token, { quietly: true });
  if (!room || room.stage === 'lobby' || room.stage === 'podium') return;
  await stopGames(core, room);
  await endMatch(core, room);
}

export function setLocked(core: Core, token: string, locked: boolean): Promise<void> {
  return core.transaction(async (tx) => {
    await tx.room.updateMany({ where: { token }, data: { locked } });
    await core.announcements.announce(tx, screenTopic(token));
  });
}

/** To a player in the room. `unlessHosted` is for one who takes over, and may be racing another. */
export function handOver(
  core: Core,
  token: string,
  to: { place: number } | { userId: string },
  { unlessHosted = false } = {},
): Promise<void> {
  return core.transaction(async (tx) => {
    const room = await lockRoom(tx, token);
    const player = await tx.roomPlayer.findFirst({ where: { token, removed: false, ...to } });
    if (!player || (unlessHosted && !isHostGone(room, core.now()))) return;
    await tx.room.updateMany({
      where: { token },
      data: { hostId: player.userId, hostSeenAt: core.now() },
    });
    await tellEveryone(core, tx, token);
  });
}

/** For those who have left a club, or no longer lead it. Its longest-standing leader takes their place. */
export async function takeControlsFrom(
  core: Core,
  tx: Transaction,
  clubId: string,
  userIds: string[],
): Promise<void> {
  const theirs = { clubId, OR: [{ makerId: { in: userIds } }, { hostId: { in: userIds } }] };
  for (const { token, makerId } of await lockRooms(tx, theirs)) {
    const leader = await tx.clubMember.findFirst({
      where: { clubId, leader: true },
      orderBy: { joinedAt: 'asc' },
    });
    const heir = userIds.includes(makerId) && leader ? leader.userId : makerId;
    await tx.room.updateMany({ where: { token }, data: { makerId: heir, hostId: heir } });
    await tellEveryone(core, tx, token);
  }
}

async function deleteRoom(core: Core, tx: Transaction, { token, puzzleId }: Room): Promise<void> {
  await tx.room.deleteMany({ where: { token } });
  await tx.puzzle.deleteMany({ where: { id: puzzleId ?? '', games: { none: {} } } });
  await tellEveryone(core, tx, token);
}

/** Its games stay in their players' histories. */
export async function close(core: Core, { token }: Room): Promise<void> {
  for (;;) {
    const room = await stopClock(core, token, { quietly: true });
    if (!room) return;
    await stopGames(core, room);
    await atSameStep(core, room, (tx, locked) => deleteRoom(core, tx, locked));
  }
}
