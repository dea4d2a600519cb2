import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.js';

// These need more than Node: nginx and Chromium, the npm registry, or something to build images.
const { launchOptions } = base.use;
const hostNames = '--host-resolver-rules=MAP parlour.test 127.0.0.1, MAP games-box 127.0.0.1';

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results/deploy',
  fullyParallel: false,
  use: {
    ...base.use,
    ignoreHTTPSErrors: true,
    reducedMotion: 'reduce',
    launchOptions: {
      ...launchOptions,
      args: [...launchOptions.args, hostNames, '--no-proxy-server'],
    },
  },
  projects: [
    { name: 'deploy', testIgnore: 'image.spec.ts' },
    { name: 'image', testMatch: 'image.spec.ts' },
  ],
});
