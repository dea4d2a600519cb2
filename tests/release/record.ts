// `npm run fixture` keeps a database made by this version, for each provider, in fixtures/<version>.
// Every later version must open them. A fixture that exists is never written again.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { startPostgres } from '../../scripts/postgres.ts';
import { games } from '../../src/games/registry.ts';
import { emptyDatabase } from '../support/database.ts';
import { playOut } from '../support/play.ts';
import { Site } from '../support/site.ts';
import { gather, sitDown } from '../support/tables.ts';
import { dump } from './dump.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = `tests/release/fixtures/${version}`;
if (existsSync(folder))
  throw new Error(`${folder} exists. Raise the version in package.json first.`);

/** Stops after two moves, or sooner if the game is over. */
function briefly() {
  let moves = 0;
  return () => (moves++ === 2 ? 'stop' : null);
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

  const people = [ann, bob, guest].map(async (client) => ({
    email: client.email,
    cookie: client.cookie,
    history: (await client.get('/profile/export.json')).body,
    stats: (await client.get('/profile')).readAll('.stats tbody tr'),
  }));
  return { time: new Date(), links, people: await Promise.all(people) };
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
} finally {
  await postgres.remove();
}
