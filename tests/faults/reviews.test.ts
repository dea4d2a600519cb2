import { Client } from '../support/client.ts';
import { until } from '../support/until.ts';
import { withDatabase } from './support/audit.ts';
import { PROVIDERS, useRig } from './support/rig.ts';

const rig = useRig();

test.each(PROVIDERS)(
  'games that end just before a kill are reviewed after it on %s',
  async (provider) => {
    const database = await rig.database(provider);
    const waiting = () => withDatabase(database, (db) => db.unreviewedGame.count());
    const server = await rig.server(database);
    const ann = new Client(server.url);
    const games = [];
    for (let game = 0; game < 5; game++) {
      games.push(await ann.start('adagrams'));
      await ann.move(games.at(-1), '-');
    }
    await Promise.all(games.map((game) => ann.submit(`${game}/resign`)));
    await server.stop('SIGKILL');
    expect(await waiting()).toBeGreaterThan(0);

    await rig.server(database);
    await until(async () => (await waiting()) === 0);
    const seats = await withDatabase(database, (db) => db.seat.findMany());
    expect(seats.map(({ skill }) => skill)).toEqual([0, 0, 0, 0, 0]);
  },
);
