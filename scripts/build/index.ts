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
cpSync('node_modules/zod/LICENSE', 'dist/zod-licence.txt');
await Promise.all([
  buildAssets(),
  build({
    entryPoints: { cli: 'src/cli.ts', 'coach-worker': 'src/core/coach/worker.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    packages: 'external',
    // Whole, Zod takes 10 MB more in each of three threads. So the parts in use are bundled.
    alias: { zod: './node_modules/zod/index.js' },
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
  }),
]);
