import { Client, PASSWORD } from '../support/client.ts';
import { codesIn, gameIn, party, playerRows, roomRow } from '../support/rooms.ts';
import { idOf } from '../support/site.ts';
import { listen } from '../support/tables.ts';
import { audit, openTables } from './support/audit.ts';
import { useRig } from './support/rig.ts';

const rig = useRig();
const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'];
const ROUNDS = 6;

describe('a room on two instances that share PostgreSQL', () => {
  let database, servers, site, host, room, players;

  /** The same browser, sent to the other instance. */
  const across = ({ url, cookie }) =>
    Object.assign(new Client(servers.find((server) => server.url !== url).url), { cookie });

  const everyoneLooks = () =>
    Promise.all([host, ...players].flatMap((one) => [one.get(room), across(one).get(room)]));

  /** As if the stage's time had run out, which no instance has yet noticed. */
  const runOut = () => site.db.room.updateMany({ data: { deadline: new Date(Date.now() - 1) } });

  const gamesInHand = () => Promise.all(players.map((player) => gameIn(room, player)));

  beforeEach(async () => {
    database = await rig.database('PostgreSQL');
    servers = await Promise.all([rig.server(database), rig.server(database)]);
    let visitors = 0;
    site = {
      db: rig.keep(await openTables(database), (db) => db.$disconnect()),
      // The host is on the first instance, Ann on the second, and so on by turns.
      visitor: () => new Client(servers[visitors++ % 2].url),
    };
    const race = { kind: 'mastermind', rounds: ROUNDS, seconds: 300 };
    ({ host, room, players } = await party(site, NAMES, race));
  });

  test('ends and begins each round once, however moves, logins and the host race its deadline', async () => {
    const acknowledged = { games: [], moves: [] };
    const totals = NAMES.map(() => 0);
    for (let round = 1; round <= ROUNDS; round++) {
      const games = await gamesInHand();
      expect(await site.db.game.count()).toBe(round * NAMES.length);
      expect(new Set(games).size).toBe(NAMES.length);
      const { right: move } = await codesIn(site.db, games[0]);
      const { step } = await roomRow(site, room);
      const { email } = await site.visitor().signUp({ name: `Friend ${round}` });
      const guest = players[round - 1];
      const win = (index) => players[index].post(`${games[index]}/moves`, { move, turn: 0 });
      const rest = [...players.keys()].filter((index) => index !== round - 1);

      // One guest wins, and logs in as the round ends. The others' last moves may be too late.
      const first = await win(round - 1);
      const [later] = await Promise.all([
        Promise.all(rest.map(win)),
        guest.submit('/login', { email, password: PASSWORD }),
        ...[host, across(host)].map((tab) => tab.submit(`${room}/skip`, { step })),
      ]);
      const statuses = later.toSpliced(round - 1, 0, first).map(({ status }) => status);
      expect(statuses.filter((status) => status !== 303 && status !== 409)).toEqual([]);
      const rows = await playerRows(site, room);
      for (const [index, { points }] of rows.entries()) {
        const won = statuses[index] === 303;
        // A win at the first guess has 800, and up to 200 for speed.
        expect(won ? points >= 800 && points <= 1000 : points === 0).toBe(true);
        if (won) acknowledged.moves.push({ id: idOf(games[index]), turn: 0, move });
        totals[index] += points;
      }
      expect(rows.map(({ total }) => total)).toEqual(totals);
      expect(await roomRow(site, room)).toMatchObject({ stage: 'results', step: step + 1 });

      // The pause may come before the next round or after it, and holds either way.
      await runOut();
      await Promise.all([everyoneLooks(), host.submit(`${room}/pause`)]);
      const { deadline } = await roomRow(site, room);
      expect(deadline).toBeNull();
      await host.submit(`${room}/resume`);
      await everyoneLooks();
      const next = round < ROUNDS ? { stage: 'playing', round: round + 1 } : { stage: 'podium' };
      expect(await roomRow(site, room)).toMatchObject({ ...next, step: step + 2 });
    }
    expect(await audit(database, acknowledged)).toEqual([]);
  });

  test('shows each instance’s moves on the other, and plays on when one is killed', async () => {
    const [ann, bob] = players;
    const games = await gamesInHand();
    const { right, wrong } = await codesIn(site.db, games[0]);
    const { deadline } = await roomRow(site, room);
    const acknowledged = { games: games.map(idOf), moves: [] };
    async function play(player, index, turn, move) {
      await player.submit(`${games[index]}/moves`, { move, turn });
      acknowledged.moves.push({ id: idOf(games[index]), turn, move });
    }

    const [screen, phone] = [await listen(host, `${room}/screen`), await listen(bob, room)];
    await Promise.all([screen.changes(1), phone.changes(1)]);
    await play(ann, 0, 0, wrong);
    await screen.changes(2);
    expect(Number((await host.get(room)).$('#lane-1 progress').attr('value'))).toBeGreaterThan(0);

    await servers[1].stop('SIGKILL');
    expect(await roomRow(site, room)).toMatchObject({ deadline, stage: 'playing' });
    players = players.map((player) => (player.url === host.url ? player : across(player)));
    expect(await gamesInHand()).toEqual(games);
    await Promise.all(players.map((player, index) => play(player, index, index ? 0 : 1, right)));
    expect((await host.get(room)).$('.screen-standings li')).toHaveLength(NAMES.length);
    await phone.changes(2);
    expect(await audit(database, acknowledged)).toEqual([]);
  });

  test('ends a match without scoring its round, and closes, while every page is looking', async () => {
    /** Pages fetch themselves all the while, as they do when each game's end is announced. */
    async function watched(request) {
      let done = false;
      const answered = request.finally(() => (done = true));
      while (!done) await everyoneLooks();
      await answered;
    }
    const [game] = await gamesInHand();
    await players[0].submit(`${game}/moves`, {
      move: (await codesIn(site.db, game)).right,
      turn: 0,
    });
    await watched(host.submit(`${room}/end`));
    expect((await roomRow(site, room)).stage).toBe('podium');
    expect((await playerRows(site, room)).filter(({ total }) => total > 0)).toEqual([]);

    await host.submit(`${room}/start`);
    await watched(host.submit(`${room}/close`));
    expect(await roomRow(site, room)).toBeNull();
    expect(await site.db.game.count({ where: { status: 'playing' } })).toBe(0);
  });
});
