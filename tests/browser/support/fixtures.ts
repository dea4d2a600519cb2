import { test as base, expect } from '@playwright/test';
import { Site } from '../../support/site.ts';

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
  /** A site for each test, so that its deals owe nothing to the tests before it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  site: async ({}, use) => {
    const site = await new Site().open({ RATE_LIMIT_SCALE: '10' });
    await use(site);
    await site.close();
  },
  /** As `page.route`. A page's first route can miss a request that follows at once, so one comes first. */
  intercept: async ({ page }, use) => {
    const intercept = page.route.bind(page);
    await intercept('**/never-asked-for', (route) => route.abort());
    await use(intercept);
  },
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const expectNoErrors = watchForErrors(context);
    await use(context);
    expectNoErrors();
  },
});
