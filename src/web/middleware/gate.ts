import type { RequestHandler } from 'express';
import { NO_GUESTS } from '../../core/identity/admission.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { isKeptOut } from '../access.ts';
import { seeOther } from '../render.ts';

export function readSiteSettings({ site }: Core): RequestHandler {
  return async (_req, _res, next) => {
    if (site.isStale()) await site.read();
    next();
  };
}

/** Every route after this is closed to newcomers while guests are off, so a new one is closed by default. */
export const gate: RequestHandler = (req, res, next) => {
  if (!isKeptOut(req)) return next();
  if (req.method === 'POST') throw new NotAllowed(NO_GUESTS);
  seeOther(res, '/login', { next: req.url === '/' ? undefined : req.url });
};
