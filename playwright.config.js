import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** CHROMIUM, or the one on the PATH. With neither, Playwright uses the one that it can install. */
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find((file) => existsSync(file));

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // Real servers deal at random. A test that passes only on its second deal is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath, args: ['--disable-gpu', '--disable-quic'] },
  },
});
