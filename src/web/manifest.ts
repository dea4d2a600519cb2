import { Router } from 'express';
import { msg } from '../engine/message.ts';
import { assetPath } from './middleware/assets.ts';
import { languageOf, localUrl, siteName } from './render.ts';

/** What a browser needs to put Parlour on a home screen. It depends on the settings, so it is no asset. */
export function manifestRoutes(): Router {
  return Router()
    .get('/manifest.webmanifest', (req, res) => {
      res.type('application/manifest+json').set('Cache-Control', 'public, max-age=3600');
      res.vary('Accept-Language');
      res.json({
        name: siteName(req),
        description: languageOf(req).text(msg('Classic games of wit and luck, with a coach.')),
        start_url: localUrl(req, '/'),
        scope: localUrl(req, '/'),
        display: 'standalone',
        background_color: '#f6eedf',
        theme_color: '#1d5444',
        icons: [192, 512].map((size) => ({
          src: localUrl(req, assetPath(`icon-${size}.png`)),
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      });
    })
    .get('/favicon.ico', (req, res) => res.redirect(localUrl(req, assetPath('icon-192.png'))));
}
