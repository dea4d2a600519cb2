// A room's row: opening, finding and locking it, and telling those who watch.
import type { Core } from '../../core/index.ts';
import type { Prisma, RoomRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockUser } from '../../db/locks.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { lockClub } from '../clubs/index.ts';
import { unusedCode } from './codes.ts';
import type { Plan } from './plan.ts';

/** A room closes when its stage has not changed, and no host has looked at it, for this long. */
const IDLE_HOURS = 2;
export const FEWEST_PLAYERS = 2;

/** A match goes through `setting` (only in Setter), `playing` and `results` once for each round. */
export type Stage = 'lobby' | 'setting' | 'playing' | 'results' | 'podium';

export interface Room extends Omit<RoomRow, 'stage' | 'plan'> {
  stage: Stage;
  /** Of the match in hand, or of the last one. */
  plan: Plan | null;
}

export const roomPath = (token: string): string => `/rooms/${token}`;

/** Every phone hears this, so it is announced only when all of them must change. */
export const stageTopic = (token: string): string => `room-${token}`;
/** Announced for everything, each move and arrival included. Only a few pages may listen. */
export const screenTopic = (token: string): string => `screen-${token}`;

export const idleSince = (now: Date): Date => new Date(now.getTime() - IDLE_HOURS * 3_600_000);

export function roomOf(row: RoomRow): Room {
  const plan = row.plan === null ? null : (JSON.parse(row.plan) as Plan);
  return { ...row, stage: row.stage as Stage, plan };
}

/** Null once it has closed, even if the sweep has yet to come. */
export async function findRoom(
  { db, now }: Core,
  where: Prisma.RoomWhereInput,
): Promise<Room | null> {
  const row = await db.room.findFirst({ where: { ...where, activeAt: { gt: idleSince(now()) } } });
  return row && roomOf(row);
}

/** Returns its token. Someone who has one open already is given that, and so is a club. */
export function openRoom(core: Core, makerId: string, clubId: string | null): Promise<string> {
  return core.transaction(async (tx) => {
    await lockUser(tx, makerId);
    if (clubId) await lockClub(tx, clubId);
    const open = await tx.room.findFirst({
      where: { ...(clubId ? {} : { makerId }), clubId, activeAt: { gt: idleSince(core.now()) } },
    });
    if (open) return open.token;
    const code = await unusedCode(tx);
    const [token, now] = [newId(), core.now()];
    await tx.room.createMany({
      data: {
        token,
        code,
        codeAt: now,
        clubId,
        makerId,
        hostId: makerId,
        hostSeenAt: now,
        activeAt: now,
      },
    });
    return token;
  });
}

async function lockIfOpen(tx: Transaction, token: string): Promise<Room | null> {
  const data = { step: { increment: 0 } };
  const [row] = await tx.room.updateManyAndReturn({ where: { token }, data });
  return row ? roomOf(row) : null;
}

/** Gives the room as it is under its lock, which comes after users' and before its players' rows. */
export async function lockRoom(tx: Transaction, token: string): Promise<Room> {
  const room = await lockIfOpen(tx, token);
  if (!room) throw noSuchPage();
  return room;
}

/** Locks all that match, in order of token. */
export async function lockRooms(tx: Transaction, where: Prisma.RoomWhereInput): Promise<Room[]> {
  const found = await tx.room.findMany({ where, select: { token: true } });
  const rooms: Room[] = [];
  for (const token of found.map((row) => row.token).sort()) {
    const room = await lockIfOpen(tx, token);
    if (room) rooms.push(room);
  }
  return rooms;
}

export async function tellEveryone(core: Core, tx: Transaction, token: string): Promise<void> {
  await core.announcements.announce(tx, stageTopic(token));
  await core.announcements.announce(tx, screenTopic(token));
}

/** Moves a locked room on to its next step, which lasts `seconds`, or until the host acts. */
export async function enterStage(
  core: Core,
  tx: Transaction,
  { token, step }: Room,
  { seconds, ...changes }: { stage: Stage; seconds: number | null } & Partial<RoomRow>,
): Promise<void> {
  const now = core.now();
  const deadline = seconds === null ? null : new Date(now.getTime() + 1000 * seconds);
  await tx.room.updateMany({
    where: { token },
    data: { ...changes, deadline, pausedLeft: null, step: step + 1, activeAt: now },
  });
  await tellEveryone(core, tx, token);
}

/**
 * Runs `work` under the lock, unless the room has moved on, paused, resumed or closed since it was
 * read. That is what lets a hundred phones, on any instance, all act on one deadline.
 */
export function atSameStep(
  core: Core,
  seen: Room,
  work: (tx: Transaction, room: Room) => Promise<void>,
  before?: (tx: Transaction) => Promise<unknown>,
): Promise<void> {
  return core.transaction(async (tx) => {
    await before?.(tx);
    const room = await lockIfOpen(tx, seen.token);
    if (room?.step === seen.step && room.pausedLeft === seen.pausedLeft) await work(tx, room);
  });
}
