import { idOf, useSite } from '../support/site.ts';

const site = useSite();

// More than one query's worth of sessions and of games.
const CROWD = 40;

test('people whose requests arrive together each get their own login and game', async () => {
  const people = await Promise.all(
    Array.from({ length: CROWD }, async (_, n) => {
      const client = await site.account({ name: `Ann ${n}` });
      const game = await client.start('mastermind', { preset: 'hard' });
      return { client, game, move: n.toString(8).padStart(5, '0') };
    }),
  );
  await Promise.all(
    people.map(({ client, game, move }) => client.submit(`${game}/moves`, { move, turn: 0 })),
  );

  const seen = await Promise.all(
    people.map(async ({ client, game }, n) => {
      const [own, neighbour, settings] = await Promise.all([
        client.get(game),
        client.get(people[(n + 1) % CROWD].game),
        client.get('/settings'),
      ]);
      return [own.read('#row-1 .mm-pegs'), neighbour.status, settings.$('[name=name]').val()];
    }),
  );
  expect(seen).toEqual(people.map(({ move }, n) => [move, 404, `Ann ${n}`]));
});

test('games that are loaded together keep their own seats, in order', async () => {
  const ann = await site.account();
  const solo = await ann.start('mastermind');
  const duel = await ann.start('pirate-ship');
  const loaded = await Promise.all(
    [duel, '/games/none', solo, duel].map((game) => site.peek(game)),
  );
  expect(loaded.map((game) => game && [game.row.id, game.seats.map(({ role }) => role)])).toEqual([
    [idOf(duel), ['player', 'computer']],
    null,
    [idOf(solo), ['player']],
    [idOf(duel), ['player', 'computer']],
  ]);
});
