import { playOut } from '../../support/play.ts';

/** Finishes the page's game over HTTP, for a test of what comes after. `games.spec.ts` plays them. */
export async function skipToEnd(page, site) {
  const cookies = await page.context().cookies();
  const { name, value } = cookies.find((cookie) => cookie.name === 'parlour');
  const client = Object.assign(site.visitor(), { cookie: `${name}=${value}` });
  await playOut(site, [client], new URL(page.url()).pathname);
  await page.reload();
}
