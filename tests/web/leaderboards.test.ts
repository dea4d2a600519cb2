import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const play = async (client, guesses) =>
  site.crack(client, await client.submit('/daily/mastermind'), guesses);
const lines = async (client, query = 'game=mastermind') =>
  (await client.get(`/leaderboards?${query}`)).readAll('.ranking tbody tr');

test('equal scores share a rank, and one’s own rank shows from far down', async () => {
  site.time = '2024-01-10T12:00Z';
  for (let n = 0; n < 22; n++) await play(await site.account({ name: 'Rival' }), n < 2 ? 1 : 2);
  const ann = await site.account();
  await play(ann, 9);

  const top = [...Array(2).fill('1 Rival 400'), ...Array(18).fill('3 Rival 360')];
  const unnumbered = async (client) =>
    (await lines(client)).map((line) => line.replace(/Rival \d+/, 'Rival'));
  expect(await unnumbered(ann)).toEqual([...top, '23 Ann you 80']);
  expect(await unnumbered(site.visitor())).toEqual(top);
  expect((await ann.get('/leaderboards')).text).not.toContain('@example.com');
});

test('only accounts appear, and only while they wish to', async () => {
  site.time = '2024-03-01T12:00Z';
  const [ann, visitor] = [site.visitor(), site.visitor()];
  await play(ann, 3);
  await site.crack(ann, await ann.start());
  const both = async () =>
    [await lines(visitor), await lines(visitor, 'game=mastermind&period=month')].flat();
  expect(await both()).toEqual([]);

  await ann.signUp();
  expect(await both()).toEqual(['1 Ann 320', '1 Ann 320']);
  await ann.submit('/settings/preferences', { theme: 'system', timeZone: 'UTC' });
  expect(await both()).toEqual([]);
  await ann.submit('/settings/preferences', { theme: 'system', timeZone: 'UTC', listed: 'on' });
  expect(await both()).toHaveLength(2);
  await ann.submit('/settings/delete', { current: PASSWORD });
  expect(await both()).toEqual([]);
});

test('the last 30 days add up, and the 31st drops out', async () => {
  site.time = '2024-05-01T12:00Z';
  const ann = await site.account();
  await play(ann, 1);
  site.time = '2024-05-15T12:00Z';
  await play(ann, 6);

  const month = (time, game = 'mastermind') => {
    site.time = time;
    return lines(site.visitor(), `game=${game}&period=month`);
  };
  expect(await month('2024-05-30T23:59Z')).toEqual(['1 Ann 600']);
  // Par is 280: a score of 400 is capped at 100 points, and 200 earns 71.
  expect(await month('2024-05-30T23:59Z', 'overall')).toEqual(['1 Ann 171']);
  expect(await month('2024-05-31T00:01Z')).toEqual(['1 Ann 200']);
  expect(await month('2024-06-14T00:01Z')).toEqual([]);
});

test.each(['game=chess', 'period=ever'])('?%s is refused', async (query) => {
  expect((await site.visitor().get(`/leaderboards?${query}`)).status).toBe(400);
});
