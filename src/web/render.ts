import { gzipSync } from 'node:zlib';
import ejs from 'ejs';
import type { Express, Response } from 'express';
import { readCheckbox } from '../engine/options.ts';
import type { Refusal } from '../engine/result.ts';
import { count, figure, list } from '../engine/text.ts';
import { games } from '../games/registry.ts';
import { packagePath } from '../paths.ts';
import type { Services } from '../services/index.ts';
import { assetPath } from './middleware/assets.ts';
import { navigation } from './navigation.ts';

type Query = Record<string, string | number | undefined>;

/** Every link goes through this, so that a sub-path in BASE_URL works. */
export type Url = (path: string, query?: Query) => string;

declare module 'express-serve-static-core' {
  interface Locals {
    url: Url;
    /** BASE_URL's scheme and host, if it is set. */
    origin: string | undefined;
    now: () => Date;
    sessions: Services['sessions'];
  }
}

const VIEWS = packagePath('views');

/** Gives every template its helpers. */
export function setUpPages(
  app: Express,
  { config: { basePath, baseUrl }, now, sessions }: Services,
): void {
  const url: Url = (path, query = {}) => {
    const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
    const search = new URLSearchParams(
      given.map(([name, value]): [string, string] => [name, String(value)]),
    ).toString();
    return basePath + path + (search && `?${search}`);
  };
  const asset = (name: string): string => url(assetPath(name));
  Object.assign(app.locals, {
    url,
    origin: baseUrl?.origin,
    now,
    sessions,
    asset,
    assetPath,
    games,
    count,
    figure,
    list,
    readCheckbox,
  });
}

/** For links that leave the browser. Without BASE_URL, the address that this visitor used will do. */
export function absoluteUrl({ app, req }: Response, path: string): string {
  return (app.locals.origin ?? `${req.protocol}://${req.host}`) + app.locals.url(path);
}

/** Sends `views/pages/<page>.ejs`. */
export async function render(res: Response, page: string, locals: object = {}): Promise<void> {
  const { req, app } = res;
  const data = {
    ...app.locals,
    user: req.user ?? null,
    sessionNotice: req.session?.notice ?? null,
    navigation: navigation(req),
    absolute: (path: string) => absoluteUrl(res, path),
    errors: {},
    ...locals,
  };
  const html = await ejs.renderFile(`${VIEWS}/pages/${page}.ejs`, data, {
    root: VIEWS,
    cache: true,
  });

  if (req.session?.notice) await app.locals.sessions.forgetNotice(req.session);

  // A page changes with every move, so Back must fetch it again.
  res.type('html').set({ 'Cache-Control': 'no-store', Vary: 'Accept-Encoding' });
  // A page is a few kilobytes, which compress in less time than handing them to a stream takes.
  if (req.acceptsEncodings('gzip')) res.set('Content-Encoding', 'gzip').send(gzipSync(html));
  else res.send(html);
}

/** Sends a form back, with each reason beside its field. */
export function renderRefused(
  res: Response,
  page: string,
  refusals: Refusal[],
  locals: object,
): Promise<void> {
  const errors = Object.fromEntries(refusals.map(({ field = 'form', reason }) => [field, reason]));
  return render(res.status(422), page, { ...locals, errors });
}

/** Answers a POST that worked, so that a refresh never repeats it. */
export function seeOther(res: Response, path: string, query?: Query): void {
  res.status(303).location(res.app.locals.url(path, query)).end();
}
