// `npm run fixture` keeps a database made by this version, for each provider, in fixtures/<version>.
// Every later version must open them. A fixture that exists is never written again.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { startPostgres } from '../../scripts/postgres.ts';
import { LANGUAGE_CODES } from '../../src/content/languages/index.ts';
import { games } from '../../src/games/registry.ts';
import { emptyDatabase } from '../support/database.ts';
import { playOut } from '../support/play.ts';
import { Site } from '../support/site.ts';
import { gather, sitDown } from '../support/tables.ts';
import { dump } from './dump.ts';
import { leaveUnderWay } from './under-way.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = `tests/release/fixtures/${version}`;
if (existsSync(folder))
  throw new Error(`${folder} exists. Raise the version in package.json first.`);

/** Stops after two moves, or sooner if the game is over. */
function briefly() {
  let moves = 0;
  return () => (moves++ === 2 ? 'stop' : null);
}

/** An open game and a finished one of each word game, and a daily, in each language but English. */
async function playInLanguages(site, client) {
  for (const language of LANGUAGE_CODES.slice(1)) {
    for (const { kind } of games.filter(({ hasLanguage }) => hasLanguage)) {
      await playOut(site, [client], await client.start(kind, { language }), briefly());
      await playOut(site, [client], await client.start(kind, { language }));
    }
    await playOut(site, [client], await client.submit('/daily/hangman', { language }), briefly());
  }
}

async function populate(site) {
  const ann = await site.account({ email: 'ann@example.com', name: 'Ann' });
  const bob = await site.account({ email: 'bob@example.com', name: 'Bøb 李' });
  const guest = site.visitor();
  await ann.submit('/settings/preferences', {
    theme: 'dark',
    timeZone: 'Europe/London',
    listed: 'on',
  });
  const links = [];

  for (const { kind, rules, table } of games) {
    for (const preset of Object.keys(rules.presets)) {
      const open = await ann.start(kind, { preset });
      await playOut(site, [ann], open, briefly());
      await ann.post(`${open}/hint`, { level: 'move' });
    }
    const finished = await ann.start(kind);
    await playOut(site, [ann], finished);
    await ann.get(`${finished}/review`);
    links.push(await ann.submit(`${finished}/challenge`));
    await playOut(site, [guest], await guest.submit(links.at(-1), { name: 'Gus' }), briefly());

    await ann.submit(`${await ann.submit(`/daily/${kind}`)}/resign`);
    await playOut(site, [bob], await bob.submit(`/daily/${kind}`), briefly());
    if (table) await playOut(site, [ann, bob], (await sitDown([ann, bob], kind)).game, briefly());
  }
  await site.crack(bob, await bob.start(), 3);
  await playOut(site, [bob], await bob.start('wheel', { humans: 'Bob, Cy' }), briefly());
  links.push(await gather([bob, guest], 'adagrams'));
  await playInLanguages(site, bob);
  const underWay = await leaveUnderWay(site);

  const people = [ann, bob, guest].map(async (client) => ({
    email: client.email,
    cookie: client.cookie,
    history: (await client.get('/profile/export.json')).body,
    stats: (await client.get('/profile')).readAll('.stats tbody tr'),
  }));
  return { time: site.core.now(), links, people: await Promise.all(people), underWay };
}

const postgres = await startPostgres();
try {
  mkdirSync(folder, { recursive: true });
  for (const [provider, server] of [
    ['sqlite', null],
    ['postgresql', postgres.url],
  ]) {
    const database = await emptyDatabase(server);
    const site = await new Site().open({ RATE_LIMIT_SCALE: '10' }, database);
    const expected = await populate(site).finally(() => site.close());
    writeFileSync(`${folder}/${provider}.sql`, dump(database));
    writeFileSync(`${folder}/${provider}.json`, `${JSON.stringify(expected)}\n`);
    await database.remove();
  }
} catch (error) {
  // Half a fixture would bar the next try.
  rmSync(folder, { recursive: true });
  throw error;
} finally {
  await postgres.remove();
}
