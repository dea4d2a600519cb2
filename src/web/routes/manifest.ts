import { Router } from 'express';
import { assetPath } from '../middleware/assets.ts';

/** What a browser needs to put Parlour on a home screen. It depends on BASE_URL, so it is no asset. */
export function manifestRoutes(): Router {
  return Router()
    .get('/manifest.webmanifest', ({ app: { locals } }, res) => {
      res.type('application/manifest+json').set('Cache-Control', 'public, max-age=3600');
      res.json({
        name: 'Parlour',
        description: 'Classic games of wit and luck, with a coach.',
        start_url: locals.url('/'),
        scope: locals.url('/'),
        display: 'standalone',
        background_color: '#f6eedf',
        theme_color: '#1d5444',
        icons: [192, 512].map((size) => ({
          src: locals.url(assetPath(`icon-${size}.png`)),
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      });
    })
    .get('/favicon.ico', (req, res) => res.redirect(req.app.locals.url(assetPath('icon-192.png'))));
}
