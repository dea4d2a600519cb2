import type { RequestHandler } from 'express';
import type { Logger } from 'pino';

/** Only a browser can tell that a stream is held back, so it says so as it polls. Logs that once. */
export function reportHeldStreams(log: Logger): RequestHandler {
  let reported = false;
  return (req, _res, next) => {
    if (!reported && req.get('Event-Stream') === 'silent') {
      reported = true;
      log.warn(
        'A browser gets pages but no events, so it polls. A proxy is probably buffering event streams',
      );
    }
    next();
  };
}
