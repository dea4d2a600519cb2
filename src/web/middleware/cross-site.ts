import type { Request, RequestHandler } from 'express';
import type { Config } from '../../config.ts';
import { msg } from '../../engine/message.ts';
import { HttpError } from '../http-error.ts';

function isOurs(req: Request, { baseUrl }: Config): boolean {
  const site = req.get('Sec-Fetch-Site');
  if (site) return site === 'same-origin' || site === 'none';

  // Browsers leave that header out on plain HTTP. With neither header, the client is no browser.
  const origin = req.get('Origin');
  if (!origin) return true;
  return origin === baseUrl?.origin || (URL.canParse(origin) && new URL(origin).host === req.host);
}

/** Refuses forms sent from other sites. Unlike a token, this survives a login in another tab. */
export function refuseCrossSite(config: Config): RequestHandler {
  return (req, _res, next) => {
    if (req.method === 'GET' || req.method === 'HEAD' || isOurs(req, config)) return next();
    throw new HttpError(403, msg('That form came from another site, so nothing was done.'));
  };
}
