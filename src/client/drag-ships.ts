// Drags a ship of Pirate Ship's across its sea. The drop is an ordinary move, which the rules judge.
import { all } from './page.ts';

interface Drag {
  start: PointerEvent;
  hull: SVGElement;
  /** The squares to a side of the sea, and the pixels to a side of a square. */
  size: number;
  pixels: number;
  /** The ship's first and last squares, counted in reading order. */
  first: number;
  last: number;
  /** How many squares it has come. */
  across: number;
  down: number;
  /** A press that never leaves its square is a tap. */
  moved: boolean;
}

/** The side of a square in the sea's drawing. */
const UNITS = 10;

let drag: Drag | undefined;
let justDropped = false;

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

document.addEventListener('pointerdown', (start) => {
  justDropped = false;
  const square = (start.target as Element).closest<HTMLElement>('button[data-ship]');
  if (!square || !start.isPrimary || start.button !== 0) return;
  const { ship } = square.dataset;
  const hull = document.querySelector<SVGElement>(`g[data-ship="${ship}"]`);
  if (!hull) return;
  const squares = all('#ps-place button');
  const cells = squares.flatMap(({ dataset }, cell) => (dataset.ship === ship ? cell : []));
  drag = {
    start,
    hull,
    size: Math.sqrt(squares.length),
    pixels: square.getBoundingClientRect().width,
    first: Math.min(...cells),
    last: Math.max(...cells),
    across: 0,
    down: 0,
    moved: false,
  };
});

document.addEventListener('pointermove', ({ pointerId, pageX, pageY }) => {
  if (pointerId !== drag?.start.pointerId) return;
  const { start, hull, size, pixels, first, last } = drag;
  const across = Math.round((pageX - start.pageX) / pixels);
  const down = Math.round((pageY - start.pageY) / pixels);
  drag.across = clamp(-(first % size), across, size - 1 - (last % size));
  drag.down = clamp(-Math.floor(first / size), down, size - 1 - Math.floor(last / size));
  drag.moved ||= across !== 0 || down !== 0;
  hull.classList.toggle('ps-dragged', drag.moved);
  hull.style.transform = `translate(${drag.across * UNITS}px, ${drag.down * UNITS}px)`;
});

/** The ship stays where it was dropped until the answer draws it again, there or back where it was. */
function drop({ hull, size, first, across, down }: Drag): void {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (first % size) + across);
  const number = Math.floor(first / size) + down + 1;
  const button = document.querySelector<HTMLButtonElement>('#ps-drop');
  if (!button) return;
  button.value = `${hull.dataset.ship} ${letter}${number}`;
  button.click();
}

function end({ type, pointerId }: PointerEvent): void {
  if (pointerId !== drag?.start.pointerId) return;
  drag.hull.classList.remove('ps-dragged');
  if (type === 'pointerup' && (drag.across !== 0 || drag.down !== 0)) drop(drag);
  else drag.hull.style.transform = '';
  justDropped = drag.moved;
  drag = undefined;
}

document.addEventListener('pointerup', end);
document.addEventListener('pointercancel', end);

// A drag can end in a click on the square where it began. A press by the keyboard has a detail of 0.
document.addEventListener('click', (click) => {
  if (justDropped && click.detail > 0) click.preventDefault();
});
