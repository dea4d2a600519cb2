import { writeFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { packagePath } from '../../src/paths.ts';

export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true };

/** Sends a form in this page's login, and returns the path that it leads to. */
export async function submit(
  page: Page,
  path: string,
  form: Record<string, string | number> = {},
): Promise<string> {
  const answer = await page.request.post(path, { form, maxRedirects: 0 });
  const { location } = answer.headers();
  if (!location) throw new Error(`${answer.status()} from ${path}, for ${JSON.stringify(form)}`);
  return location.replace(/[?#].*/, '');
}

export function signUp(page: Page, name: string): Promise<string> {
  const email = `${crypto.randomUUID()}@example.org`;
  return submit(page, '/signup', { name, email, password: crypto.randomUUID() });
}

export async function play(page: Page, game: string, moves: string[]): Promise<void> {
  for (const [turn, move] of moves.entries()) await submit(page, `${game}/moves`, { move, turn });
}

export class Studio {
  constructor(
    private readonly browser: Browser,
    private readonly baseURL: string,
  ) {}

  /** A page with cookies of its own. */
  device(options: BrowserContextOptions): Promise<Page> {
    return this.browser.newPage({ baseURL: this.baseURL, reducedMotion: 'reduce', ...options });
  }

  /** Sets the shots side by side, and has the browser encode them as WebP. */
  async save(file: string, shots: Buffer[]): Promise<void> {
    const page = await this.browser.newPage({ viewport: { width: 2000, height: 1200 } });
    const images = shots.map(
      (shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`,
    );
    await page.setContent(`
      <style>
        body { margin: 0 }
        div { display: flex; gap: 12px; width: max-content }
        img { border: 1px solid #8a7b69 }
      </style>
      <div>${images.join('')}</div>`);
    const box = await page.locator('div').boundingBox();
    if (!box) throw new Error(`There is nothing to save as ${file}`);
    const devTools = await page.context().newCDPSession(page);
    const { data } = await devTools.send('Page.captureScreenshot', {
      format: 'webp',
      quality: 80,
      clip: { ...box, scale: 1 },
    });
    writeFileSync(packagePath(`docs/${file}`), data, 'base64');
    await page.close();
    console.log(`Wrote docs/${file}`);
  }
}
