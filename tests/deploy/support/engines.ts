import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const IMAGE = 'parlour-test';
const STAND_IN = 'parlour-stand-in';

export const output = ([program, ...args]) => execFileSync(program, args, { encoding: 'utf8' });
const show = ([program, ...args]) => execFileSync(program, args, { stdio: 'inherit' });
const works = ([program, ...args]) => spawnSync(program, args).status === 0;

// An engine builds the image and makes volumes. Its `command` gives the command line that runs
// `words` in a new container, with the options `port`, `volume`, `user` and `offline`.
// `terminate` takes the process that runs that line, and sends the container's process SIGTERM.

function docker() {
  const volumes = [];
  return {
    build: () => show(['docker', 'build', '--tag', IMAGE, '.']),
    config: () => JSON.parse(output(['docker', 'inspect', IMAGE]))[0].Config,
    newVolume({ ownedByRoot } = {}) {
      const volume = output(['docker', 'volume', 'create', `${IMAGE}-${crypto.randomUUID()}`]);
      volumes.push(volume.trim());
      // Docker gives an empty volume the owner of the image's folder.
      const setUp = ['sh', '-c', 'touch /data/.keep && chown 0:0 /data'];
      if (ownedByRoot) output(this.command(setUp, { volume: volumes.at(-1), user: '0' }));
      return volumes.at(-1);
    },
    command: (words, { port, volume, user, offline } = {}) => [
      ...['docker', 'run', '--rm'],
      ...(port ? ['--env', `PORT=${port}`] : []),
      ...(offline ? ['--network', 'none'] : ['--network', 'bridge']),
      ...(port && !offline ? ['--publish', `127.0.0.1:${port}:${port}`] : []),
      ...(volume ? ['--volume', `${volume}:/data`] : []),
      ...(user ? ['--user', user] : []),
      ...[IMAGE, ...words],
    ],
    terminate: (client) => client.kill(),
    cleanUp: () => volumes.forEach((volume) => output(['docker', 'volume', 'rm', volume])),
  };
}

/** With no engine and no registry: plain copies for layers, and a chroot on this machine's network. */
function buildah() {
  const tool = ['buildah', '--storage-driver', 'vfs'];
  const isolation = ['--isolation', 'chroot'];
  const folders = [];
  const containers = [];
  return {
    build() {
      if (!works([...tool, 'inspect', '--type', 'image', STAND_IN]))
        show(['scripts/image/stand-in.sh', STAND_IN]);
      // Only Docker's format keeps a health check.
      const options = ['--format', 'docker', '--layers', '--build-arg', `BASE=${STAND_IN}`];
      show([...tool, 'bud', ...isolation, ...options, '--tag', IMAGE, '.']);
    },
    config: () => JSON.parse(output([...tool, 'inspect', '--type', 'image', IMAGE])).Docker.config,
    newVolume({ ownedByRoot } = {}) {
      folders.push(mkdtempSync(join(tmpdir(), 'parlour-volume-')));
      if (!ownedByRoot) chownSync(folders.at(-1), 1000, 1000);
      return folders.at(-1);
    },
    command(words, { port, volume, user, offline } = {}) {
      containers.push(output([...tool, 'from', '--pull-never', IMAGE]).trim());
      // Otherwise buildah mounts a volume of its own over the one that it is given.
      output([...tool, 'config', '--volume', '/data-', containers.at(-1)]);
      return [
        ...(offline ? ['unshare', '--net'] : []),
        ...[...tool, 'run', ...isolation],
        ...(port ? ['--env', `PORT=${port}`] : []),
        ...(offline ? [] : ['--env', 'HOST=127.0.0.1']),
        ...(volume ? ['--volume', `${volume}:/data`] : []),
        ...(user ? ['--user', user] : []),
        ...[containers.at(-1), '--', ...words],
      ];
    },
    // Signalled itself, buildah would kill the container outright.
    terminate({ pid }) {
      const [child] = String(spawnSync('pgrep', ['-P', pid]).stdout).split('\n');
      if (child) this.terminate({ pid: Number(child) });
      else process.kill(pid);
    },
    cleanUp() {
      for (const container of containers) output([...tool, 'rm', container]);
      for (const folder of folders) rmSync(folder, { recursive: true });
    },
  };
}

export const chooseEngine = () => (works(['docker', 'info']) ? docker() : buildah());
