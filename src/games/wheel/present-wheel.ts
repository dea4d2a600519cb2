import { msg, type Message } from '../../engine/message.ts';
import type { View } from './state.ts';
import { news } from './story.ts';
import { WEDGES, type Wedge } from './wedges.ts';

interface Face {
  label: Message;
  kind: 'bust' | 'forfeit' | 'prize' | null;
  angle: number;
}

/** What `wheel.ejs` draws. A wedge is drawn pointing right, then turned by its angle. */
export interface WheelModel {
  faces: readonly Face[];
  /** The number of the move that spun it: a new one turns the wheel again. */
  spin: number;
  /** Brings the wedge that was spun to the pointer. */
  rotation: number;
  turning: boolean;
  /** It alternates from spin to spin, so that the style sheet can tell each from the last. */
  phase: 'odd' | 'even';
}

const WEDGE_ANGLE = 360 / WEDGES.length;
/** The pointer is at the top. */
const POINTER_ANGLE = -90;

function faceOf(wedge: Wedge): Omit<Face, 'angle'> {
  if (wedge.type === 'bankrupt') return { label: msg('BANKRUPT'), kind: 'bust' };
  if (wedge.type === 'lose a turn') return { label: msg('LOSE A TURN'), kind: 'forfeit' };
  // A wedge is too narrow for a thousands separator.
  const { amount } = wedge;
  return wedge.prize
    ? { label: msg('★ ${amount}', { amount }), kind: 'prize' }
    : { label: msg('${amount}', { amount }), kind: null };
}

const FACES = WEDGES.map((wedge, place) => ({ ...faceOf(wedge), angle: place * WEDGE_ANGLE }));

/** It shows a person's last spin, which the computers' replies would otherwise whisk away. */
export function presentWheel(view: View): WheelModel {
  const last = view.events.findLast(({ seat, deed }) => seat < view.humans && deed.type === 'spin');
  const wedge = last?.deed.type === 'spin' ? last.deed.wedge : 0;
  const spins = view.contestants.slice(0, view.humans).reduce((sum, { spins }) => sum + spins, 0);
  return {
    faces: FACES,
    spin: last?.number ?? 0,
    rotation: POINTER_ANGLE - wedge * WEDGE_ANGLE,
    turning: last !== undefined && last === news(view)[0],
    phase: spins % 2 ? 'odd' : 'even',
  };
}
