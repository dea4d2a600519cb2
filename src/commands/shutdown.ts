import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Parlour } from '../app.ts';

// Fly.io, the least patient platform, kills a process 5 s after it signals.
const REQUESTS_MS = 3500;
const EXIT_MS = 4500;
const CLOSE_IDLE_MS = 25;

/** Returns the function that stops the server, once the requests under way have been answered. */
export function gracefulStop(server: Server, parlour: Parlour): () => Promise<void> {
  const { log, streams } = parlour.core;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  // Done over and over, because a request under way can still open a stream or fall idle.
  const closeIdle = (): void => {
    streams.endAll();
    server.closeIdleConnections();
    // Browsers connect ahead of need, and Node counts such a socket as busy.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };

  return async () => {
    // Whatever was acknowledged is already durable, so nothing is worth being killed for.
    setTimeout(() => process.exit(), EXIT_MS).unref();
    server.prependListener('request', (_req, res: ServerResponse) => {
      res.setHeader('Connection', 'close');
    });
    const closing = setInterval(closeIdle, CLOSE_IDLE_MS);
    const cutOff = setTimeout(() => {
      log.warn({ connections: sockets.size }, 'Cut off requests that did not finish in time');
      server.closeAllConnections();
    }, REQUESTS_MS);

    await once(server.close(), 'close');
    clearInterval(closing);
    clearTimeout(cutOff);
    await parlour.close();
  };
}
