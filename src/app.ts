import express, { type Express } from 'express';
import type { Services } from './services/index.ts';
import { serveAssets } from './web/middleware/assets.ts';
import { underBasePath } from './web/middleware/base-path.ts';
import { refuseCrossSite } from './web/middleware/cross-site.ts';
import { notFound, showError } from './web/middleware/errors.ts';
import { readFields } from './web/middleware/fields.ts';
import { securityHeaders } from './web/middleware/headers.ts';
import { sessions } from './web/middleware/sessions.ts';
import { createPassport } from './web/passport.ts';
import { setUpPages } from './web/render.ts';
import { accountRoutes } from './web/routes/account.ts';
import { gameRoutes } from './web/routes/games.ts';
import { healthRoutes } from './web/routes/health.ts';
import { homeRoutes } from './web/routes/home.ts';
import { playRoutes } from './web/routes/play.ts';
import { profileRoutes } from './web/routes/profile.ts';

export function createApp(services: Services): Express {
  const { config, log } = services;
  const passport = createPassport(services.accounts);
  const app = express();
  app.set('trust proxy', config.trustProxy);
  app.set('etag', false);
  app.disable('x-powered-by');
  setUpPages(app, config);

  app.use(underBasePath(config.basePath), securityHeaders(config), serveAssets());
  app.use(healthRoutes(services));
  app.use(refuseCrossSite(config), readFields(), sessions(services, passport));
  app.use(
    gameRoutes(services),
    homeRoutes(services),
    playRoutes(services),
    accountRoutes(services, passport),
    profileRoutes(services),
  );
  app.use(notFound, showError(log));
  return app;
}
