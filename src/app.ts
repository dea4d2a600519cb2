import express, { type Express } from 'express';
import type { Services } from './services/index.ts';
import { serveAssets } from './web/middleware/assets.ts';
import { underBasePath } from './web/middleware/base-path.ts';
import { refuseCrossSite } from './web/middleware/cross-site.ts';
import { notFound, showError } from './web/middleware/errors.ts';
import { readFields } from './web/middleware/fields.ts';
import { securityHeaders } from './web/middleware/headers.ts';
import { reportHeldStreams } from './web/middleware/held-streams.ts';
import { logRequests, withRequestLog } from './web/middleware/request-log.ts';
import { readSession } from './web/middleware/sessions.ts';
import { adoptTimeZone } from './web/middleware/time-zone.ts';
import { setUpPages } from './web/render.ts';
import { accountRoutes } from './web/routes/account.ts';
import { challengeRoutes } from './web/routes/challenges.ts';
import { coachRoutes } from './web/routes/coach.ts';
import { dailyRoutes } from './web/routes/daily.ts';
import { exportRoutes } from './web/routes/export.ts';
import { gameRoutes } from './web/routes/games.ts';
import { healthRoutes } from './web/routes/health.ts';
import { homeRoutes } from './web/routes/home.ts';
import { leaderboardRoutes } from './web/routes/leaderboards.ts';
import { manifestRoutes } from './web/routes/manifest.ts';
import { playRoutes } from './web/routes/play.ts';
import { profileRoutes } from './web/routes/profile.ts';
import { replayRoutes } from './web/routes/replay.ts';
import { resetRoutes } from './web/routes/reset.ts';
import { settingsRoutes } from './web/routes/settings.ts';
import { tableRoutes } from './web/routes/tables.ts';

export function createApp(services: Services): Express {
  const { config, log } = services;
  const app = express();
  app.set('trust proxy', config.trustProxy);
  app.set('client address header', config.addressHeader);
  app.set('etag', false);
  app.disable('x-powered-by');
  setUpPages(app, services);

  app.use(logRequests(services), reportHeldStreams(log));
  app.use(underBasePath(config.basePath), securityHeaders(config), serveAssets());
  app.use(healthRoutes(services), manifestRoutes());
  app.use(refuseCrossSite(config), readFields(), readSession(services), adoptTimeZone(services));
  app.use(
    gameRoutes(services),
    homeRoutes(services),
    playRoutes(services),
    accountRoutes(services),
    resetRoutes(services),
    settingsRoutes(services),
    profileRoutes(services),
    exportRoutes(services),
    replayRoutes(services),
    coachRoutes(services),
    dailyRoutes(services),
    challengeRoutes(services),
    leaderboardRoutes(services),
    tableRoutes(services),
  );
  app.use(notFound, withRequestLog(log, showError));
  return app;
}
