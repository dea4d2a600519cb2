// `npm run migration -- NAME` writes the SQL that takes each database from its migrations to the
// schema. With `--check` it writes nothing, and fails if there is any such SQL.
// PostgreSQL's half needs a server, which `npm run migration` starts and throws away.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import pg from 'pg';
import { migratePostgres, migrateSqlite } from '../src/db/migrate.ts';
import { PROVIDERS, type Provider } from '../src/db/provider.ts';
import { schemaFor } from './build/prisma.ts';
import { startPostgres } from './postgres.ts';

interface Bindings {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm(exports: unknown): void;
}
declare const WebAssembly: {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

/** Prisma's schema engine in its WebAssembly build, which needs no download. */
async function loadSchemaEngine(): Promise<typeof SchemaEngine> {
  const url = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const bindings = (await import(url)) as Bindings;
  const bytes = readFileSync(new URL('schema_engine_bg.wasm', url));
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return bindings.SchemaEngine;
}

/** The engine reads columns of type "char" in PostgreSQL's catalogue, which the adapter refuses. */
function cataloguePool(url: string): pg.Pool {
  const { CHAR, TEXT } = pg.types.builtins;
  const pool = new pg.Pool({ connectionString: url });
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: pg.QueryConfig, values?: unknown[]) {
      const result = await query(config, values);
      for (const field of result.fields)
        if (field.dataTypeID === Number(CHAR)) field.dataTypeID = TEXT;
      return result;
    },
  });
}

const [name = ''] = process.argv.slice(2);
if (!/^(--check|[a-z][a-z_]*)$/.test(name)) {
  console.error('Usage: npm run migration -- name_in_snake_case | --check');
  process.exit(2);
}

const Engine = await loadSchemaEngine();
const folder = mkdtempSync(join(tmpdir(), 'parlour-migration-'));
const postgres = await startPostgres();
const pool = cataloguePool(postgres.url);

async function missingSql(provider: Provider): Promise<string | null> {
  const file = join(folder, 'shadow.db');
  if (provider === 'sqlite') migrateSqlite(file);
  else await migratePostgres(postgres.url);

  const adapter =
    provider === 'sqlite' ? new PrismaBetterSqlite3({ url: file }) : new PrismaPg(pool);
  const content = schemaFor(provider);
  const files = [{ path: 'schema.prisma', content }];
  const engine = await Engine.new(
    { datamodels: [['schema.prisma', content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

try {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  for (const provider of PROVIDERS) {
    const sql = await missingSql(provider);
    if (sql === null) {
      console.log(`${provider}: the migrations match the schema`);
    } else if (name === '--check') {
      console.error(`${provider}: the migrations lack this:\n${sql}`);
      process.exitCode = 1;
    } else {
      const target = `prisma/migrations/${provider}/${stamp}_${name}`;
      mkdirSync(target, { recursive: true });
      writeFileSync(`${target}/migration.sql`, sql);
      console.log(`Wrote ${target}`);
    }
  }
} finally {
  await pool.end();
  await postgres.remove();
  rmSync(folder, { recursive: true });
}
