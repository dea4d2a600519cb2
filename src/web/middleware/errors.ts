import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { count } from '../../engine/text.ts';
import { CoachBusy } from '../../services/coach/pool.ts';
import { LimitReached } from '../../services/limits.ts';
import { HttpError, noSuchPage } from '../http-error.ts';
import { LoginNeeded } from '../identity.ts';
import { render, seeOther } from '../render.ts';
import { localPath } from '../request.ts';

const TITLES: Record<number, string> = {
  403: 'That was refused',
  404: 'Nothing here',
  413: 'That was too much',
  429: 'Time for a short break',
  500: 'Something went wrong',
  503: 'Back in a moment',
};

export const notFound: RequestHandler = () => {
  throw noSuchPage();
};

/** Null for an error that we did not expect. */
function explain(error: unknown): HttpError | null {
  if (error instanceof HttpError) return error;
  if (error instanceof CoachBusy)
    return new HttpError(503, 'The coach is busy. Try again in a moment.');
  if (error instanceof LimitReached) {
    const wait = count(Math.ceil(error.retrySeconds / 60), 'minute');
    return new HttpError(429, `That was too many tries in a short time. Try again in ${wait}.`);
  }
  // Express and its body parser mark the client's mistakes with a status.
  const { status = 500 } = error as { status?: number };
  if (status === 413) return new HttpError(413, 'That form was larger than any of ours can be.');
  return status >= 400 && status < 500
    ? new HttpError(status, 'That request could not be read.')
    : null;
}

export function showError(log: Logger): ErrorRequestHandler {
  return async (error: unknown, req, res, _next) => {
    if (error instanceof LoginNeeded) return seeOther(res, '/login', { next: error.next });
    if (error instanceof LimitReached) res.set('Retry-After', String(error.retrySeconds));

    const known = explain(error);
    if (!known) log.error({ err: error }, 'A request failed');
    if (res.headersSent) return void res.destroy();

    const { status, message } =
      known ?? new HttpError(500, 'The fault is ours. Your games are safe, so please try again.');
    if (status === 503) res.set('Retry-After', '2');
    await render(res.status(status), 'error', {
      title: TITLES[status] ?? 'That didn’t work',
      message,
      status,
      retry: status === 503 && req.method === 'GET' ? localPath(req.url) : null,
      // A game's link, opened on another device, is the likeliest way to meet a 404.
      loginTo: status === 404 && req.method === 'GET' && !req.user?.email ? req.url : null,
    });
  };
}
