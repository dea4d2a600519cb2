// Builds and starts the server, and does both again whenever a source file changes.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';

const SETTLE_MS = 150;
let server: ChildProcess | undefined;
let restarted = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

async function restart(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
  const built =
    spawnSync(process.execPath, ['scripts/setup.js'], { stdio: 'inherit' }).status === 0;
  server = built ? spawn(process.execPath, ['dist/cli.js'], { stdio: 'inherit' }) : undefined;
}

function schedule(): void {
  clearTimeout(timer);
  timer = setTimeout(() => void (restarted = restarted.then(restart)), SETTLE_MS);
}

for (const folder of ['src', 'views', 'public', 'prisma']) {
  watch(folder, { recursive: true }, (_event, file) => {
    if (!file?.includes('generated')) schedule();
  });
}
process.once('SIGTERM', () => {
  server?.kill();
  process.exit();
});
schedule();
