import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { moveToTurn } from './arrange.ts';
import { isPureLuck } from './deduce.ts';
import { silhouetteOf, type Silhouette } from './shapes.ts';
import { SHIP_NAMES } from './ships.ts';
import type { View } from './types.ts';

interface DockedShip {
  name: Message;
  silhouette: Silhouette;
  placed: boolean;
  held: boolean;
  /** `null` for one that must wait its turn. */
  move: string | null;
}

/** The model of `dock.ejs`: the ships and the buttons beside a sea that is being arranged. */
export interface Dock {
  ships: DockedShip[];
  placed: number;
  whole: boolean;
  /** Differs for each arrangement, so that each has its moment. */
  key: string;
  /** `null` where boats fill one square. Its move is `null` until there is a ship to turn. */
  turn: { label: Message; move: string | null } | null;
}

/** The ship in hand is turned, or else the last one placed. Only the one in hand is named. */
function turnOf(view: View): Dock['turn'] {
  const { ships, fleet, held } = view;
  if (isPureLuck(view)) return null;
  const ship = Math.min(held ?? -1, fleet.length - 1);
  const placement = fleet[ship];
  if (!placement) return { label: msg('Turn'), move: null };
  return {
    label:
      ship === held
        ? msg('Turn {ship}', { ship: SHIP_NAMES[at(ships, ship).name] })
        : msg('Turn previous'),
    move: moveToTurn(view, ship, at(placement, 0)),
  };
}

export function dockOf(view: View): Dock {
  const { ships, fleet, held } = view;
  return {
    ships: ships.map(({ name, length }, index) => ({
      name: SHIP_NAMES[name],
      silhouette: silhouetteOf(length),
      placed: index < fleet.length,
      held: index === held,
      move: index <= fleet.length ? name : null,
    })),
    placed: fleet.length,
    whole: fleet.length === ships.length,
    key: fleet.flatMap((placement) => placement.slice(0, 2)).join('-'),
    turn: turnOf(view),
  };
}
