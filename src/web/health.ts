import { Router } from 'express';
import type { Core } from '../core/index.ts';

/** These answer programs, and so are in English whatever the language. */
export function healthRoutes({ db }: Core): Router {
  return Router()
    .get('/healthz', (_req, res) => void res.type('text').send('ok'))
    .get('/readyz', async (_req, res) => {
      try {
        await db.setting.count();
        res.type('text').send('ok');
      } catch {
        res.status(503).type('text').send('The database does not answer');
      }
    });
}
