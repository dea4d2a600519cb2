import { useSite } from '../support/site.ts';
import { gather } from '../support/tables.ts';
import { say } from '../support/wording.ts';

const site = useSite();

/** An account whose name was stored without being checked. */
async function accountCalled(name) {
  const client = await site.account();
  await site.db.user.updateMany({ where: { email: client.email }, data: { name } });
  return client;
}

async function playTogether(people) {
  return people[0].submit(`${await gather(people, 'adagrams')}/start`);
}

describe.each([
  ['\u3164', /Enter a name/, /nothing in it can be seen/],
  ['Former player', /Parlour itself uses/, /Parlour itself uses/],
  ['sh1t', /rude/, /rude/],
])('the name %j', (name, refusal, reason) => {
  test('is refused in Settings, with the reason', async () => {
    const page = await (await site.account()).post('/settings/name', { name });
    expect([page.status, page.$('[name=name]').val()]).toEqual([422, name]);
    expect(page.read('.error')).toMatch(refusal);
  });

  test('is hidden if it is stored, until its owner, who is told why, changes it', async () => {
    const [owner, bob] = [await accountCalled(name), await site.account({ name: 'Bob' })];
    await playTogether([owner, bob]);
    const exported = async (client) =>
      (await client.get('/profile/export.json')).body.games[0].players;
    expect([await exported(bob), await exported(owner)]).toEqual([
      ['Hidden name', 'Bob'],
      [name, 'Bob'],
    ]);
    expect((await owner.get('/')).read('h1')).toBe('Your move, Hidden name');
    expect((await owner.get('/settings')).read('form[action$="/name"]')).toMatch(reason);

    await owner.submit('/settings/name', { name: 'Ann' });
    expect(await exported(bob)).toEqual(['Ann', 'Bob']);
    expect((await owner.get('/settings')).read('main')).not.toMatch(/hidden/);
  });
});

test('look-alikes are numbered in a game, and exported as they are stored', async () => {
  const people = [await site.account({ name: 'Mark' }), await site.account({ name: 'Маrk' })];
  const { seats } = await site.peek(await playTogether(people));
  expect(seats.map(({ name }) => say(name))).toEqual(['Mark 1', 'Маrk 2']);
  expect((await people[0].get('/profile/export.json')).body.games[0].players).toEqual([
    'Mark',
    'Маrk',
  ]);
});

test('a guest can save the name that Settings shows them', async () => {
  const guest = site.visitor();
  await guest.start();
  const page = await guest.get('/settings');
  expect(page.read('main')).not.toMatch(/hidden/);
  expect((await guest.post('/settings/name', { name: page.$('[name=name]').val() })).status).toBe(
    303,
  );
});

test('a zone stored under its old name is selected under its new one', async () => {
  const ann = await site.account();
  await ann.submit('/settings/preferences', { theme: 'dark', timeZone: 'Europe/Kiev' });
  const page = await ann.get('/settings');
  expect(page.read('[name=timeZone] [selected]')).toBe('Europe/Kyiv');
  expect(page.text).not.toContain('Kiev');
});

test('an account may not be called Guest', async () => {
  await expect(site.account({ name: 'Guest' })).rejects.toThrow(/Parlour itself uses/);
  const ann = await site.account();
  expect((await ann.post('/settings/name', { name: 'Guest' })).status).toBe(422);
});
