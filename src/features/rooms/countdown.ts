// The time that a room's stage has left, for any of its pages. `src/client/countdown.ts` counts it down.
import type { Core } from '../../core/index.ts';
import { template, type Part } from '../../web/page.ts';
import { deadlineOf } from './clock.ts';
import type { Room } from './rooms.ts';

const countdown = template<{ msLeft: number; text: string; endsAt: number | null }>(
  'rooms/countdown',
);

export interface Countdown {
  /** Null in a stage that has no deadline. While the room is paused, it stands still. */
  part: Part | null;
  /** Until the page must fetch itself. It is infinite if no clock is running. */
  seconds: number;
}

function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export async function countdownOf(core: Core, room: Room): Promise<Countdown> {
  const endsAt = (await deadlineOf(core, room))?.getTime() ?? null;
  const msLeft = endsAt === null ? room.pausedLeft : Math.max(0, endsAt - core.now().getTime());
  if (msLeft === null) return { part: null, seconds: Infinity };
  return {
    part: countdown({ msLeft, text: clockFace(msLeft), endsAt }),
    seconds: endsAt === null ? Infinity : Math.max(1, Math.ceil(msLeft / 1000)),
  };
}
