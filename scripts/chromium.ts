import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * CHROMIUM, or one on the PATH: the headless shell opens a page with far less work.
 * With neither, Playwright uses the one that it can install.
 */
export function chromiumPath(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    process.env.CHROMIUM ??
    ['chromium-headless-shell', 'chromium']
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find((file) => existsSync(file))
  );
}
