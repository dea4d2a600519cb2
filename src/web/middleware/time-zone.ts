import type { RequestHandler } from 'express';
import { savePreferences } from '../../core/identity/preferences.ts';
import type { Core } from '../../core/index.ts';
import { detectedTimeZone } from '../request.ts';

/** Gives a user with no time zone the one that their browser reports with its next form. */
export function adoptTimeZone(core: Core): RequestHandler {
  return async (req, _res, next) => {
    const timeZone = req.method === 'POST' && req.user?.timeZone === null && detectedTimeZone(req);
    if (req.user && timeZone) {
      req.user = { ...req.user, timeZone };
      await savePreferences(core, req.user.id, { timeZone });
    }
    next();
  };
}
