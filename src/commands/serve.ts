import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp, openParlour } from '../app.ts';
import { siteAddress, type Config } from '../config.ts';
import { createLog } from '../core/log.ts';
import { sweep } from '../core/sweep.ts';
import { connect } from '../db/client.ts';
import { describeDatabase } from '../db/describe.ts';
import { warnOfEphemeralDisk } from '../db/ephemeral-disk.ts';
import { firstAdminPath, LINK_HOURS } from '../features/admin/index.ts';
import { OperatorError } from '../operator-error.ts';
import { serverFor } from '../web/server.ts';
import { economiseOnMemory } from './memory.ts';
import { gracefulStop } from './shutdown.ts';

const SWEEP_MS = 10 * 60_000;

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
  const parlour = await openParlour(config, { db, log });
  const server = serverFor(createApp(parlour));
  const stop = gracefulStop(server, parlour);
  // A full disk must not keep the site from being read.
  const adminPath = await firstAdminPath(parlour.core).catch((err: unknown) => {
    log.warn({ err }, 'Could not make a link for the first admin');
  });
  await listen(server, config);

  // Node's own report would print every field of the error.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Parlour crashed');
    process.exit(1);
  });
  if (config.database.provider === 'sqlite') warnOfEphemeralDisk(config.database.file);
  const { port } = server.address() as AddressInfo;
  const address = siteAddress({ ...config, port });
  const offer = `There is no admin yet. This link makes one, and works once within ${LINK_HOURS} hours:`;
  console.log(
    [`Parlour is ready at ${address}`, ...(adminPath ? [offer, address + adminPath] : [])].join(
      '\n',
    ),
  );

  let stopping = false;
  let sweeping = false;
  for (const feature of parlour.features) {
    feature.warmUp?.().catch((err: unknown) => {
      if (!stopping) log.warn({ err }, 'A feature did not warm up');
    });
  }

  const startSweep = (): void => {
    if (sweeping || stopping) return;
    sweeping = true;
    sweep(parlour.core)
      .catch((err: unknown) => {
        if (!stopping) log.error({ err }, 'The sweep failed');
      })
      .finally(() => (sweeping = false));
  };
  startSweep();
  setInterval(startSweep, SWEEP_MS).unref();

  onSignal = (signal) => {
    // Under npm, one Ctrl-C arrives twice.
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'Stopping');
    // The sweep would reconnect and go on. It works in transactions, and resumes at a start.
    void stop().then(() => sweeping && process.exit());
  };
}
