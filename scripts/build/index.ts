import { cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { buildAssets } from './assets.ts';
import { generateClients } from './prisma.ts';

generateClients();
rmSync('dist', { recursive: true, force: true });
cpSync('src/content/english/dictionary', 'dist/dictionary', { recursive: true });
cpSync('src/content/languages', 'dist/languages', {
  recursive: true,
  filter: (path) => !path.endsWith('.ts'),
});
await Promise.all([
  buildAssets(),
  build({
    entryPoints: { cli: 'src/cli.ts', 'coach-worker': 'src/core/coach/worker.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
  }),
]);
