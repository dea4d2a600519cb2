import { expectAccessible } from './support/accessibility.ts';
import { move, signUp, skipExample } from './support/actions.ts';
import { expect, test, watchForErrors } from './support/fixtures.ts';
import { PHONE } from './support/phone.ts';

test.use({ viewport: { width: 360, height: 640 } });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).click();

async function expectPage(page, heading) {
  await expect(page.getByRole('heading', { level: 1 })).toContainText(heading);
  await expectAccessible(page);
}

test('a teacher sets words, a child solves one, and the report follows', async ({
  page,
  browser,
  site,
}) => {
  await signUp(page, 'Tess');
  await follow(page, 'Make a club');
  await page.getByLabel('The club’s name').fill('Owls');
  await expectAccessible(page);
  await press(page, 'Make the club');
  await page.getByLabel('Their names').fill('Annabel\nBen');
  await expectAccessible(page);
  await press(page, 'Make their cards');
  const code = await page.locator('[data-code]').first().getAttribute('data-code');
  await expectAccessible(page);
  await follow(page, 'Done');
  await expect(page.locator('#board-heading')).toBeInViewport();
  expect((await page.locator('#assignments').boundingBox()).height).toBeLessThan(60);
  await expectPage(page, 'Owls');

  await follow(page, 'Set some words');
  await page.getByLabel('Words or phrases').fill('Week 3:\n1. owl - it hoots');
  await expectPage(page, 'Make a list');
  await press(page, 'Save');
  await expectPage(page, 'Set some words');
  await expect(page.locator('.list-entries li')).toHaveText(['owl it hoots']);
  await press(page, 'Set these words');
  await expectPage(page, 'Week 3');
  await expect(page.locator('#turnout')).toHaveText('Finished: 0 of 2 members');

  const phone = await browser.newContext({ ...PHONE, baseURL: site.url });
  const expectNoErrors = watchForErrors(phone);
  const child = await phone.newPage();
  await child.goto('/join');
  await child.getByLabel('Your code').fill(code);
  await expectAccessible(child);
  await press(child, 'Play');
  await expect(child.locator('#assignments-heading')).toHaveText('Set for Annabel');
  await expectAccessible(child);
  await press(child, 'Play Week 3');
  await expect(child.locator('main')).toHaveAttribute('data-turn', '0');
  await skipExample(child);
  await expectAccessible(child);
  for (const name of 'owl')
    await move(child, () => child.getByRole('button', { name, exact: true }).tap());
  await follow(child, 'See how you did');
  await expect(child.locator('#headline')).toHaveText('All done! You solved 1 of 1.');
  await expectAccessible(child);

  await expect(page.locator('#turnout')).toHaveText('Finished: 1 of 2 members');
  await expect(page.locator('#grid .is-won')).toHaveCount(1);
  await expectAccessible(page);
  expectNoErrors();
  await phone.close();
});
