import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { Router } from 'express';
import { packagePath } from '../../paths.ts';

const fingerprinted = JSON.parse(readFileSync(packagePath('dist/assets.json'), 'utf8')) as Record<
  string,
  string
>;
const files = new Set(Object.values(fingerprinted));
const SUFFIXES = { br: '.br', gzip: '.gz' };

export function assetPath(name: string): string {
  const file = fingerprinted[name];
  if (!file) throw new Error(`The build made no asset called ${name}`);
  return `/assets/${file}`;
}

/** Serves what the build made. A file's name holds its hash, so it is cached for good. */
export function serveAssets(): Router {
  return Router().get('/assets/:file', (req, res, next) => {
    const { file } = req.params;
    if (!files.has(file)) return next();

    const isText = /\.(js|css|svg)$/.test(file);
    const encoding = isText && (['br', 'gzip'] as const).find((name) => req.acceptsEncodings(name));
    res.type(extname(file)).sendFile(encoding ? file + SUFFIXES[encoding] : file, {
      root: packagePath('dist/assets'),
      maxAge: '1y',
      immutable: true,
      acceptRanges: false,
      headers: { Vary: 'Accept-Encoding', ...(encoding && { 'Content-Encoding': encoding }) },
    });
  });
}
