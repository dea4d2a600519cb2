// What every page on a player's phone has, a game's included.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg, type Message } from '../../engine/message.ts';
import { playerOf } from '../../web/identity.ts';
import { template, type Part } from '../../web/page.ts';
import { countdownOf } from './countdown.ts';
import { CHECK_IN_SECONDS, HOST_GONE_MS, isHost, isHostGone, mayTakeOver } from './hosting.ts';
import { roomPath, type Room } from './rooms.ts';

const hostWays = template<{ path: string; isHost: boolean }>('rooms/host-ways');

export interface PhoneFrame {
  path: string;
  /** Null outside a match. */
  round: Message | null;
  clock: Part | null;
  refreshIn: number;
  /** The link to a host's controls, or the offer to take over from a host who has gone. */
  hosting: Part | null;
}

/** A host's phone shows that they are there. Any other looks again when the host would count as gone. */
function nextLook(room: Room, hosts: boolean, now: Date): number {
  if (hosts) return CHECK_IN_SECONDS;
  // The room goes on without a host for as long as its clock runs.
  if (room.deadline) return Infinity;
  const left = room.hostSeenAt.getTime() + HOST_GONE_MS - now.getTime();
  return Math.floor((left >= 0 ? left : HOST_GONE_MS) / 1000) + 1;
}

export async function phoneFrame(core: Core, req: Request, room: Room): Promise<PhoneFrame> {
  const { token, stage, plan, round } = room;
  const [path, user, now] = [roomPath(token), playerOf(req), core.now()];
  const hosts = isHost(room, user.id);
  const mayHost = hosts || (isHostGone(room, now) && (await mayTakeOver(core, room, user)));
  const { part: clock, seconds } = await countdownOf(core, room);
  const rounds = stage === 'podium' ? undefined : plan?.rounds.length;
  return {
    path,
    round: rounds ? msg('Round {round} of {rounds}', { round, rounds }) : null,
    clock,
    refreshIn: Math.min(seconds, nextLook(room, hosts, now)),
    hosting: mayHost ? hostWays({ path, isHost: hosts }) : null,
  };
}
