// Shots to sink a random fleet, by level: `npx tsx bench/coach/pirate-ship.ts [FLEETS]`.
import { english } from '../../src/content/english/index.ts';
import { sum } from '../../src/engine/arithmetic.ts';
import { chanceFrom, type Random } from '../../src/engine/chance.ts';
import { at } from '../../src/engine/result.ts';
import { coach } from '../../src/games/pirate-ship/coach/index.ts';
import { chooseShot } from '../../src/games/pirate-ship/computer.ts';
import { completeFleet, reportShots } from '../../src/games/pirate-ship/fleet.ts';
import { presets } from '../../src/games/pirate-ship/rules.ts';
import { cellsOf, nameOf, type Cell } from '../../src/games/pirate-ship/sea.ts';
import { LEVELS, type Level, type Shot, type View } from '../../src/games/pirate-ship/types.ts';
import { rounded, timed } from '../support/measure.ts';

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

const { size, ships } = presets.fleet;
const START: View = {
  size,
  ships,
  seat: 0,
  fleet: [],
  shots: [],
  incoming: [],
  held: null,
  toss: null,
  task: 'place',
  end: null,
};

/** The coach fires as the Captain does, so its hints stand for both. */
function aim(level: Level, shots: Shot[], random: Random): Cell {
  const view: View = { ...START, shots, toss: 'won', task: 'fire' };
  if (level !== 'captain') return chooseShot(view, level, random);
  const { move } = coach.hint(view, english);
  return cellsOf(size).findIndex((cell) => nameOf(size, cell) === move);
}

/** Every level meets the same fleets, and learns of them only what a player would be told. */
function shotsToSink(level: Level, game: number): number {
  const fleet = completeFleet({ size, ships }, [], chance(`fleet:${game}`));
  const random = chance(`shots:${game}`);
  let shots: Shot[] = [];
  while (shots.filter(({ sunk }) => sunk).length < ships.length) {
    const next = aim(level, shots, random);
    shots = reportShots({ size, ships }, fleet, [...shots.map(({ cell }) => cell), next]);
  }
  return shots.length;
}

/** How many shots each level takes to sink a uniformly random fleet on the 10×10 sea. */
export function measurePirateShip(fleets = 2000, levels: readonly Level[] = LEVELS): Strength[] {
  return levels.map((level) => {
    const [games, ms] = timed(() =>
      Array.from({ length: fleets }, (_, game) => shotsToSink(level, game)),
    );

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
      cpuMsPerShot: ms / sum(games),
    };
  });
}

const TARGETS: Record<Level, string> = {
  deckhand: '95.4 in theory',
  bosun: '',
  captain: 'must reach 45.0; go for under 44.0',
};

function print(strengths: Strength[]): void {
  const rows = strengths.map((strength) => [
    strength.level === 'captain' ? 'captain and coach' : strength.level,
    {
      fleets: strength.fleets,
      'mean shots': rounded(strength.meanShots),
      'standard error': rounded(strength.standardError),
      median: strength.medianShots,
      most: strength.mostShots,
      'CPU ms a shot': rounded(strength.cpuMsPerShot),
      target: TARGETS[strength.level],
    },
  ]);
  console.table(Object.fromEntries(rows));
}

if (process.argv[1] === import.meta.filename) {
  const fleets = Number(process.argv[2] ?? 2000);
  if (Number.isInteger(fleets) && fleets >= 2) print(measurePirateShip(fleets));
  else {
    console.error('Give the number of fleets as a whole number, 2 or more.');
    process.exitCode = 2;
  }
}
