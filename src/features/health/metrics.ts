import { createHash, timingSafeEqual } from 'node:crypto';
import { Router, type Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';

const hash = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Hashes have one length, so the time taken does not even tell the token's. */
function bears(req: Request, token: string): boolean {
  const [, given = ''] = /^Bearer +(.*)/i.exec(req.get('Authorization') ?? '') ?? [];
  return timingSafeEqual(hash(given), hash(token));
}

/** Without METRICS_TOKEN, nothing is loaded or counted. The answers are for programs, and so in English. */
export function metrics(core: Core): Pick<Feature, 'probes' | 'requestEnded' | 'seatFinished'> {
  const token = core.config.metricsToken;
  const probes = Router();
  if (!token) {
    probes.get('/metrics', (_req, res) => void res.status(404).type('text').send('Not found'));
    return { probes };
  }

  const loading = import('./meters.ts').then(({ Meters }) => new Meters(core));
  probes.get('/metrics', async (req, res) => {
    res.set('Cache-Control', 'no-store');
    if (!bears(req, token)) {
      res.status(401).set('WWW-Authenticate', 'Bearer').type('text');
      return void res.send('Send METRICS_TOKEN as a bearer token');
    }
    const meters = await loading;
    const text = await meters.scrape();
    res.type(meters.contentType).send(text);
  });
  return {
    probes,
    requestEnded: (res, summary) => void loading.then((meters) => meters.count(res, summary)),
    seatFinished: async (_tx, { kind }) => (await loading).countFinish(kind),
  };
}
