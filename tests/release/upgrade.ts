// `npm run try:upgrade -- FOLDER` runs the older Parlour that is built in FOLDER, and plays on it for
// three days. It then starts this version on the same data, and plays everything to its end.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { startPostgres } from '../../scripts/postgres.ts';
import { freePort, startServer } from '../../scripts/server-process.ts';
import { readConfig } from '../../src/config.ts';
import { openCore } from '../../src/core/index.ts';
import { Client, PASSWORD } from '../support/client.ts';
import { emptyDatabase } from '../support/database.ts';
import { playOut } from '../support/play.ts';
import { idOf } from '../support/site.ts';
import { gather, listen, sitDown } from '../support/tables.ts';

const KINDS = ['mastermind', 'hangman', 'adagrams', 'wheel', 'pirate-ship'];
const [OLD, NEW] = [process.argv[2] ?? '.', '.'].map((folder) => resolve(folder, 'dist/cli.js'));
if (OLD === NEW || !existsSync(OLD)) {
  console.error('Name a built checkout of an older release: npm run try:upgrade -- FOLDER');
  process.exit(1);
}

/** Noon, UTC, so that no day ends during the trial. */
const NOON = new Date().setUTCHours(12, 0, 0, 0);
const SHIFT = NOON - Date.now();

/** Runs `work` against a real server, whose clock is that many days on. */
async function serving(cli, settings, days, work) {
  const clock = `const Real = Date, now = () => Real.now() + ${SHIFT + days * 86_400_000};
    globalThis.Date = new Proxy(Real, {
      construct: (_, args, target) => Reflect.construct(Real, args.length ? args : [now()], target),
      get: (_, key) => (key === 'now' ? now : Real[key]),
    });`;
  const preload = `--import=data:text/javascript,${encodeURIComponent(clock)}`;
  const server = await startServer(settings, [process.execPath, preload, cli]);
  try {
    return await work();
  } finally {
    await server.stop();
    assert.doesNotMatch(server.output(), /"level":[56]0/);
  }
}

const streakOf = async (client) => (await client.get('/daily')).$('[data-streak]').data('streak');
const historyOf = async (client) => (await client.get('/profile/export.json')).body.games;
const figuresOf = async (client) => (await client.get('/profile')).readAll('.stats tbody tr');

async function play(client, game, move) {
  assert.equal((await client.move(game, move)).status, 303, `${move} in ${game}`);
}

async function resignDaily(client) {
  await client.submit(`${await client.submit('/daily/mastermind')}/resign`);
}

/** Leaves something of every sort half done. */
async function begin(ann, bob, guest) {
  const open = [];
  for (const kind of KINDS) {
    for (const client of [ann, guest]) {
      const game = await client.start(kind);
      await client.submit(`${game}/hint`, { level: 'move' });
      await play(client, game, (await client.get(game)).$('[data-hint]').attr('data-hint'));
      open.push({ game, clients: [client] });
    }
    open.push({ game: await bob.submit(`/daily/${kind}`), clients: [bob] });
  }
  await play(bob, await bob.submit('/daily/hangman'), 'e');
  await resignDaily(ann);

  const sent = await ann.start();
  await ann.submit(`${sent}/resign`);
  const challenge = await ann.submit(`${sent}/challenge`);
  const accepted = await guest.submit(challenge, { name: 'Gus' });
  await play(guest, accepted, '0123');
  open.push({ game: accepted, clients: [guest] });

  const { table, game } = await sitDown([ann, bob], 'adagrams');
  for (const client of [ann, bob, ann]) await play(client, game, '-');
  open.push({ game, clients: [ann, bob] });
  open.push({ game: (await sitDown([bob, guest], 'wheel')).game, clients: [bob, guest] });
  return { open, challenge, table, live: game, lobby: await gather([bob, ann], 'adagrams') };
}

/** What each person sees of themselves. */
async function viewsOf(people) {
  const views = [];
  for (const client of people)
    views.push([await streakOf(client), await figuresOf(client), await historyOf(client)]);
  return views;
}

/** An export may have gained fields. */
function assertSame(after, before) {
  const asBefore = (games, old) =>
    games.map((game, index) =>
      Object.fromEntries(Object.keys(old[index] ?? game).map((key) => [key, game[key]])),
    );
  for (const [index, [streak, figures, games]] of after.entries())
    assert.deepEqual([streak, figures, asBefore(games, before[index][2])], before[index]);
}

async function finish(settings, [ann, bob, guest], { open, challenge, table, live, lobby }) {
  const stream = await listen(ann, table);
  await stream.changes(1);
  const heard = stream.changes(2);
  await play(bob, live, '-');
  await heard;
  stream.close();

  open.push({ game: await bob.submit(`${lobby}/start`), clients: [bob, ann] });
  open.push({ game: await bob.submit(challenge), clients: [bob] });
  // Only to choose legal moves. All of them are played over HTTP.
  const core = await openCore(readConfig(settings));
  const site = { peek: (game) => core.store.load(idOf(game)) };
  try {
    for (const { game, clients } of open) {
      await playOut(site, clients, game);
      assert.match((await clients[0].get(game)).result, /^(won|lost|finished)$/);
      assert.equal((await clients[0].get(`${game}/review`)).status, 200);
    }
  } finally {
    await core.close();
  }
  assert.match((await ann.get(challenge)).read('table'), /(?=.*Bob)(?=.*Gus)/);
  assert.equal((await bob.get('/leaderboards')).read('.own bdi'), 'Bob');

  const games = (await historyOf(ann)).length;
  await guest.submit('/login', { email: ann.email, password: PASSWORD });
  assert.ok((await historyOf(ann)).length > games, 'the guest’s games pass to the account');
  return open.length;
}

async function upgrade(database) {
  // One address throughout, as for a real site.
  const PORT = String(await freePort());
  const settings = { ...database.settings, PORT, RATE_LIMIT_SCALE: '100', LOG_LEVEL: 'warn' };
  const people = [0, 1, 2].map(() => new Client(`http://127.0.0.1:${PORT}`));
  const [ann, bob] = people;

  await serving(OLD, settings, -2, async () => {
    await Promise.all([ann.signUp({ name: 'Ann' }), bob.signUp({ name: 'Bob' })]);
    await resignDaily(ann);
  });
  await serving(OLD, settings, -1, () => resignDaily(ann));
  const [begun, before] = await serving(OLD, settings, 0, async () => [
    await begin(...people),
    await viewsOf(people),
  ]);
  assert.equal(before[0][0], 3, 'the streak before the upgrade');

  const finished = await serving(NEW, settings, 0, async () => {
    assertSame(await viewsOf(people), before);
    return finish(settings, people, begun);
  });
  await serving(NEW, settings, 1, async () => {
    await resignDaily(ann);
    assert.equal(await streakOf(ann), 4, 'the streak a day later');
  });
  await assert.rejects(
    serving(OLD, settings, 1, () => {}),
    /a newer Parlour has migrated it/,
  );
  return finished;
}

const postgres = await startPostgres();
try {
  for (const [provider, server] of Object.entries({ SQLite: null, PostgreSQL: postgres.url })) {
    const database = await emptyDatabase(server);
    const finished = await upgrade(database).finally(database.remove);
    console.log(`${provider}: logins and a streak went on, and ${finished} games were finished.`);
  }
} finally {
  await postgres.remove();
}
