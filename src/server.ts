import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp } from './app.ts';
import { OperatorError, type Config } from './config.ts';
import { openServices } from './services/index.ts';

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

/** Where people reach the server, as far as the settings tell. */
export function siteAddress({ baseUrl, basePath, host, port }: Config): string {
  if (baseUrl) return baseUrl.origin + basePath;
  if (['0.0.0.0', '::'].includes(host)) return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export async function serve(config: Config): Promise<void> {
  const services = await openServices(config);
  const server = createServer(createApp(services));
  await listen(server, config);
  const { port } = server.address() as AddressInfo;
  console.log(`Parlour is ready at ${siteAddress({ ...config, port })}`);

  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, () => server.close(() => void services.close()));
  }
}
