import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './server-process.ts';

export interface ThrowawayPostgres {
  url: string;
  /** The ids of its processes, the first being their parent. None while it is down. */
  pids(): number[];
  start(): Promise<void>;
  /** `immediate` is a crash: no checkpoint, and recovery at the next start. */
  stop(mode?: 'fast' | 'immediate'): Promise<void>;
  remove(): Promise<void>;
}

/** pg_ctl's own minute is too short for crash recovery on a busy machine. */
const WAIT = ['-w', '-t', '600'];

/** Debian keeps the server's programs off the PATH. */
export function postgresProgram(name: string): string {
  const root = '/usr/lib/postgresql';
  const newest = existsSync(root) ? readdirSync(root).sort().at(-1) : undefined;
  return newest ? join(root, newest, 'bin', name) : name;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Linux only. */
function processesOf(pidFile: string): number[] {
  try {
    const pid = parseInt(readFileSync(pidFile, 'utf8'));
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8');
    return [pid, ...(children.match(/\d+/g) ?? []).map(Number)];
  } catch {
    return [];
  }
}

/** Starts an empty PostgreSQL on loopback, in a temporary folder under `parent`. */
export async function startPostgres(
  parent = tmpdir(),
  { fsync = true } = {},
): Promise<ThrowawayPostgres> {
  const folder = mkdtempSync(join(parent, 'parlour-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const port = await freePort();

  const run = async (program: string, ...args: string[]): Promise<void> => {
    const options = { cwd: folder, ...user };
    await promisify(execFile)(postgresProgram(program), ['-D', 'data', ...args], options);
  };
  const pidFile = join(folder, 'data/postmaster.pid');
  const settings = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=${fsync}`;
  const server: ThrowawayPostgres = {
    url: `postgres://parlour@127.0.0.1:${port}/postgres`,
    pids: () => processesOf(pidFile),
    start: () => run('pg_ctl', ...WAIT, '-l', 'log', '-o', settings, 'start'),
    stop: (mode = 'fast') => run('pg_ctl', ...WAIT, '-m', mode, 'stop'),
    async remove() {
      if (existsSync(pidFile)) await server.stop('immediate');
      rmSync(folder, { recursive: true });
    },
  };

  await run('initdb', '-U', 'parlour', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await server.start();
  return server;
}
