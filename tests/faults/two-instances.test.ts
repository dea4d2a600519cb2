import { Client } from '../support/client.ts';
import { idOf } from '../support/site.ts';
import { audit, withDatabase } from './support/audit.ts';
import { PROVIDERS, useRig } from './support/rig.ts';

const rig = useRig();

describe.each(PROVIDERS)('two instances that start together on an empty %s', (provider) => {
  let database, servers;

  beforeEach(async () => {
    database = await rig.database(provider);
    servers = await Promise.all([rig.server(database), rig.server(database)]);
  });

  test('share logins, deal one daily, and give each turn of a game to one move', async () => {
    const tabs = servers.map(({ url }) => new Client(url));
    const acknowledged = { games: [], moves: [] };
    await tabs[0].signUp();
    tabs[1].cookie = tabs[0].cookie;

    const dailies = await Promise.all(tabs.map((tab) => tab.submit('/daily/mastermind')));
    expect(dailies[1]).toBe(dailies[0]);
    expect(await withDatabase(database, (db) => db.puzzle.count())).toBe(1);

    for (const game of [dailies[0], await tabs[0].start(), await tabs[1].start()]) {
      acknowledged.games.push(idOf(game));
      for (let turn = 0; (await tabs[turn % 2].get(game)).result === 'playing'; turn++) {
        const moves = [0, 1, 2, 3, 4, 5].map((tab) => `${tab}0${turn >> 3}${turn % 8}`);
        const answers = await Promise.all(
          moves.map((move, tab) => tabs[tab % 2].post(`${game}/moves`, { move, turn })),
        );
        const statuses = answers.map(({ status }) => status);
        expect(statuses.toSorted()).toEqual([303, 409, 409, 409, 409, 409]);
        acknowledged.moves.push({ id: idOf(game), turn, move: moves[statuses.indexOf(303)] });
      }
    }
    expect(acknowledged.moves.length).toBeGreaterThanOrEqual(3);
    expect(await audit(database, acknowledged)).toEqual([]);
  });

  test('lose nothing when each request of a crowd goes to either', async () => {
    const crowd = (await rig.crowd().addClassroom(servers[0])).start(...servers);
    await Promise.all([crowd.hasPlayed(150), crowd.hasTaught()]);
    await crowd.stop();
    expect(crowd.surprises).toEqual([]);
    expect(await audit(database, crowd)).toEqual([]);
  });
});
