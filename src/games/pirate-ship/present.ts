import type { Board, Scene, Study } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { isSunk, knownWrecks } from './deduce.ts';
import { dockOf, type Dock } from './dock.ts';
import { firingGrid, placingGrid, type Grid } from './grids.ts';
import { legendOf, tossOf, type Legend } from './legend.ts';
import { pictureOf, sightsOf, stillPictureOf, type Picture } from './picture.ts';
import { enemyOf } from './rules.ts';
import type { Placement } from './sea.ts';
import { silhouetteOf, type Silhouette } from './shapes.ts';
import { SHIP_NAMES } from './ships.ts';
import { raidStatus, status } from './status.ts';
import type { KnownSea, View } from './types.ts';
import { voice } from './voice.ts';

/** A line of `roster.ejs`. */
interface RosterShip {
  name: Message;
  silhouette: Silhouette;
  sunk: boolean;
}

interface Side {
  picture: Picture;
  roster: RosterShip[];
  afloat: number;
}

export interface PirateShipBoard extends Board {
  /** Null in a study. */
  voice: Message | null;
  /** The coin's face, shown in place of the pirate's from the toss to the viewer's first shot. */
  coin: Message | null;
  enemySea: Message;
  /** `null` in a raid. */
  own: Side | null;
  /** `null` while the fleets are being placed. */
  enemy: Side | null;
  /** `null` once they are. */
  dock: Dock | null;
  /** `null` if the viewer cannot move. */
  grid: Grid | null;
  legend: Legend;
  over: boolean;
  field: { label: Message; submit: Message; inputmode: 'text' };
}

function sideOf(
  side: 'home' | 'own' | 'enemy',
  sea: KnownSea,
  fleet: readonly (Placement | null)[],
  held: number | null = null,
): Side {
  const roster = sea.ships.map((ship) => ({
    name: SHIP_NAMES[ship.name],
    silhouette: silhouetteOf(ship.length),
    sunk: isSunk(sea, ship),
  }));
  return {
    picture: pictureOf(side, sea, fleet, held),
    roster,
    afloat: roster.filter(({ sunk }) => !sunk).length,
  };
}

function gridOf(view: View): Grid {
  return view.held === null ? firingGrid(view) : placingGrid(view, view.held);
}

function fieldOf({ ships, held }: View): PirateShipBoard['field'] {
  if (held === null)
    return { label: msg('The square to fire at'), submit: msg('Fire'), inputmode: 'text' };
  const { name, length } = at(ships, held);
  const move = length > 1 ? `${name} B3 down` : `${name} B3`;
  return {
    label: msg('A ship and its place, as in {move}', { move }),
    submit: msg('Place'),
    inputmode: 'text',
  };
}

const seaOf = (enemy: Name): Message => msg('{enemy}’s sea', { enemy });

function presentRaid(view: View, { names, timedOut, draft }: Scene): PirateShipBoard {
  const { seat, end } = view;
  const outOfTime = end !== null && timedOut.includes(seat);
  return {
    status: raidStatus(view, outOfTime),
    voice: voice(view, at(names, seat), outOfTime),
    coin: null,
    enemySea: seaOf(msg('Captain Redtide')),
    own: null,
    enemy: sideOf('enemy', view, end?.enemyFleet ?? knownWrecks(view)),
    dock: null,
    grid: draft && gridOf(view),
    legend: legendOf(null),
    over: end !== null,
    field: fieldOf(view),
  };
}

function presentBattle(view: View, { names, timedOut, draft }: Scene): PirateShipBoard {
  const { seat, fleet, held, shots, incoming, end } = view;
  const enemyName = at(names, enemyOf(seat));
  const toss = tossOf(view, enemyName);
  const placing = !toss && !end;
  const outOfTime = end !== null && timedOut.includes(end.won ? enemyOf(seat) : seat);
  const unfought = end?.won && !shots.some(({ hit }) => hit);
  return {
    status: status(view, enemyName, outOfTime),
    ...(unfought && { verdict: { heading: msg('You won by forfeit'), celebrated: false } }),
    voice: voice(view, at(names, seat), outOfTime),
    coin: toss && shots.length === 0 && !end ? toss.face : null,
    enemySea: seaOf(enemyName),
    own: sideOf(placing ? 'home' : 'own', { ...view, shots: incoming }, fleet, held),
    enemy: placing ? null : sideOf('enemy', view, end?.enemyFleet ?? knownWrecks(view)),
    dock: placing ? dockOf(view) : null,
    grid: draft && gridOf(view),
    legend: legendOf(toss),
    over: end !== null,
    field: fieldOf(view),
  };
}

function presentPlay(view: View, scene: Scene): PirateShipBoard {
  return (view.cannonballs === undefined ? presentBattle : presentRaid)(view, scene);
}

/** One sea: the viewer's own as they hid their fleet, or else the enemy's, with the shots in question. */
function presentStudy(view: View, scene: Scene, study: Study): PirateShipBoard {
  const board = { ...presentPlay(view, scene), voice: null, coin: null };
  if (view.task === 'place') return board;
  if (study.after)
    return {
      ...board,
      own: sideOf('home', { ...view, shots: [] }, view.fleet),
      enemy: null,
      dock: dockOf(view),
    };
  const enemy = sideOf('enemy', view, knownWrecks(view));
  const picture = { ...stillPictureOf(view, knownWrecks(view)), sights: sightsOf(view, study) };
  return {
    ...board,
    enemySea: msg('The enemy’s sea'),
    own: null,
    dock: null,
    enemy: { ...enemy, picture },
  };
}

export function present(view: View, scene: Scene): PirateShipBoard {
  return scene.study ? presentStudy(view, scene, scene.study) : presentPlay(view, scene);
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
