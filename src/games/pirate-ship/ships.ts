import { msg, type Message } from '../../engine/message.ts';

/** What states, feedback and exports call the ships. A player sees `SHIP_NAMES`. */
export const BOAT_IDS = ['Longboat', 'Launch', 'Skiff', 'Gig', 'Dinghy'] as const;
export const SHIP_IDS = [...BOAT_IDS, 'Galleon', 'Frigate', 'Brig', 'Schooner', 'Sloop'] as const;
export type ShipId = (typeof SHIP_IDS)[number];

export const SHIP_NAMES: Record<ShipId, Message> = {
  Longboat: msg('Longboat'),
  Launch: msg('Launch'),
  Skiff: msg('Skiff'),
  Gig: msg('Gig'),
  Dinghy: msg('Dinghy'),
  Galleon: msg('Galleon'),
  Frigate: msg('Frigate'),
  Brig: msg('Brig'),
  Schooner: msg('Schooner'),
  Sloop: msg('Sloop'),
};
