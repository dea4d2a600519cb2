// A race is a raid: one person fires at a fleet that the deal has hidden. Nobody fires back, since
// being sunk would be luck, and the cannonballs are too few to fire at every square.
import { msg, type Message } from '../../engine/message.ts';
import { shortOfWin, type Race } from '../../engine/party.ts';
import { sum } from '../../engine/arithmetic.ts';
import { isSunk } from './deduce.ts';
import { stillPictureOf } from './picture.ts';
import { presets } from './rules.ts';
import type { Config, PirateShip, View } from './types.ts';

export function raid(size: number, lengths: readonly number[], cannonballs: number): Config {
  const ships = lengths.flatMap(
    (length) => presets.fleet.ships.find((ship) => ship.length === length) ?? [],
  );
  return { size, ships, level: 'deckhand', people: 1, cannonballs };
}

function configFor(seconds: number): Config {
  if (seconds < 60) return raid(5, [3, 2], 18);
  return seconds < 120 ? raid(6, [4, 3, 2], 27) : raid(8, [5, 4, 3, 2], 46);
}

/** Half is for hits, and half for sinkings, which fire at random seldom brings. */
function progress(view: View): number {
  const { ships, shots, end } = view;
  if (end?.won) return 1;
  const squares = sum(ships.map(({ length }) => length));
  const sunk = sum(ships.map((ship) => (isSunk(view, ship) ? ship.length : 0)));
  return shortOfWin((shots.filter(({ hit }) => hit).length + sunk) / (2 * squares));
}

function summaryOf({ ships, shots, end }: View): Message {
  if (end?.won)
    return msg('All sunk in {shots, plural, one {# shot} other {# shots}}', {
      shots: shots.length,
    });
  return msg(
    '{sunk, number} of {ships, number} sunk in {shots, plural, one {# shot} other {# shots}}',
    {
      sunk: shots.filter(({ sunk }) => sunk).length,
      ships: ships.length,
      shots: shots.length,
    },
  );
}

export const race: Race<PirateShip> = {
  preset: 'raid',
  configFor,
  progress,
  answer: (view) => ({
    picture: stillPictureOf({ ...view, shots: [] }, view.end?.enemyFleet ?? []),
  }),
  recap: (view) => ({
    summary: summaryOf(view),
    picture: stillPictureOf(view, view.end?.enemyFleet ?? []),
  }),
};
