// `npm run bench:tap`: from sending a move in Chromium to the frame that shows the new board, on a slow line.
import { chromium } from '@playwright/test';
import { chromiumPath } from '../scripts/chromium.ts';
import { startServer } from '../scripts/server-process.ts';
import { defaultPreset } from '../src/engine/setup.ts';
import { games } from '../src/games/registry.ts';
import { percentile, rounded } from './support/measure.ts';
import { Player } from './support/player.ts';
import { movesIn } from './support/random-games.ts';
import { onStage } from './support/stage.ts';

const LATENCY_MS = 150;
const MOVES = 40;

/** Runs in the page. It is text, because this file is not compiled for a browser. */
const timeMove = (move: string): string => `new Promise((resolve) => {
  const field = document.querySelector('#move');
  field.value = ${JSON.stringify(move)};
  const start = performance.now();
  new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now() - start)))
    .observe(document.querySelector('main'), { attributeFilter: ['data-turn', 'data-status'] });
  field.form.requestSubmit();
})`;

await onStage('sqlite', async (stage) => {
  const server = await startServer(stage.settings);
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    const player = await new Player(server.url).signUp('player@example.com');
    const page = await browser.newPage({
      viewport: { width: 375, height: 667 },
      // A playback holds the next move back on purpose.
      reducedMotion: 'reduce',
    });
    const [name = '', value = ''] = player.cookie.split('=');
    await page.context().addCookies([{ name, value, url: server.url }]);
    const line = await page.context().newCDPSession(page);
    await line.send('Network.enable');
    await line.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: LATENCY_MS,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
    let requests = 0;
    page.on('request', (request) => (requests += Number(request.resourceType() === 'fetch')));

    const results: Record<string, object> = {};
    for (const game of games) {
      const times: number[] = [];
      requests = 0;
      while (times.length < MOVES) {
        const path = await player.post(`/play/${game.kind}`, { preset: defaultPreset(game) });
        await page.goto(server.url + path);
        for await (const { move } of movesIn(stage, game, path, String(times.length)))
          times.push(await page.evaluate<number>(timeMove(move)));
      }
      results[game.kind] = {
        'requests a move': rounded(requests / times.length),
        'median, ms': rounded(percentile(times, 0.5), 0),
        'p90, ms': rounded(percentile(times, 0.9), 0),
      };
    }
    console.table(results);
    console.log(`The limit is one round trip and 80 ms: ${LATENCY_MS + 80} ms.`);
  } finally {
    await browser.close();
    await server.stop();
  }
});
