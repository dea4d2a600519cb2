// The latest moves as frames, which the browser plays one at a time.
import type { Scene } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import type { Deed, GameEvent, View } from './state.ts';
import { isYou, news } from './story.ts';
import { tellLine } from './tell-move.ts';
import { WEDGES } from './wedges.ts';

/** A move takes one frame, and a spin two: the wheel turns, and then it stops. */
export type Frame =
  | { type: 'turning' | 'result'; event: GameEvent }
  /** The board as it ends up, with the status line back. */
  | { type: 'rest'; event: GameEvent | null };

/**
 * How a piece of the board looks before the first frame and then in each, with null for no change.
 * A piece that never changes has none.
 */
export type Cues<Look = string> = (Look | null)[];

export interface Caption {
  text: Message | null;
  ms: number;
  sound: string;
  /** Whether this is how the person's own move came out. Under reduced motion, only that is heard. */
  isOutcome: boolean;
}

/**
 * The style sheet turns the wheel in these times. In a show, a phone's wheel outlasts the big
 * screen's, which hears of the spin a little later.
 */
const TURNING_MS = { board: 1000, stage: 2200, phone: 2800 };
const CASH_MS = 600;
const OWN_MOVE_MS = 900;
const READING_MS = 1400;

const wedgeOf = (deed: Deed): string | null =>
  deed.type === 'spin' ? at(WEDGES, deed.wedge).type : null;

function isBankrupt(deed: Deed): boolean {
  return wedgeOf(deed) === 'bankrupt';
}

export function framesOf(view: View): Frame[] {
  const frames = news(view).flatMap((event): Frame[] => [
    ...(event.deed.type === 'spin' ? [{ type: 'turning', event } as const] : []),
    { type: 'result', event },
  ]);
  const last = view.events.at(-1);
  if (!last) return [];
  // A person's move that nobody answers needs no caption, unless it is a spin that has cost the turn.
  const speaksForItself = last.seat < view.humans && (wedgeOf(last.deed) ?? 'cash') === 'cash';
  return speaksForItself
    ? frames.with(-1, { type: 'rest', event: last })
    : [...frames, { type: 'rest', event: null }];
}

/** The move whose result this frame brings to the board, if any. */
export function landsIn({ type, event }: Frame): GameEvent | null {
  return type === 'turning' ? null : event;
}

/** Cues from a piece's look before the first frame and in each. */
export function cuesOf<Look>(before: Look, looks: readonly Look[]): Cues<Look> {
  const changes = looks.map((look, i) => (look === (looks[i - 1] ?? before) ? null : look));
  const count = changes.findLastIndex((change) => change !== null) + 1;
  return count === 0 ? [] : [before, ...changes.slice(0, count)];
}

/** Cues for a piece that waits for a move, and is then shown. */
export function waitFor(frames: readonly Frame[], isMove: (event: GameEvent) => boolean): Cues {
  const place = frames.map(landsIn).findIndex((event) => event !== null && isMove(event));
  return place < 0 ? [] : ['wait', ...Array<null>(place).fill(null), 'show'];
}

/** Cues for Bankrupt's landing. */
export function blowsIn(frames: readonly Frame[]): Cues {
  const blows = frames
    .map(landsIn)
    .map((event) => (event && isBankrupt(event.deed) ? 'bust' : null));
  return blows.includes('bust') ? ['calm', ...blows] : [];
}

function soundOf(deed: Deed): string {
  if (deed.type === 'time') return 'miss';
  if (deed.type === 'letter') return deed.found > 0 ? 'good' : 'miss';
  if (deed.type === 'solve') return deed.right ? 'good' : 'miss';
  if (isBankrupt(deed)) return 'crash';
  return wedgeOf(deed) === 'lose a turn' ? 'miss' : 'tap';
}

function timeToRead({ seat, deed }: GameEvent, { humans }: View): number {
  if (wedgeOf(deed) === 'cash') return CASH_MS;
  return seat < humans && deed.type !== 'spin' ? OWN_MOVE_MS : READING_MS;
}

function tellTurning({ seat }: GameEvent, view: View, scene: Scene): Message {
  return isYou(view, scene, seat)
    ? msg('<b>You</b> spin…')
    : msg('<b>{name}</b> spins…', { name: at(scene.names, seat) });
}

export function captionOf(
  { type, event }: Frame,
  view: View,
  scene: Scene,
  shownOn: keyof typeof TURNING_MS,
): Caption {
  if (type === 'turning') {
    const text = tellTurning(event, view, scene);
    const sound = shownOn === 'board' ? 'spin' : 'whirl';
    return { text, ms: TURNING_MS[shownOn], sound, isOutcome: false };
  }
  const isResult = type === 'result';
  return {
    text: isResult ? tellLine(event, view, scene) : null,
    ms: isResult ? timeToRead(event, view) : READING_MS,
    sound: event ? soundOf(event.deed) : '',
    isOutcome: event !== null && event.seat < view.humans,
  };
}
