import { expect } from '@playwright/test';
import axe from 'axe-core';

/** In both themes axe finds nothing, and at 320 pixels nothing scrolls sideways. */
export async function expectAccessible(page) {
  const size = page.viewportSize();
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 320],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 720 });
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes
        // Turbo marks the root so for the moment in which a live page refreshes itself.
        .filter(({ html }) => !(id === 'aria-allowed-attr' && /^<html[^>]* aria-busy/.test(html)))
        .map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `${page.url()}, ${colorScheme}`).toEqual([]);
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect(overflow, `${page.url()} at ${width} wide`).toBeLessThanOrEqual(0);
  }
  await page.setViewportSize(size);
}
