// The gentle picture: a rabbit holds a balloon for each life, and one that pops leaves a star.

interface Balloon {
  x: number;
  y: number;
  /** `popping` is the one that the latest guess popped. */
  state: 'held' | 'popping' | 'popped';
}

/** The model of `balloons.ejs`, on a canvas 120 square. */
export interface Bunch {
  /** Half the width of each balloon. */
  radius: number;
  /** From the outside in, which is the order both of drawing and of popping. */
  balloons: Balloon[];
  /** SVG path data, from the rabbit's paw to each balloon that is held. */
  strings: string;
}

const CENTRE = { x: 60, y: 41 };
const PAW = 'M60 99';
/** Turning by this between seeds is how a sunflower packs any number of them evenly. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function balloons(lives: number, misses: number, justMissed: boolean): Bunch {
  const radius = Math.round(Math.min(17, 4 + 20 / Math.sqrt(lives)));
  const reach = Math.min(38 - radius, 1.05 * radius * Math.sqrt(lives - 1));
  const all = Array.from({ length: lives }, (_, index): Balloon => {
    const seed = lives - 1 - index;
    const distance = reach * Math.sqrt((seed + 0.5) / (lives - 0.5));
    const gone = justMissed && index === misses - 1 ? 'popping' : 'popped';
    return {
      x: Math.round(CENTRE.x + 1.2 * distance * Math.cos(seed * GOLDEN_ANGLE)),
      y: Math.round(CENTRE.y - distance * Math.sin(seed * GOLDEN_ANGLE)),
      state: index < misses ? gone : 'held',
    };
  });
  const strings = all.slice(misses).map(({ x, y }) => `${PAW} ${x} ${y + radius}`);
  return { radius, balloons: all, strings: strings.join('') };
}
