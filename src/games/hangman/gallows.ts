/** SVG path data, on a canvas 120 square. */
export interface Gallows {
  /** The whole picture, which shows faintly from the start. */
  outline: string;
  drawn: string;
  /** The strokes of the latest guess, apart so that each can be drawn in turn. */
  fresh: string[];
}

/** In drawing order, each with the fewest lives at which it is part of the picture. */
const PICTURE: readonly (readonly [path: string, lives: number])[] = [
  ['M6 112q54-3 108 0', 1], // ground
  ['M100 111l-3-6m5 6v-8m2 8l4-6', 21], // grass
  ['M52 110l-2-5m4 5l2-6', 22],
  ['M108 22a8 8 0 1 0 6 13q-9-2-6-13', 25], // moon
  ['M44 52q3-3 5 1q3-4 6-2', 23], // birds
  ['M100 54q3-3 5 1q3-4 6-2', 24],
  ['M28 110q2-52 0-103', 1], // post
  ['M14 111l15-17', 12], // its props
  ['M43 110l-14-16', 13],
  ['M20 12q35-3 70 0', 1], // beam
  ['M29 33l22-22', 11], // its brace
  ['M78 11v17', 1], // rope
  ['M75 22l6-2', 26], // knot
  ['M78 28a10 10 0 1 0 .1 0', 1], // head
  ['M74.5 36v1', 18], // face
  ['M81.5 36v1', 19],
  ['M75 43q3-2 6 0', 20],
  ['M78 48q1 15 0 29', 1], // body
  ['M78 54q-9 5-14 15', 1], // arms and hands
  ['M64 69l-4 1', 16],
  ['M78 54q9 5 14 15', 1],
  ['M92 69l4 1', 17],
  ['M78 77q-7 9-10 21', 1], // legs and feet
  ['M68 98l-6 1', 14],
  ['M78 77q7 9 10 21', 1],
  ['M88 98l6 1', 15],
];

/**
 * The picture that the last life completes. More lives add detail, at a stroke a miss. With fewer
 * than the ten strokes of the plainest picture, a miss draws several. With more than the fullest
 * picture has strokes, some misses draw none.
 */
export function gallows(lives: number, misses: number, justMissed: boolean): Gallows {
  const paths = PICTURE.filter(([, needed]) => needed <= lives).map(([path]) => path);
  const drawnBy = (miss: number): number => Math.floor((miss * paths.length) / lives);
  const before = drawnBy(justMissed ? misses - 1 : misses);
  return {
    outline: paths.join(''),
    drawn: paths.slice(0, before).join(''),
    fresh: paths.slice(before, drawnBy(misses)),
  };
}
