// How many shots a shuffled fleet lasts, by the two things that the coach grades in it.
import { mean } from '../../src/engine/arithmetic.ts';
import { chanceFrom } from '../../src/engine/chance.ts';
import { shipsAtEdge, touchingPairs } from '../../src/games/pirate-ship/coach/hiding.ts';
import { chooseShot } from '../../src/games/pirate-ship/computer.ts';
import { completeFleet, reportShots } from '../../src/games/pirate-ship/fleet.ts';
import { presets } from '../../src/games/pirate-ship/rules.ts';
import type { Shot } from '../../src/games/pirate-ship/types.ts';
import { rounded } from '../support/measure.ts';

const FLEETS = 2000;
const { size, ships } = presets.fleet;
const chance = chanceFrom('hiding benchmark');

for (const level of ['bosun', 'captain'] as const) {
  const lasted: Record<string, number[]> = {};
  for (let game = 0; game < FLEETS; game++) {
    const random = chance(`game:${game}`);
    const fleet = completeFleet({ size, ships }, [], random);
    let shots: Shot[] = [];
    while (shots.filter(({ sunk }) => sunk).length < ships.length) {
      const next = chooseShot({ size, ships, shots }, level, random);
      shots = reportShots({ size, ships }, fleet, [...shots.map(({ cell }) => cell), next]);
    }
    const pairs = Math.min(3, touchingPairs({ size, fleet }).length);
    const atEdge = Math.max(1, Math.min(4, shipsAtEdge({ size, fleet })));
    for (const key of [`pairs touching: ${pairs}`, `ships at the edge: ${atEdge}`])
      (lasted[key] ??= []).push(shots.length);
  }
  console.log(level);
  console.table(
    Object.entries(lasted)
      .sort()
      .map(([group, all]) => ({ group, fleets: all.length, shots: rounded(mean(all), 1) })),
  );
}
