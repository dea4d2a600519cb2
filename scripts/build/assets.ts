import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build, type BuildOptions } from 'esbuild';
import { browserslistToTargets, transform } from 'lightningcss';
import { at } from '../../src/engine/result.ts';
import { OLDEST_BROWSERS } from './browsers.ts';

const FONT_PACKAGE = 'node_modules/@fontsource/fraunces';
const FONT = `${FONT_PACKAGE}/files/fraunces-latin-700-normal.woff2`;

/** Writes a file under a name that holds its hash, beside compressed copies if it is text. */
function publish(name: string, contents: Uint8Array): string {
  const { name: stem, ext } = parse(name);
  const file = `${stem}-${createHash('sha256').update(contents).digest('hex').slice(0, 8)}${ext}`;
  writeFileSync(`dist/assets/${file}`, contents);
  if (['.js', '.css', '.svg'].includes(ext)) {
    writeFileSync(`dist/assets/${file}.br`, brotliCompressSync(contents));
    writeFileSync(`dist/assets/${file}.gz`, gzipSync(contents, { level: 9 }));
  }
  return file;
}

async function bundle(options: BuildOptions): Promise<Uint8Array> {
  const { outputFiles } = await build({ ...options, bundle: true, minify: true, write: false });
  return at(outputFiles, 0).contents;
}

/** `base.css` comes first, then every other style sheet: a new one needs no registering. */
function styleSheet(font: string): string {
  const sheets = readdirSync('public/styles', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css') && file !== 'base.css')
    .map((file) => file.replaceAll('\\', '/'))
    .sort((a, b) => Number(a.includes('/')) - Number(b.includes('/')) || a.localeCompare(b));
  return [
    ...['base.css', ...sheets].map((sheet) => `@import './public/styles/${sheet}';`),
    `@font-face { font-family: Fraunces; font-weight: 700; font-display: swap; src: url(${font}); }`,
  ].join('\n');
}

/** Rewrites nesting and `light-dark()`, and adds prefixes. esbuild cannot do the second. */
function lowered(code: Uint8Array): Uint8Array {
  const { chrome, safari } = OLDEST_BROWSERS;
  const targets = browserslistToTargets([
    `chrome ${chrome}`,
    `safari ${safari}`,
    `ios_saf ${safari}`,
  ]);
  return transform({ filename: 'app.css', code, targets, minify: true }).code;
}

/** Builds `dist/assets`, and `dist/assets.json`, which maps plain names to fingerprinted ones. */
export async function buildAssets(): Promise<void> {
  mkdirSync('dist/assets', { recursive: true });
  const font = publish('display.woff2', readFileSync(FONT));
  copyFileSync(`${FONT_PACKAGE}/LICENSE`, 'dist/assets/display-licence.txt');
  const script = await bundle({
    entryPoints: ['src/client/main.ts'],
    format: 'esm',
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
  });
  const styles = await bundle({
    stdin: { contents: styleSheet(font), loader: 'css', resolveDir: '.' },
    external: ['*.woff2'],
  });

  const manifest: Record<string, string> = {
    'display.woff2': font,
    'app.js': publish('app.js', script),
    'app.css': publish('app.css', lowered(styles)),
  };
  for (const icon of readdirSync('public/icons')) {
    manifest[icon] = publish(icon, readFileSync(`public/icons/${icon}`));
  }
  writeFileSync('dist/assets.json', JSON.stringify(manifest, null, 2));
}
