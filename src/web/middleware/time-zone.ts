import type { RequestHandler } from 'express';
import type { Services } from '../../services/index.ts';
import { detectedTimeZone } from '../request.ts';

/** Gives a user with no time zone the one that their browser reports with its next form. */
export function adoptTimeZone({ preferences }: Services): RequestHandler {
  return async (req, _res, next) => {
    const timeZone = req.method === 'POST' && req.user?.timeZone === null && detectedTimeZone(req);
    if (req.user && timeZone) {
      req.user = { ...req.user, timeZone };
      await preferences.save(req.user, req.user);
    }
    next();
  };
}
