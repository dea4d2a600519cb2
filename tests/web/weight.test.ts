import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { playOut } from '../support/play.ts';
import { useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';

const site = useSite();

/** The bytes of a response as sent, in gzip. */
async function fetchRaw(client, path) {
  const request = get(site.url + path, {
    headers: { Cookie: client.cookie, 'Accept-Encoding': 'gzip' },
  });
  const [response] = await once(request, 'response');
  expect(response.statusCode).toBe(200);
  return { size: (await buffer(response)).length, headers: response.headers };
}

test('a first visit costs at most 120 KB, and all but the page is cached for good', async () => {
  const ann = await site.account();
  const game = await ann.start();
  const { $ } = await ann.get(game);
  const linked = $('[src], link[href*="/assets/"]')
    .toArray()
    .map(({ attribs }) => attribs.src ?? attribs.href);
  const [, font] = /url\((.+?\.woff2)\)/.exec(
    (await ann.get(linked.find((path) => path.endsWith('.css')))).text,
  );

  let total = (await fetchRaw(ann, game)).size;
  for (const path of new Set([...linked, `/assets/${font}`])) {
    const { size, headers } = await fetchRaw(ann, path);
    expect(path).toMatch(/-[\da-f]{8}\./);
    expect(headers['cache-control']).toBe('public, max-age=31536000, immutable');
    total += size;
  }
  expect(total).toBeLessThan(120_000);
});

const setups = specimens.flatMap(({ kind, game }) =>
  Object.keys(game.rules.presets).map((preset) => [kind, preset]),
);

test.each(setups)(
  'every page of %s %s is at most 5 KB, leaving 1 KB for headers',
  async (kind, preset) => {
    const ann = await site.account();
    const game = await ann.start(kind, { preset });
    const sizes = [];
    const weigh = async () => void sizes.push((await fetchRaw(ann, game)).size);
    await playOut(site, [ann], game, weigh);
    await weigh();
    expect(Math.max(...sizes)).toBeLessThan(5000);
  },
);

test('the manifest’s icons exist', async () => {
  const visitor = site.visitor();
  const { icons } = JSON.parse((await visitor.get('/manifest.webmanifest')).text);
  const answers = await Promise.all(icons.map(({ src }) => visitor.get(src)));
  expect(answers.map(({ type }) => type)).toEqual(['image/png', 'image/png']);
});
