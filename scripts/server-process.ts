import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { packagePath } from '../src/paths.ts';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface ServerProcess {
  url: string;
  child: ChildProcess;
  /** Everything that it has printed so far. */
  output(): string;
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts the built server on loopback, and waits until it prints its address. */
export async function startServer(
  settings: Record<string, string>,
  [program = '', ...args]: string[] = [process.execPath, packagePath('dist/cli.js')],
): Promise<ServerProcess> {
  const port = settings.PORT ?? String(await freePort());
  // Blank settings count as unset. With another folder, they keep a developer's own out of the run.
  const env = { ...process.env, DATABASE_URL: '', BASE_URL: '', SMTP_URL: '', HOST: '127.0.0.1' };
  // A wrapper such as npm passes no signal on, so it gets a process group, as from a terminal.
  const detached = program !== process.execPath;
  const options = { env: { ...env, ...settings, PORT: port }, cwd: tmpdir(), detached };
  const child = spawn(program, args, options);
  const exited = once(child, 'close') as Promise<[number | null]>;

  let output = '';
  await new Promise<void>((resolve, reject) => {
    let ready = false;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        ready ||= output.includes('Parlour is ready');
        if (ready) resolve();
      });
    }
    exited.then(() => reject(new Error(`The server did not start:\n${output}`)), reject);
  });

  return {
    url: `http://127.0.0.1:${port}`,
    child,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      const running = child.exitCode === null && child.signalCode === null;
      if (running && child.pid) process.kill(detached ? -child.pid : child.pid, signal);
      return (await exited)[0];
    },
  };
}
