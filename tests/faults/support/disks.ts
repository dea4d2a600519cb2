import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Room for an empty PostgreSQL. */
const MEGABYTES = 96;

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-disk-'));
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o755);
  return folder;
}

/** A small disk that really fills. Null for a user who may not mount one. */
export function mountedDisk() {
  const folder = newFolder();
  const filler = join(folder, 'filler');
  if (
    spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', folder]).status !== 0
  ) {
    rmSync(folder, { recursive: true });
    return null;
  }
  return {
    folder,
    fill() {
      expect(() => writeFileSync(filler, Buffer.alloc(MEGABYTES * 2 ** 20))).toThrow('ENOSPC');
    },
    free: () => rmSync(filler),
    remove() {
      execFileSync('umount', ['--lazy', folder]);
      rmSync(folder, { recursive: true });
    },
  };
}

function limitFiles(pids, size) {
  for (const pid of pids) {
    const owner = statSync(`/proc/${pid}`, { throwIfNoEntry: false });
    if (!owner) continue;
    // As the owner, since root in a container may not limit another user's process.
    const options = { uid: owner.uid, gid: owner.gid, encoding: 'utf8' };
    const run = spawnSync('prlimit', [`--pid=${pid}`, `--fsize=${size}:`], options);
    if (run.status !== 0 && !/No such process/.test(run.stderr))
      throw run.error ?? new Error(run.stderr);
  }
}

/** What any user can do: forbid the writing processes to write to any file. */
export function limitedDisk() {
  const folder = newFolder();
  return {
    folder,
    fill: (pids) => limitFiles(pids, 0),
    free: (pids) => limitFiles(pids, 'unlimited'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
