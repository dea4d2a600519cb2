import type { ErrorRequestHandler, Request, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { COACH_BUSY, CoachBusy } from '../../core/coach/fair-queue.ts';
import { outageBehind, UserGone, wasDeletedMeanwhile } from '../../core/failures.ts';
import { NO_GUESTS } from '../../core/identity/admission.ts';
import { can } from '../../core/identity/can.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import { LimitReached } from '../../core/limits.ts';
import { msg, type Message } from '../../engine/message.ts';
import { isKeptOut, otherWays } from '../access.ts';
import { HttpError, noSuchPage } from '../http-error.ts';
import { LoginNeeded } from '../identity.ts';
import { template, withQuery, type Link, type Page, type Part } from '../page.ts';
import { localUrl, render, seeOther } from '../render.ts';
import { localPath } from '../request.ts';
import { tooLarge } from './fields.ts';

const TITLES: Record<number, Message> = {
  403: msg('That was refused'),
  404: msg('Nothing here'),
  409: msg('That has changed'),
  413: msg('That was too much'),
  429: msg('Time for a short break'),
  500: msg('Something went wrong'),
  503: msg('Back in a moment'),
};

const UNAVAILABLE = msg(
  'Parlour can’t load or save just now. Your games are safe, so try again in a moment.',
);
const USER_GONE = msg(
  'Nothing was done: you have just logged in elsewhere, or the account has just been deleted.',
);
const DELETED = msg('That account or game has just been deleted, so nothing was done.');
const LOGIN_ENDED = msg('You are no longer logged in on this device. Log in again to carry on.');
const OUR_FAULT = msg('The fault is ours. Your games are safe, so please try again.');
const tooOften = (minutes: number): Message =>
  msg(
    'That was too many tries in a short time. Try again in {minutes, plural, one {# minute} other {# minutes}}.',
    { minutes },
  );

/** They would make a browser save the error page, or fail to decode it. */
const HEADERS_OF_A_FILE = ['Content-Disposition', 'Content-Encoding', 'ETag', 'Last-Modified'];

const error = template<{ mark: string; title: Message; reason: Message; ways: Link[] }>(
  'layout/error',
);

const loggedOut = template<{
  title: Message;
  reason: Message;
  loginPath: string;
  otherWays: Part[];
  guestsOn: boolean;
}>('layout/logged-out');

export const notFound: RequestHandler = () => {
  throw noSuchPage();
};

/** What to tell the user. Whatever is not their own doing is logged too. */
function explain(failure: unknown, log: Logger): HttpError {
  if (failure instanceof HttpError) return failure;
  if (failure instanceof NotAllowed) return new HttpError(403, failure.reason);
  if (failure instanceof UserGone) return new HttpError(409, USER_GONE);
  if (failure instanceof CoachBusy) return new HttpError(503, COACH_BUSY);
  if (failure instanceof LimitReached)
    return new HttpError(429, tooOften(Math.ceil(failure.retrySeconds / 60)));
  const outage = outageBehind(failure);
  if (outage) {
    log.warn({ reason: outage }, 'The database is unavailable');
    return new HttpError(503, UNAVAILABLE);
  }
  if (wasDeletedMeanwhile(failure)) {
    log.warn({ err: failure }, 'A request needed something that had just been deleted');
    return new HttpError(409, DELETED);
  }
  // Express and its body parser mark the client's mistakes with a status.
  const { status = 500 } = failure as { status?: number };
  if (status === 413) return tooLarge();
  if (status >= 400 && status < 500)
    return new HttpError(status, msg('That request could not be read.'));

  log.error({ err: failure }, 'A request failed');
  return new HttpError(500, OUR_FAULT);
}

function waysOn({ method, url, user }: Request, status: number): Link[] {
  if (method !== 'GET') return [];
  if (status === 503) return [{ label: msg('Try again'), path: localPath(url) }];
  // A game's link, opened on another device, is the likeliest way to meet a 404.
  return status === 404 && can(user, 'sign up')
    ? [{ label: msg('Log in, if it is yours'), path: withQuery('/login', { next: url }) }]
    : [];
}

/** The page that was asked for, or the one that a form was sent from. */
function pageBehind(req: Request): string {
  if (req.method === 'GET') return localPath(req.url);
  const [from, root] = [req.get('Referer') ?? '', localUrl(req, '/')];
  if (!URL.canParse(from)) return '/';
  const { pathname, search } = new URL(from);
  return pathname.startsWith(root) ? localPath(pathname.slice(root.length - 1) + search) : '/';
}

function loggedOutPage(req: Request): Page {
  const next = pageBehind(req);
  const [title, reason] = req.loginEnded
    ? [msg('Your login has ended'), LOGIN_ENDED]
    : [msg('Log in first'), NO_GUESTS];
  const main = loggedOut({
    title,
    reason,
    loginPath: withQuery('/login', { next: next === '/' ? undefined : next }),
    otherWays: otherWays(req, { page: 'login', next, invitation: '' }),
    guestsOn: !isKeptOut(req),
  });
  return { title, main };
}

function errorPage(req: Request, { status, reason, page }: HttpError): Page {
  if (reason === NO_GUESTS || (status === 404 && req.loginEnded)) return loggedOutPage(req);
  const { title = TITLES[status] ?? msg('That didn’t work'), ways = waysOn(req, status) } = page;
  return { title, main: error({ mark: page.mark ?? String(status), title, reason, ways }) };
}

export function showError(log: Logger): ErrorRequestHandler {
  return async (failure: unknown, req, res, _next) => {
    if (failure instanceof LoginNeeded) return seeOther(res, '/login', { next: failure.next });
    const explained = explain(failure, log);
    if (res.writableEnded) return;
    // Cutting the connection is the only way left to say that a download is incomplete.
    if (res.headersSent) return void res.destroy();

    for (const name of HEADERS_OF_A_FILE) res.removeHeader(name);
    if (failure instanceof LimitReached) res.set('Retry-After', String(failure.retrySeconds));
    if (explained.status === 503) res.set('Retry-After', '2');
    await render(res.status(explained.status), errorPage(req, explained));
  };
}
