import { expect, test } from './support/fixtures.ts';

test.use({ timezoneId: 'Asia/Tokyo' });

test('a first visit from Tokyo shows Tokyo’s day, and its board', async ({ page, site }) => {
  site.time = Date.parse('2030-03-01T20:00Z');
  await page.clock.setFixedTime(site.time);
  const ann = await site.visitor({ 'Time-Zone': 'Asia/Tokyo' }).signUp();
  await site.crack(ann, await ann.submit('/daily/mastermind'));

  await page.goto('/daily');
  await expect(page.locator('time')).toHaveText('2 Mar 2030');
  await page.goto('/leaderboards');
  await expect(page.locator('.ranking bdi')).toHaveText(['Ann']);
});
