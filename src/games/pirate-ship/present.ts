import type { Board, Scene } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { isSunk, knownWrecks } from './deduce.ts';
import { firingGrid, placingGrids, type Grid } from './grids.ts';
import { legendOf, tossOf, type Legend } from './legend.ts';
import { pictureOf, type Picture } from './picture.ts';
import { enemyOf } from './rules.ts';
import { headingOf, HEADINGS, type Heading, type Placement } from './sea.ts';
import { shipShape, viewBoxOf, type ShipShape } from './shapes.ts';
import { SHIP_NAMES } from './ships.ts';
import { status } from './status.ts';
import type { KnownSea, Ship, View } from './types.ts';
import { voice } from './voice.ts';

/** A line of `roster.ejs`. */
interface RosterShip {
  name: Message;
  length: number;
  shape: ShipShape;
  viewBox: string;
  sunk: boolean;
  /** Only while the viewer has a ship to place. */
  step: 'placed' | 'next' | null;
}

interface Side {
  picture: Picture;
  roster: RosterShip[];
  afloat: number;
}

interface Placing {
  /** Of the ship to place. */
  length: number;
  /** The heading that starts picked. A boat of one square has none, and no `headings`. */
  heading: Heading | null;
  headings: { value: Heading; label: Message; picked: boolean }[];
  canUndo: boolean;
  randomLabel: Message;
}

export interface PirateShipBoard extends Board {
  voice: Message;
  /** The coin's face, shown in place of the pirate's from the toss to the viewer's first shot. */
  coin: Message | null;
  enemyName: Name;
  own: Side;
  /** `null` while the fleets are being placed. */
  enemy: Side | null;
  placed: number;
  /** Present while the viewer has a ship to place. */
  placing: Placing | null;
  /** Empty if the viewer cannot move. */
  grids: Grid[];
  legend: Legend;
  field: { label: Message; submit: Message; inputmode: 'text'; placeholder: Message };
}

const HEADING_LABELS: Record<Heading, Message> = { across: msg('Across'), down: msg('Down') };

function stepOf(index: number, next: number | null): RosterShip['step'] {
  if (next === null || index > next) return null;
  return index === next ? 'next' : 'placed';
}

/** `next` is the index of the ship being placed, if any. */
function sideOf(
  side: 'own' | 'enemy',
  sea: KnownSea,
  fleet: readonly (Placement | null)[],
  next: number | null,
): Side {
  const roster = sea.ships.map((ship, index) => ({
    name: SHIP_NAMES[ship.name],
    length: ship.length,
    shape: shipShape(ship.length),
    viewBox: viewBoxOf(ship.length, 1),
    sunk: isSunk(sea, ship),
    step: stepOf(index, next),
  }));
  return {
    picture: pictureOf(side, sea, fleet),
    roster,
    afloat: roster.filter(({ sunk }) => !sunk).length,
  };
}

function placingOf({ fleet }: View, { length }: Ship, draft: Scene['draft']): Placing {
  // With JavaScript off, a refused move is all that is left of the heading that was picked.
  const typed = draft?.characters.join('').toLowerCase();
  const refused = HEADINGS.find((heading) => typed?.endsWith(heading));
  const heading = length > 1 ? (refused ?? headingOf(fleet.at(-1) ?? [])) : null;
  return {
    length,
    heading,
    headings: (heading ? HEADINGS : []).map((value) => ({
      value,
      label: HEADING_LABELS[value],
      picked: value === heading,
    })),
    canUndo: fleet.length > 0,
    randomLabel: fleet.length > 0 ? msg('Place the rest at random') : msg('Place all at random'),
  };
}

function gridsOf(view: View, toPlace: Ship | null): Grid[] {
  return toPlace ? placingGrids(view, toPlace) : [firingGrid(view)];
}

function fieldOf(toPlace: Ship | null): PirateShipBoard['field'] {
  const placeholder =
    toPlace && toPlace.length > 1
      ? msg('e.g. {move}, {otherMove}', { move: 'B3 across', otherMove: 'B3 down' })
      : msg('e.g. {move}', { move: 'B3' });
  return {
    label: toPlace
      ? msg('Or type where your {ship} goes', { ship: SHIP_NAMES[toPlace.name] })
      : msg('Or type a square to fire at'),
    submit: toPlace ? msg('Place') : msg('Fire'),
    inputmode: 'text',
    placeholder,
  };
}

export function present(view: View, { names, timedOut, draft }: Scene): PirateShipBoard {
  const { seat, ships, fleet, shots, incoming, task, end } = view;
  const enemyName = at(names, enemyOf(seat));
  const toPlace = task === 'place' ? at(ships, fleet.length) : null;
  const toss = tossOf(view, enemyName);
  const outOfTime = end !== null && timedOut.includes(end.won ? enemyOf(seat) : seat);
  return {
    status: status(view, enemyName, outOfTime),
    voice: voice(view, at(names, seat), outOfTime),
    coin: toss && shots.length === 0 && !end ? toss.face : null,
    enemyName,
    own: sideOf('own', { ...view, shots: incoming }, fleet, toPlace ? fleet.length : null),
    enemy: toss || end ? sideOf('enemy', view, end?.enemyFleet ?? knownWrecks(view), null) : null,
    placed: fleet.length,
    placing: toPlace && placingOf(view, toPlace, draft),
    grids: draft ? gridsOf(view, toPlace) : [],
    legend: legendOf(toss),
    field: fieldOf(toPlace),
  };
}

const SHOTS_A_LINE = 10;

/** The shots in the order that they were fired, which says nothing of where. */
export function share({ shots, end }: View): string[] {
  const marks: string[] = shots.map(({ hit, sunk }) => (sunk ? '💥' : hit ? '🔥' : '🌊'));
  marks.push(end?.won ? '🏆' : '💀');
  return Array.from({ length: Math.ceil(marks.length / SHOTS_A_LINE) }, (_, line) =>
    marks.slice(line * SHOTS_A_LINE, (line + 1) * SHOTS_A_LINE).join(''),
  );
}
