import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import type { Express } from 'express';

/** A router must be the one to close an idle connection, or it may reuse one as it closes. Heroku's waits 90 s. */
const KEEP_ALIVE_MS = 120_000;

export function serverFor(app: Express): Server {
  // Express swaps the prototype of each request and response. V8 then gives each a shape of its own,
  // which slows all code that touches it and keeps it alive until a full collection. These are born
  // with the prototypes that Express will set, so its swap does nothing.
  class Request extends IncomingMessage {}
  class Response<Of extends IncomingMessage> extends ServerResponse<Of> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];

  return createServer(
    { IncomingMessage: Request, ServerResponse: Response, keepAliveTimeout: KEEP_ALIVE_MS },
    app,
  );
}
