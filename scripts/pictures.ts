// Remakes the pictures in the README and the guides, from a real server with fixed deals.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { packagePath } from '../src/paths.ts';
import { chromiumPath } from './chromium.ts';
import { classroom } from './pictures/classroom.ts';
import { fiveGames } from './pictures/five-games.ts';
import { party } from './pictures/party.ts';
import { Studio } from './pictures/studio.ts';
import { startServer } from './server-process.ts';

const folder = mkdtempSync(join(tmpdir(), 'parlour-pictures-'));
const server = await startServer({
  ...(process.env.PORT && { PORT: process.env.PORT }),
  DATA_DIR: folder,
  // It is only shown, on the cards and the big screen.
  BASE_URL: 'http://example.org',
  NODE_OPTIONS: `--import=${new URL('../tests/browser/support/fixed-secrets.js', import.meta.url).href}`,
  FIXED_SECRETS: 'pictures',
});
try {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    mkdirSync(packagePath('docs/pictures'), { recursive: true });
    const studio = new Studio(browser, server.url);
    await fiveGames(studio);
    await classroom(studio);
    await party(studio);
  } finally {
    await browser.close();
  }
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
