import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp } from '../app.ts';
import { OperatorError, siteAddress, type Config } from '../config.ts';
import { connect } from '../db/client.ts';
import { describeDatabase } from '../db/describe.ts';
import { openServices } from '../services/index.ts';
import { createLog } from '../services/log.ts';
import { serverFor } from '../web/server.ts';
import { warnOfEphemeralDisk } from './ephemeral-disk.ts';
import { economiseOnMemory } from './memory.ts';
import { gracefulStop } from './shutdown.ts';

const HOUSEKEEPING_MS = 10 * 60_000;

async function listen(server: Server, { port, host }: Config): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new OperatorError(`PORT ${port} is in use. Choose another.`);
    if (code === 'EACCES')
      throw new OperatorError(`PORT ${port} needs more privileges. Choose another.`);
    throw new OperatorError(`HOST ${host} is not an address of this machine.`);
  }
}

export async function serve(config: Config): Promise<void> {
  // A container's first process ignores any signal that it does not handle, even while it starts.
  let onSignal: (signal: string) => void = () => process.exit();
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => onSignal(signal));

  economiseOnMemory();
  const log = createLog(config.logLevel);
  const db = await connect(config.database, log);
  console.log(`Database: ${await describeDatabase(db, config.database)}`);
  const services = await openServices(config, { db, log });
  const server = serverFor(createApp(services));
  const stop = gracefulStop(server, services);
  await listen(server, config);

  // Node's own report would print every field of the error.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Parlour crashed');
    process.exit(1);
  });
  if (config.database.provider === 'sqlite') warnOfEphemeralDisk(config.database.file);
  const { port } = server.address() as AddressInfo;
  console.log(`Parlour is ready at ${siteAddress({ ...config, port })}`);

  let stopping = false;
  let tidying = false;
  services.hints.thread.run('warmUp').catch((err: unknown) => {
    if (!stopping) log.warn({ err }, 'The coach did not start');
  });

  const tidyUp = (): void => {
    if (tidying || stopping) return;
    tidying = true;
    services.housekeeping
      .run()
      .catch((err: unknown) => {
        if (!stopping) log.error({ err }, 'Housekeeping failed');
      })
      .finally(() => (tidying = false));
  };
  tidyUp();
  setInterval(tidyUp, HOUSEKEEPING_MS).unref();

  onSignal = (signal) => {
    // Under npm, one Ctrl-C arrives twice.
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'Stopping');
    // Housekeeping would reconnect and go on. It works in transactions, and resumes at a start.
    void stop().then(() => tidying && process.exit());
  };
}
