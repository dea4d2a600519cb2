import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startServer } from '../../../scripts/server-process.ts';

export { expect };

/** Fails the test on any script error, or any breach of the content security policy. */
export function watchForErrors(context) {
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) errors.push(message.text());
  });
  // Turbo throws a dropped connection on, even once it has been dealt with.
  return () => expect(errors.filter((message) => message !== 'Failed to fetch')).toEqual([]);
}

export const test = base.extend({
  /** One real server a worker, on a database of its own. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'parlour-browser-'));
      const server = await startServer({ DATA_DIR: folder, RATE_LIMIT_SCALE: '10' });
      await use({ ...server, settings: { DATA_DIR: folder } });
      await server.stop();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const expectNoErrors = watchForErrors(context);
    await use(context);
    expectNoErrors();
  },
});
