#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { OperatorError, readConfig } from './config.ts';
import { serve } from './server.ts';

try {
  if (existsSync('.env')) process.loadEnvFile();
  await serve(readConfig(process.env));
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`parlour: ${error.message}`);
  process.exit(1);
}
