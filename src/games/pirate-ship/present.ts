import type { Board } from '../../engine/definition.ts';
import { at } from '../../engine/result.ts';
import { knownWrecks } from './deduce.ts';
import { nextBerth } from './fleet.ts';
import { pictureOf, type Picture } from './picture.ts';
import { enemyOf } from './rules.ts';
import { cellsOf, headingOf, HEADINGS, nameOf, type Heading } from './sea.ts';
import { status, voice } from './story.ts';
import type { Ship, Shot, View } from './types.ts';

/** A button on a sea. One without a move is there to be read, and to be crossed by arrow keys. */
interface Square {
  label: string;
  move: string | null;
}

/** The squares of a sea as buttons. With two, the heading that is picked decides which shows. */
interface Grid {
  id: Heading | 'fire';
  label: string;
  squares: Square[];
}

interface Dock {
  ship: Ship;
  placed: number;
  /** Empty for a boat of one square. */
  headings: { value: Heading; label: string; picked: boolean }[];
  randomLabel: string;
}

export interface PirateShipBoard extends Board {
  voice: string;
  enemyName: string;
  own: Picture;
  /** `null` while the fleets are being placed. */
  enemy: Picture | null;
  /** Present while the viewer has a ship to place. */
  dock: Dock | null;
  grids: Grid[];
  /** `fresh` until the viewer's first shot. */
  toss: { face: string; words: string; fresh: boolean } | null;
  field: { label: string; submit: string; placeholder: string };
}

const HEADING_LABELS: Record<Heading, string> = { across: 'Across', down: 'Down' };

function dockOf({ ships, fleet }: View): Dock {
  const ship = at(ships, fleet.length);
  const last = headingOf(fleet.at(-1) ?? []);
  return {
    ship,
    placed: fleet.length,
    headings: (ship.length > 1 ? HEADINGS : []).map((value) => ({
      value,
      label: HEADING_LABELS[value],
      picked: value === last,
    })),
    randomLabel: fleet.length > 0 ? 'Place the rest at random' : 'Place all at random',
  };
}

function placingGrids(view: View, { name, length }: Ship): Grid[] {
  return (length > 1 ? HEADINGS : (['across'] as const)).map((heading) => {
    const way = length > 1 ? ` ${heading}` : '';
    const squares = cellsOf(view.size).map((cell) => {
      const square = nameOf(view.size, cell);
      return nextBerth(view, view.fleet, cell, heading).ok
        ? { label: square, move: square + way }
        : { label: `${square}, no room`, move: null };
    });
    return { id: heading, label: `Place the ${name}${way}`, squares };
  });
}

function firingGrid({ size, shots }: View): Grid {
  const result = ({ hit, sunk }: Shot): string =>
    sunk ? `sank the ${sunk}` : hit ? 'hit' : 'miss';
  const squares = cellsOf(size).map((cell) => {
    const square = nameOf(size, cell);
    const shot = shots.find((fired) => fired.cell === cell);
    return shot
      ? { label: `${square}, ${result(shot)}`, move: null }
      : { label: square, move: square };
  });
  return { id: 'fire', label: 'Fire at a square', squares };
}

function tossOf({ toss, shots, end }: View, enemy: string): PirateShipBoard['toss'] {
  if (!toss) return null;
  const [face, winner] = toss === 'won' ? ['1st', 'You'] : ['2nd', enemy];
  return { face, words: `${winner} won the toss`, fresh: shots.length === 0 && !end };
}

function fieldOf(dock: Dock | null): PirateShipBoard['field'] {
  if (!dock)
    return { label: 'Or type a square to fire at', submit: 'Fire', placeholder: 'e.g. B3' };
  const placeholder = dock.ship.length > 1 ? 'e.g. B3 across, B3 down' : 'e.g. B3';
  return { label: `Or type where your ${dock.ship.name} goes`, submit: 'Place', placeholder };
}

export function present(view: View, bySeat: readonly string[]): PirateShipBoard {
  const names = { own: at(bySeat, view.seat), enemy: at(bySeat, enemyOf(view.seat)) };
  const dock = view.task === 'place' ? dockOf(view) : null;
  const battle = view.toss !== null || view.end !== null;
  return {
    status: status(view, names),
    voice: voice(view, names),
    enemyName: names.enemy,
    own: pictureOf({ ...view, shots: view.incoming }, view.fleet),
    enemy: battle ? pictureOf(view, view.end?.enemyFleet ?? knownWrecks(view)) : null,
    dock,
    grids: dock ? placingGrids(view, dock.ship) : [firingGrid(view)],
    toss: tossOf(view, names.enemy),
    field: fieldOf(dock),
  };
}

const SHOTS_A_LINE = 10;

/** The shots in the order that they were fired, which says nothing of where. */
export function share({ shots, end }: View): string {
  const marks: string[] = shots.map(({ hit, sunk }) => (sunk ? '💥' : hit ? '🔥' : '🌊'));
  marks.push(end?.won ? '🏆' : '💀');
  return Array.from({ length: Math.ceil(marks.length / SHOTS_A_LINE) }, (_, line) =>
    marks.slice(line * SHOTS_A_LINE, (line + 1) * SHOTS_A_LINE).join(''),
  ).join('\n');
}
