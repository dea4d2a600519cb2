import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { count } from '../../engine/text.ts';
import { CoachBusy } from '../../services/coach/pool.ts';
import { outageBehind, UserGone, wasDeletedMeanwhile } from '../../services/failures.ts';
import { LimitReached } from '../../services/limits.ts';
import { HttpError, noSuchPage } from '../http-error.ts';
import { LoginNeeded } from '../identity.ts';
import { render, seeOther } from '../render.ts';
import { localPath } from '../request.ts';
import { tooLarge } from './fields.ts';

const TITLES: Record<number, string> = {
  403: 'That was refused',
  404: 'Nothing here',
  409: 'That has changed',
  413: 'That was too much',
  429: 'Time for a short break',
  500: 'Something went wrong',
  503: 'Back in a moment',
};

/** They would make a browser save the error page, or fail to decode it. */
const HEADERS_OF_A_FILE = ['Content-Disposition', 'Content-Encoding', 'ETag', 'Last-Modified'];

export const notFound: RequestHandler = () => {
  throw noSuchPage();
};

/** What to tell the user. Whatever is not their own doing is logged too. */
function explain(error: unknown, log: Logger): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof CoachBusy)
    return new HttpError(503, 'The coach is busy. Try again in a moment.');
  if (error instanceof LimitReached) {
    const wait = count(Math.ceil(error.retrySeconds / 60), 'minute');
    return new HttpError(429, `That was too many tries in a short time. Try again in ${wait}.`);
  }
  if (error instanceof UserGone) {
    return new HttpError(
      409,
      'Nothing was done: you have just logged in elsewhere, or the account has just been deleted.',
    );
  }
  const outage = outageBehind(error);
  if (outage) {
    log.warn({ reason: outage }, 'The database is unavailable');
    return new HttpError(
      503,
      'Parlour can’t load or save just now. Your games are safe, so try again in a moment.',
    );
  }
  if (wasDeletedMeanwhile(error)) {
    log.warn({ err: error }, 'A request needed something that had just been deleted');
    return new HttpError(409, 'That account or game has just been deleted, so nothing was done.');
  }
  // Express and its body parser mark the client's mistakes with a status.
  const { status = 500 } = error as { status?: number };
  if (status === 413) return tooLarge();
  if (status >= 400 && status < 500)
    return new HttpError(status, 'That request could not be read.');

  log.error({ err: error }, 'A request failed');
  return new HttpError(500, 'The fault is ours. Your games are safe, so please try again.');
}

export function showError(log: Logger): ErrorRequestHandler {
  return async (error: unknown, req, res, _next) => {
    if (error instanceof LoginNeeded) return seeOther(res, '/login', { next: error.next });
    const { status, message } = explain(error, log);
    if (res.writableEnded) return;
    // Cutting the connection is the only way left to say that a download is incomplete.
    if (res.headersSent) return void res.destroy();

    for (const name of HEADERS_OF_A_FILE) res.removeHeader(name);
    if (error instanceof LimitReached) res.set('Retry-After', String(error.retrySeconds));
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
