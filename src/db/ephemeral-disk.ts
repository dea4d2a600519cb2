import { existsSync, readFileSync, realpathSync } from 'node:fs';

type Environment = Record<string, string | undefined>;

/** Places whose own disk does not last, each by a variable that it sets. */
const PLATFORMS = {
  DYNO: 'Heroku',
  RENDER: 'Render',
  FLY_APP_NAME: 'Fly.io',
  RAILWAY_PROJECT_ID: 'Railway',
  K_SERVICE: 'Cloud Run',
  // Set by the Dockerfile. It covers DigitalOcean, which has no variable of its own.
  PARLOUR_IMAGE: 'this container',
};

/** What runtimes mount for an image's VOLUME when given none, and Kubernetes's scratch folders. */
const THROWAWAY_VOLUME = /\/volumes\/[0-9a-f]{64}(\/|$)|kubernetes\.io~empty-dir/;

/** `mounts` is in the form of Linux's mountinfo. */
function isOnVolume(file: string, mounts: string): boolean {
  const [mount] = mounts
    .split('\n')
    .map((line) => {
      const [, , , root = '', point = ''] = line.split(' ');
      const type = line.split(' - ')[1]?.split(' ')[0] ?? '';
      return { root, type, point: point.replaceAll('\\040', ' ') };
    })
    .filter(({ point }) => point !== '' && `${file}/`.startsWith(`${point}/`))
    // The deepest one counts, and of equals the latest.
    .reverse()
    .sort((a, b) => b.point.length - a.point.length);
  if (!mount) return false;
  return !['tmpfs', 'ramfs', 'overlay'].includes(mount.type) && !THROWAWAY_VOLUME.test(mount.root);
}

/** The platform that will throw this file away, if there is one. */
export function platformThatLoses(file: string, env: Environment, mounts: string): string | null {
  const [, platform] = Object.entries(PLATFORMS).find(([variable]) => env[variable]) ?? [];
  if (!platform) return null;
  // Heroku has no volumes, whatever its mounts look like.
  return env.DYNO || !isOnVolume(file, mounts) ? platform : null;
}

/** The same, for the machine that this is running on. */
export function platformLosing(file: string): string | null {
  const table = '/proc/self/mountinfo';
  const mounts = existsSync(table) ? readFileSync(table, 'utf8') : '';
  return platformThatLoses(realpathSync(file), process.env, mounts);
}

/** Printed whatever LOG_LEVEL is, since all seems well until the first restart. */
export function warnOfEphemeralDisk(file: string): void {
  const platform = platformLosing(file);
  if (!platform) return;
  const rule = '!'.repeat(80);
  console.error(
    [
      rule,
      'WARNING: EVERY ACCOUNT AND GAME WILL BE LOST at the next deploy or restart.',
      `The SQLite database ${file} is on the ephemeral disk of ${platform}.`,
      'Set DATABASE_URL to a PostgreSQL database, or mount a named volume at DATA_DIR.',
      rule,
    ].join('\n'),
  );
}
