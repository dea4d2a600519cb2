import { queriesIn } from '../support/queries.ts';
import { gameIn, party, wait } from '../support/rooms.ts';
import { useSite } from '../support/site.ts';
import { beginListening, listen } from '../support/tables.ts';

const site = useSite();
beforeAll(() => beginListening(site));

async function costsWith(count) {
  const names = Array.from({ length: count }, (_, n) => `Racer ${n + 1}`);
  const { host, room, players } = await party(site, names, { kind: 'hangman' });
  const [racer, other] = players;
  const stream = await listen(other, room);
  const game = await gameIn(room, racer);
  await site.coach.results.settled();

  const move = await queriesIn(async () =>
    racer.get(await racer.submit(`${game}/moves`, { move: 'e', turn: 0 })),
  );
  // The one on opening.
  expect(stream.count).toBe(1);
  await host.submit(`${room}/skip`);
  await stream.changes(2);
  stream.close();
  const results = await queriesIn(async () =>
    expect((await racer.get(room)).$('main').attr('data-place')).toBe('results'),
  );
  return { move, results };
}

test('a racer’s move wakes no other phone, and it and their results take no more queries in a crowd', async () => {
  wait(site, 0);
  const few = await costsWith(3);
  expect(Math.min(few.move, few.results)).toBeGreaterThan(0);
  expect(await costsWith(30)).toEqual(few);
});
