import { vouchFor } from '../../src/core/identity/admission.ts';
import { createUser } from '../../src/core/identity/logins.ts';
import { saveSettings } from '../../src/features/admin/site-settings.ts';
import { setWords } from '../support/assignments.ts';
import { useIdentityProvider } from '../support/identity-provider.ts';
import { FORM, routesOf, sendRaw } from '../support/routes.ts';
import { idOf, useSite } from '../support/site.ts';
import { gather } from '../support/tables.ts';
import { TABLE } from './access-table.ts';

const provider = useIdentityProvider();
const site = useSite(() => ({ RATE_LIMIT_SCALE: '1000', ...provider.settings }));

const [[, ...WHO], ...lines] = TABLE.split('\n')
  .filter(Boolean)
  .map((line) => line.split(/ +/));
const ROWS = lines.map(([method, path, ...cells]) => ({
  route: `${method} ${path}`,
  method,
  path,
  answers: cells.slice(0, WHO.length).join(' '),
  open: cells.at(-1) === 'open',
}));

const NEWCOMERS = {
  visitor: () => site.visitor(),
  async guest() {
    const guest = site.visitor();
    await guest.start();
    return guest;
  },
  async member() {
    const newcomer = { admission: vouchFor('member'), details: { name: 'Mo' }, timeZone: null };
    return site.loggedInAs(
      await site.core.transaction((tx) => createUser(site.core, tx, newcomer)),
    );
  },
  account: () => site.account(),
  async suspended() {
    const client = await site.account();
    await (await site.admin()).submit(`/admin/users/${await site.idOf(client)}/suspend`);
    return client;
  },
  admin: () => site.admin(),
};

/** Someone whose things the addresses name. Each POST gets a new one, since it may change them. */
async function olivesThings() {
  const olive = await site.account({ name: 'Olive' });
  const game = await site.crack(olive, await olive.start());
  return {
    '/games/:id': idOf(game),
    '/games/drill-:id': (await olive.submit('/train/mastermind')).split('-')[1],
    '/challenges/:token': idOf(await olive.submit(`${game}/challenge`)),
    '/tables/:token': idOf(await gather([olive], 'adagrams')),
    '/admin/users/:id': await site.idOf(olive),
    '/lists/:token': idOf(await olive.submit('/lists', { words: 'cat' })),
    '/rooms/:token': idOf(await olive.submit('/rooms')),
    '/clubs/:id': idOf(await olive.submit('/clubs', { name: 'Olive’s' })),
    '/assignments/:id': idOf(
      await setWords(olive, await olive.submit('/clubs', { name: 'Λ' }), 'cat'),
    ),
    '/words/:word': 'cat',
  };
}

function addressOf(path, things) {
  const [, value = 'mastermind'] =
    Object.entries(things).find(([start]) => path.startsWith(start)) ?? [];
  return path.replace(/:\w+/, value).replace(/:\w+/, 'mastermind');
}

async function answerTo(client, { method, path }, things) {
  const request = { method, path: addressOf(path, things), headers: method === 'POST' ? FORM : {} };
  const { status, headers, text } = await sendRaw(client, request);
  return {
    answer: headers.location?.startsWith('/login') ? 'login' : String(status),
    headers,
    text,
  };
}

test('every registered route has one row, and every row a route', () => {
  const routes = new Set(routesOf(site).map(({ method, path }) => `${method} ${path}`));
  expect(ROWS.map(({ route }) => route).sort()).toEqual([...routes].sort());
});

test('every route answers each kind of person as the table says', async () => {
  const people = {};
  const found = {};
  let things = await olivesThings();
  for (const row of ROWS) {
    const answers = [];
    for (const who of WHO) {
      people[who] ??= await NEWCOMERS[who]();
      const { answer, headers } = await answerTo(people[who], row, things);
      answers.push(answer);
      // They have been logged out or deleted.
      if (headers['set-cookie']) delete people[who];
    }
    found[row.route] = answers.join(' ');
    if (row.method === 'POST' && row.path.includes(':') && answers.includes('303'))
      things = await olivesThings();
  }
  expect(found).toEqual(Object.fromEntries(ROWS.map(({ route, answers }) => [route, answers])));
});

test('with guests off, newcomers reach only the open routes, see no name, and make no user', async () => {
  const things = await olivesThings();
  const guest = await NEWCOMERS.guest();
  await saveSettings(site.core, null, { guests: 'off' });
  const users = await site.db.user.count();
  const wrong = [];
  for (const row of ROWS.filter(({ path }) => path !== '/logout')) {
    const closed = row.method === 'GET' ? 'login' : '403';
    for (const [place, client] of [site.visitor(), guest].entries()) {
      const { answer, text } = await answerTo(client, row, things);
      const expected = row.open ? row.answers.split(' ')[place] : closed;
      // An open route that finds nothing leaves the request to the gate.
      const isRight = answer === expected || (expected === '404' && answer === closed);
      if (!isRight || text.includes('Olive')) wrong.push(`${row.route}: ${answer}`);
    }
  }
  expect(wrong).toEqual([]);
  expect(await site.db.user.count()).toBe(users);
  await saveSettings(site.core, null, { guests: 'on' });
});
