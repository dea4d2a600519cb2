import { msg, type Message } from '../../engine/message.ts';
import type { Cues, Frame } from './playback.ts';
import type { GameEvent, View } from './state.ts';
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
  /** Brings the wedge that was last spun to the pointer. */
  rotation: number;
  /** A rotation for each spin, even one that ends where the last did. */
  cues: Cues<number>;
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

function rotationAfter(events: readonly GameEvent[]): number {
  const last = events.findLast(({ deed }) => deed.type === 'spin')?.deed;
  return POINTER_ANGLE - (last?.type === 'spin' ? last.wedge : 0) * WEDGE_ANGLE;
}

export function presentWheel(view: View, frames: readonly Frame[]): WheelModel {
  const before = rotationAfter(view.events.slice(0, -news(view).length));
  const spins = frames.map(({ type, event }) =>
    type === 'turning' ? rotationAfter([event]) : null,
  );
  return { faces: FACES, rotation: rotationAfter(view.events), cues: [before, ...spins] };
}
