import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readConfig, SETTING_NAMES, type Config } from '../config.ts';
import { OperatorError } from '../operator-error.ts';
import { parseEnvFile, readEnvFile } from './env-file.ts';
import { databaseAtLiteralPath } from './sqlite-file.ts';
import { tidy } from './values.ts';

/** Reads the environment and .env. The file's values join the environment, where `pg` looks too. */
export function loadConfig(): Config {
  const text = readEnvFile();
  const values = parseEnvFile(text, SETTING_NAMES);
  // Release 1.0.0 used Node's parser, which misses some lines, and let a blank variable hide one.
  const former = databaseAtLiteralPath({ ...parseEnv(text), ...process.env });

  for (const [name, value] of Object.entries(values)) {
    if (!tidy(process.env[name])) process.env[name] = value;
  }
  const config = readConfig(process.env);

  const file = config.database.provider === 'sqlite' ? config.database.file : null;
  if (!former || former === file) return config;
  const conflict = `.env names ${file ?? 'a PostgreSQL database'}, but there is a database at ${former}, which Parlour 1.0.0 opens with the same settings.`;
  if (file && existsSync(file)) {
    return { ...config, warnings: [...config.warnings, `${conflict} That one is not in use.`] };
  }
  throw new OperatorError(
    `${conflict} To keep using that one, set DATABASE_URL=file:${former}. If it is not wanted, move it away.`,
  );
}
