// Coming into a room, and going.
import type { Merge } from '../../core/handlers.ts';
import { can } from '../../core/identity/can.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { wasPlayed } from '../../core/play/play.ts';
import type { RoomPlayerRow, Transaction } from '../../db/client.ts';
import { lockUser } from '../../db/locks.ts';
import { msg, type Message } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { tellApart } from './names.ts';
import { updateRanks } from './results.ts';
import { lockRoom, lockRooms, screenTopic, tellEveryone, type Room } from './rooms.ts';

export const MOST_PLAYERS = 100;
/** Sooner than this, a namesake is someone else, whose browser may still be on its way. */
const LOST_ANSWER_MS = 5000;

/** Why someone, or a visitor, may not come in. Null if they may, or are in already. */
export async function whyKeptOut(
  tx: Transaction,
  { token, clubId, locked }: Room,
  user: User | undefined,
): Promise<Message | null> {
  const userId = user?.id ?? '';
  if (clubId && (await tx.clubMember.count({ where: { clubId, userId } })) === 0)
    return msg('This room is only for the people of a club. Log in as one of them to join.');
  if (!clubId && !can(user, 'see strangers'))
    return msg('You can join only the rooms that your club opens.');
  const own = await tx.roomPlayer.findUnique({ where: { token_userId: { token, userId } } });
  if (own) return own.removed ? msg('The host has removed you from this room.') : null;
  if (locked) return msg('The host has locked this room. Ask them to unlock it.');
  const players = await tx.roomPlayer.count({ where: { token, removed: false } });
  return players >= MOST_PLAYERS ? msg('This room is full.') : null;
}

async function takePlace(
  core: Core,
  tx: Transaction,
  { token, arrivals }: Room,
  who: { userId: string; unheard: boolean },
): Promise<void> {
  const place = arrivals + 1;
  await tx.room.updateMany({ where: { token }, data: { arrivals: place } });
  await tx.roomPlayer.upsert({
    where: { token_userId: { token, userId: who.userId } },
    create: { token, place, ...who },
    update: {},
  });
  await tellApart(tx, token);
  await core.announcements.announce(tx, screenTopic(token));
}

/** A guest takes the new `name` only if they get in. */
export function join(
  core: Core,
  token: string,
  user: User,
  name: string | null,
): Promise<Result<null>> {
  return core.transaction(async (tx) => {
    await lockUser(tx, user.id);
    const room = await lockRoom(tx, token);
    const refusal = await whyKeptOut(tx, room, user);
    if (refusal) return refuse(refusal);
    if (name !== null && name !== user.name) {
      await tx.user.updateMany({ where: { id: user.id }, data: { name } });
      await tx.roomPlayer.updateMany({
        where: { token, userId: user.id },
        data: { namesake: null },
      });
    }
    await takePlace(core, tx, room, { userId: user.id, unheard: false });
    return ok(null);
  });
}

/**
 * In the transaction that makes the guest, so that a refusal unmakes them. If their name has joined
 * before, and its browser has never come back, then that answer was lost and this is a second go.
 */
export async function joinAsNewGuest(
  core: Core,
  tx: Transaction,
  token: string,
  { id, name }: { id: string; name: string },
): Promise<void> {
  const room = await lockRoom(tx, token);
  const createdAt = { lt: new Date(core.now().getTime() - LOST_ANSWER_MS) };
  await tx.roomPlayer.deleteMany({
    where: { token, unheard: true, removed: false, gameId: null, user: { name, createdAt } },
  });
  const refusal = await whyKeptOut(tx, room, undefined);
  if (refusal) throw new NotAllowed(refusal);
  await takePlace(core, tx, room, { userId: id, unheard: true });
}

export async function noteHeard({ db }: Core, player: RoomPlayerRow): Promise<void> {
  const { token, userId, unheard, idle } = player;
  const data = { unheard: false, idle: false };
  if (unheard || idle) await db.roomPlayer.updateMany({ where: { token, userId }, data });
}

/** Who plays this player's seat. In a team, it may be someone else. */
export async function holderOf({ db }: Core, player: RoomPlayerRow): Promise<string | null> {
  const { gameId, seat: position, team, userId } = player;
  if (gameId === null || position === null) return null;
  if (team === null) return userId;
  const seat = await db.seat.findFirst({ where: { gameId, position }, select: { userId: true } });
  return seat?.userId ?? null;
}

/** The game that is theirs to play in the round in play. */
export async function gameInHand(
  core: Core,
  { stage }: Room,
  player: RoomPlayerRow,
): Promise<string | null> {
  if (stage !== 'playing' || player.removed) return null;
  return (await holderOf(core, player)) === player.userId ? player.gameId : null;
}

/** Takes a player out of the round in play, if they are in it. In a show the others play on. */
async function withdraw(
  { db, play }: Core,
  token: string,
  who: { place: number } | { userId: string },
): Promise<void> {
  const player = await db.roomPlayer.findFirst({ where: { token, ...who } });
  if (!player?.gameId) return;
  const { userId, gameId } = player;
  if (!wasPlayed(await play.resign(userId, gameId))) return;
  // If they are let back in, their place is not this game, which says that they resigned and shows the answer.
  await db.roomPlayer.updateMany({
    where: { token, userId, gameId, team: null },
    data: { gameId: null, seat: null, endedLeft: null },
  });
}

async function unseatHost(
  tx: Transaction,
  { token, makerId }: Room,
  userId: string,
): Promise<void> {
  await tx.room.updateMany({ where: { token, hostId: userId }, data: { hostId: makerId } });
}

/** Someone who is let back in keeps their total, and plays from the next round. */
export async function setRemoved(
  core: Core,
  token: string,
  place: number,
  removed: boolean,
): Promise<void> {
  await core.transaction(async (tx) => {
    const room = await lockRoom(tx, token);
    if (!removed && (await tx.roomPlayer.count({ where: { token, removed } })) >= MOST_PLAYERS)
      return;
    const [player] = await tx.roomPlayer.updateManyAndReturn({
      where: { token, place },
      data: { removed },
    });
    if (player && removed) await unseatHost(tx, room, player.userId);
    await updateRanks(tx, token);
    await tellEveryone(core, tx, token);
  });
  if (removed) await withdraw(core, token, { place });
}

export async function leave(core: Core, token: string, userId: string): Promise<void> {
  await withdraw(core, token, { userId });
  await core.transaction(async (tx) => {
    const room = await lockRoom(tx, token);
    await tx.roomPlayer.deleteMany({ where: { token, userId, removed: false } });
    await unseatHost(tx, room, userId);
    await updateRanks(tx, token);
    await core.announcements.announce(tx, screenTopic(token));
  });
}

/** In a room where both play, the guest's place goes when the guest is removed. */
export async function movePlaces(tx: Transaction, { guestId, accountId }: Merge): Promise<void> {
  // Or a round that is ending would give its points to a guest who is no longer there.
  const plays = { players: { some: { userId: guestId } } };
  await lockRooms(tx, { OR: [plays, { makerId: guestId }, { hostId: guestId }] });
  for (const role of ['makerId', 'hostId', 'setterId'])
    await tx.room.updateMany({ where: { [role]: guestId }, data: { [role]: accountId } });
  await tx.roomPlayer.updateMany({
    where: { userId: guestId, room: { players: { none: { userId: accountId } } } },
    data: { userId: accountId, namesake: null },
  });
}

/** Whoever calls holds the user's lock. */
export async function leaveAll(core: Core, tx: Transaction, userId: string): Promise<void> {
  for (const { token } of await lockRooms(tx, { players: { some: { userId } } })) {
    await tx.roomPlayer.deleteMany({ where: { token, userId } });
    await updateRanks(tx, token);
    await core.announcements.announce(tx, screenTopic(token));
  }
}
