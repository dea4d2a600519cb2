import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/**
 * CHROMIUM, or one on the PATH: the headless shell opens a page with far less work.
 * With neither, Playwright uses the one that it can install.
 */
const executablePath =
  process.env.CHROMIUM ??
  ['chromium-headless-shell', 'chromium']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((file) => existsSync(file));

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  outputDir: 'test-results/browser',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath, args: ['--disable-gpu', '--disable-quic'] },
  },
});
