import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PROVIDERS, type Provider } from '../../src/db/provider.ts';

const require = createRequire(import.meta.url);

export function schemaFor(provider: Provider): string {
  return readFileSync('prisma/schema.prisma', 'utf8')
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('../src/db/generated/sqlite', `./${provider}`);
}

/** A Prisma client is tied to one provider, so each gets its own, unless it is up to date. */
export function generateClients(): void {
  const { version } = require('prisma/package.json') as { version: string };
  mkdirSync('src/db/generated', { recursive: true });

  for (const provider of PROVIDERS) {
    const schema = `// Prisma ${version}\n${schemaFor(provider)}`;
    const file = `src/db/generated/${provider}.prisma`;
    const stamp = `src/db/generated/${provider}/.schema`;
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === schema) continue;

    writeFileSync(file, schema);
    const cli = require.resolve('prisma/build/index.js');
    execFileSync(process.execPath, [cli, 'generate', '--schema', file], {
      // Generating never runs the schema engine, but Prisma downloads one unless it is shown a program.
      env: {
        ...process.env,
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: '1',
      },
    });
    writeFileSync(stamp, schema);
  }
}
