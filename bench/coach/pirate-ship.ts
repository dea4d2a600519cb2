import { chanceFrom } from '../../src/engine/chance.ts';
import { at } from '../../src/engine/result.ts';
import { chooseShot } from '../../src/games/pirate-ship/computer.ts';
import { completeFleet, reportShots } from '../../src/games/pirate-ship/fleet.ts';
import { presets } from '../../src/games/pirate-ship/rules.ts';
import { LEVELS, type Level, type Shot } from '../../src/games/pirate-ship/types.ts';

export interface Strength {
  level: Level;
  fleets: number;
  meanShots: number;
  /** Of the mean. */
  standardError: number;
  medianShots: number;
  mostShots: number;
  cpuMsPerShot: number;
}

const chance = chanceFrom('pirate-ship benchmark');
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Every level meets the same fleets, and learns of them only what a player would be told. */
function shotsToSink(level: Level, game: number): number {
  const { size, ships } = presets.fleet;
  const fleet = completeFleet({ size, ships }, [], chance(`fleet:${game}`));
  const random = chance(`shots:${game}`);
  let shots: Shot[] = [];
  while (shots.filter(({ sunk }) => sunk).length < ships.length) {
    const next = chooseShot({ size, ships, shots }, level, random);
    shots = reportShots({ size, ships }, fleet, [...shots.map(({ cell }) => cell), next]);
  }
  return shots.length;
}

/** How many shots each level takes to sink a uniformly random fleet on the 10×10 sea. */
export function measurePirateShip(fleets = 2000, levels: readonly Level[] = LEVELS): Strength[] {
  return levels.map((level) => {
    const start = process.cpuUsage();
    const games = Array.from({ length: fleets }, (_, game) => shotsToSink(level, game));
    const { user, system } = process.cpuUsage(start);

    const meanShots = sum(games) / fleets;
    const variance = sum(games.map((shots) => (shots - meanShots) ** 2)) / (fleets - 1);
    const sorted = games.toSorted((one, other) => one - other);
    return {
      level,
      fleets,
      meanShots,
      standardError: Math.sqrt(variance / fleets),
      medianShots: at(sorted, Math.floor(fleets / 2)),
      mostShots: at(sorted, fleets - 1),
      cpuMsPerShot: (user + system) / 1000 / sum(games),
    };
  });
}

if (process.argv[1] === import.meta.filename) {
  const fleets = Number(process.argv[2] ?? 2000);
  if (Number.isInteger(fleets) && fleets >= 2) console.table(measurePirateShip(fleets));
  else {
    console.error('Give the number of fleets as a whole number, 2 or more.');
    process.exitCode = 2;
  }
}
