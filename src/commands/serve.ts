import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp } from '../app.ts';
import { OperatorError, siteAddress, type Config } from '../config.ts';
import { openServices } from '../services/index.ts';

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
  const services = await openServices(config);
  const server = createServer(createApp(services));
  await listen(server, config);
  const { port } = server.address() as AddressInfo;
  console.log(`Parlour is ready at ${siteAddress({ ...config, port })}`);

  services.hints.thread
    .run('warmUp')
    .catch((err: unknown) => services.log.warn({ err }, 'The coach did not start'));

  const tidyUp = (): void => {
    services.housekeeping
      .run()
      .catch((err: unknown) => services.log.error({ err }, 'Housekeeping failed'));
  };
  tidyUp();
  setInterval(tidyUp, HOUSEKEEPING_MS).unref();

  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, () => {
      server.close(() => void services.close());
      services.streams.endAll();
    });
  }
}
