import { randomUUID } from 'node:crypto';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Core } from '../../core/index.ts';
import type { Feature } from '../feature.ts';
import { clientAddress } from '../request.ts';

const ID_HEADER = 'X-Request-Id';
/** These would drown the rest, so they are logged at debug level unless they fail. */
const ROUTINE = new Set(['/healthz', '/readyz', '/metrics', '/assets/:file']);

/** Gives each request an id, and when it ends logs one line and tells the features. */
export function logRequests({ config, log }: Core, features: readonly Feature[]): RequestHandler {
  const listeners = features.filter((feature) => 'requestEnded' in feature);
  return (req, res, next) => {
    const started = performance.now();
    // A proxy's own id ties its log to ours.
    const given = config.trustProxy === 0 ? undefined : req.get(ID_HEADER);
    const requestId = given && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
    const client = clientAddress(req);
    res.setHeader(ID_HEADER, requestId);

    res.on('close', () => {
      // The pattern and never the URL, which can hold a reset link's or a table's token.
      const route = (req.route as { path: string } | undefined)?.path;
      const status = res.headersSent ? res.statusCode : undefined;
      const ms = performance.now() - started;
      const level = route && ROUTINE.has(route) && res.statusCode < 400 ? 'debug' : 'info';
      log[level](
        { requestId, client, method: req.method, route, status, ms: Math.round(ms) },
        'Request',
      );
      for (const feature of listeners) feature.requestEnded?.(res, { client, route, status, ms });
    });
    next();
  };
}

/** Gives an error handler a log that names the request. Requests that work never pay for one. */
export function withRequestLog(
  log: Logger,
  handlerFor: (log: Logger) => ErrorRequestHandler,
): ErrorRequestHandler {
  return (error, req, res, next) =>
    handlerFor(log.child({ requestId: res.getHeader(ID_HEADER) }))(error, req, res, next);
}
