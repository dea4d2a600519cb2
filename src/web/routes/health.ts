import { Router } from 'express';
import type { Services } from '../../services/index.ts';

export function healthRoutes(services: Services): Router {
  return Router()
    .get('/healthz', (_req, res) => void res.type('text').send('ok'))
    .get('/readyz', async (_req, res) => {
      try {
        await services.ping();
        res.type('text').send('ok');
      } catch {
        res.status(503).type('text').send('The database does not answer');
      }
    });
}
