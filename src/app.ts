import express, { type Express } from 'express';
import type { Config } from './config.ts';
import { openCore, type Core, type CoreParts } from './core/index.ts';
import { accounts } from './features/accounts/index.ts';
import { admin } from './features/admin/index.ts';
import { assignments } from './features/assignments/index.ts';
import { cards } from './features/cards/index.ts';
import { challenges } from './features/challenges/index.ts';
import { clubs } from './features/clubs/index.ts';
import { coach } from './features/coach/index.ts';
import { dailies } from './features/dailies/index.ts';
import { health } from './features/health/index.ts';
import { history } from './features/history/index.ts';
import { home } from './features/home/index.ts';
import { language } from './features/language/index.ts';
import { leaderboards } from './features/leaderboards/index.ts';
import { lists } from './features/lists/index.ts';
import { play } from './features/play/index.ts';
import { rooms } from './features/rooms/index.ts';
import { secondStep } from './features/second-step/index.ts';
import { sso } from './features/sso/index.ts';
import { tables } from './features/tables/index.ts';
import { training } from './features/training/index.ts';
import { words } from './features/words/index.ts';
import type { Feature } from './web/feature.ts';
import { healthRoutes } from './web/health.ts';
import { manifestRoutes } from './web/manifest.ts';
import { serveAssets } from './web/middleware/assets.ts';
import { underBasePath } from './web/middleware/base-path.ts';
import { refuseCrossSite } from './web/middleware/cross-site.ts';
import { notFound, showError } from './web/middleware/errors.ts';
import { readFields } from './web/middleware/fields.ts';
import { gate, readSiteSettings } from './web/middleware/gate.ts';
import { securityHeaders } from './web/middleware/headers.ts';
import { logRequests, withRequestLog } from './web/middleware/request-log.ts';
import { readSession } from './web/middleware/sessions.ts';
import { adoptTimeZone } from './web/middleware/time-zone.ts';
import { setUpPages, type Drawing } from './web/render.ts';

/** Routes, handlers, the links in the menu and the parts of a game's page all come in this order. */
const FEATURES: ((core: Core) => Feature)[] = [
  // Before play, because a drill's address is among the games'.
  training,
  play,
  coach,
  dailies,
  leaderboards,
  challenges,
  tables,
  history,
  accounts,
  language,
  secondStep,
  sso,
  words,
  admin,
  clubs,
  lists,
  rooms,
  assignments,
  cards,
  health,
  home,
];

/** The core, with every feature built on it. */
export interface Parlour {
  core: Core;
  features: Feature[];
  close(): Promise<void>;
}

export async function openParlour(config: Config, given?: CoreParts): Promise<Parlour> {
  const core = await openCore(config, given);
  const features = FEATURES.map((feature) => feature(core));
  core.handlers.push(...features);
  return {
    core,
    features,
    async close() {
      for (const feature of features) await feature.close?.();
      await core.close();
    },
  };
}

export function createApp({ core, features }: Parlour, drawing: Drawing = {}): Express {
  const { config, log } = core;
  const app = express();
  app.set('trust proxy', config.trustProxy);
  app.set('client address header', config.addressHeader);
  app.set('etag', false);
  app.disable('x-powered-by');
  setUpPages(app, core, features, drawing);

  app.use(logRequests(core, features));
  app.use(underBasePath(config.basePath), securityHeaders(config), serveAssets());
  app.use(healthRoutes(core), ...features.flatMap(({ probes }) => probes ?? []));
  app.use(readSiteSettings(core), manifestRoutes());
  app.use(
    refuseCrossSite(config),
    readFields(features.flatMap(({ largeForms }) => largeForms ?? [])),
  );
  app.use(readSession(core), adoptTimeZone(core));
  app.use(features.flatMap(({ openRoutes }) => openRoutes ?? []));
  app.use(gate);
  app.use(features.flatMap(({ routes }) => routes ?? []));
  app.use(notFound, withRequestLog(log, showError));
  return app;
}
