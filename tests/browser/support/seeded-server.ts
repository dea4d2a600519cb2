import { test } from '@playwright/test';
import { startServer } from '../../../scripts/server-process.ts';

const PRELOAD = new URL('fixed-secrets.js', import.meta.url);
const starts = new WeakMap();

/** The settings under which the built server deals what it always does for this label. */
export const seededBy = (label) => ({ NODE_OPTIONS: `--import=${PRELOAD}`, FIXED_SECRETS: label });

/** As `startServer`, with the same deals on every run. A test's servers share no seed or token. */
export function startSeededServer(settings, command) {
  const count = (starts.get(test.info()) ?? 0) + 1;
  starts.set(test.info(), count);
  return startServer({ ...settings, ...seededBy(`server ${count}`) }, command);
}
