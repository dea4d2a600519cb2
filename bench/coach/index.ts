// `npm run bench:coach` runs every game's strength benchmark and then the rest, or those named.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { games } from '../../src/games/registry.ts';

const fileOf = (name: string): string => `bench/coach/${name}.ts`;
const all = [...games.map(({ kind }) => kind), 'hiding', 'drills', 'speed'].filter((name) =>
  existsSync(fileOf(name)),
);

for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, fileOf(name)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
