import { sidesOf } from '../../src/features/rooms/sides.ts';
import { gameIn, joinRoom, openRoom, party, playerRows, roomRow, wait } from '../support/rooms.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '100' });

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];

async function show(names, fields = {}) {
  wait(site, 0);
  const start = { format: 'show', rounds: 10, seconds: 20, ...fields };
  const opened = await party(site, names, start);
  const { host, room, players } = opened;
  const clients = new Map();
  for (const client of players) clients.set(await site.idOf(client), client);

  const screen = () => host.get(`${room}/screen`);
  async function phrase() {
    const { gameId } = (await playerRows(site, room)).find(({ gameId }) => gameId);
    const path = `/games/${gameId}`;
    const { state, seats } = await site.peek(path);
    const mover = clients.get(seats[state.turn].userId);
    return { path, state, mover, names: seats.map(({ name }) => name) };
  }
  /** Gives whoever has the turn a wedge, and each seat some money. */
  async function stage(money = []) {
    const { path, state } = await phrase();
    const contestants = state.contestants.map((each, seat) => ({
      ...each,
      money: money[seat] ?? 0,
    }));
    const data = { state: JSON.stringify({ ...state, contestants, wedge: 0 }) };
    await site.db.game.update({ where: { id: idOf(path) }, data });
  }
  async function play(move) {
    const { path, mover } = await phrase();
    expect((await mover.move(path, move)).status).toBe(303);
  }
  async function after(seconds) {
    wait(site, seconds);
    return screen();
  }
  /** Whoever has the turn solves it at once, and the next phrase is dealt. */
  async function solve(money) {
    await stage(money);
    await play((await phrase()).state.phrase);
    await after(4);
    return after(15);
  }
  return { ...opened, screen, phrase, stage, play, after, solve };
}

const totals = async (room) => (await playerRows(site, room)).map(({ total }) => total);
const stageOf = async (room) => (await roomRow(site, room)).stage;

test('a phrase is played on phones, shown on the screen, and added to the totals', async () => {
  const { room, players, screen, phrase, stage, play, after } = await show(['Sam', 'Sam']);
  const { path, state } = await phrase();
  expect(await Promise.all(players.map((each) => gameIn(room, each)))).toEqual([path, path]);

  const opening = await screen();
  expect(opening.readAll('.wh-name')).toEqual(['Sam', 'Sam 2']);
  expect(opening.read('.wh-prompt')).toBe('Sam, spin the wheel');
  expect(opening.read('#phrase')).not.toMatch(/[A-Z]/);
  expect(opening.text).not.toContain(state.phrase);

  const [mine, theirs] = await Promise.all(players.map((each) => each.get(path)));
  expect([mine.$('#spin').length, theirs.$('#spin').length]).toEqual([1, 0]);
  expect(theirs.readAll('.wh-name')).toEqual(['Sam', 'Sam 2']);
  expect(theirs.$('main').attr()).toMatchObject({
    'data-live': `${room}/screen/events`,
    'data-live-page': room,
    'data-refresh-in': '20',
  });

  await stage([900, 400]);
  await play('"something rude"');
  const wrong = await screen();
  expect(wrong.read('#show-news')).toBe('Sam gave a wrong answer Sam 2, spin the wheel');
  expect(wrong.text).not.toMatch(/rude/i);

  await stage([900, 400]);
  await play(state.phrase);
  expect((await after(3)).read('.wh-prompt')).toBe('Sam 2 wins!');
  expect((await players[0].get(path)).read('.remarks')).toContain('You keep 450 points');
  await after(1);
  expect(await stageOf(room)).toBe('results');
  expect((await after(15)).readAll('.wh-players small')).toEqual(['Total 1,400', 'Total 450']);
});

test('a turn that runs out passes, and stands in the replay, the review and the exports', async () => {
  const { host, room, players, phrase, after } = await show(['Ann', 'Bob']);
  const [ann] = players;
  const { path } = await phrase();
  expect((await after(19)).read('.wh-prompt')).toBe('Ann, spin the wheel');
  wait(site, 1);
  expect((await ann.post(`${path}/moves`, { move: 'spin', turn: 0 })).status).toBe(409);
  expect((await after(0)).read('#show-news')).toBe('Ann ran out of time Bob, spin the wheel');
  expect((await after(20)).read('.wh-prompt')).toBe('Ann, spin the wheel');
  await after(20);

  await host.submit(`${room}/skip`);
  const replay = await ann.get(`${path}/replay?move=1`);
  expect(replay.read('.status')).toContain('Ann ran out of time.');
  expect(replay.text).not.toContain('(time)');
  expect((await ann.get(`${path}/review`)).status).toBe(200);
  const { games } = (await ann.get('/profile/export.json')).body;
  expect(games[0].moves[0]).toEqual({ seat: 0, move: '(time)', feedback: null });
  expect((await ann.get('/profile/export.csv')).text).not.toContain('(time)');
});

test('each move starts the clock again, and a pause keeps what was left of it', async () => {
  const { host, room, phrase, stage, play, after } = await show(['Ann', 'Bob']);
  await after(15);
  await stage();
  await play('pass');
  await after(15);
  await host.submit(`${room}/pause`);
  await after(600);
  const { path, mover } = await phrase();
  expect((await mover.move(path, 'spin')).status).toBe(409);
  await host.submit(`${room}/resume`);
  expect((await after(4)).read('.wh-prompt')).toBe('Bob, spin the wheel');
  expect((await after(1)).read('.wh-prompt')).toBe('Ann, spin the wheel');
});

test('a phrase that nobody plays ends after two circuits, and like a skipped one scores nothing', async () => {
  const { host, room, stage, after } = await show(['Ann', 'Bob']);
  await stage([900, 400]);
  for (let turn = 0; turn < 3; turn++) await after(20);
  expect(await stageOf(room)).toBe('playing');
  await after(20);
  expect(await stageOf(room)).toBe('results');
  await after(15);
  await stage([900, 400]);
  await host.submit(`${room}/skip`);
  expect([await stageOf(room), await totals(room)]).toEqual(['results', [0, 0]]);
});

test('those who had no turn come first, from phrase to phrase and match to match', async () => {
  const { host, room, phrase, stage, play, solve } = await show(NAMES.slice(0, 4), { rounds: 2 });
  await stage();
  await play('pass');
  await solve();
  expect((await phrase()).names).toEqual(['Cy', 'Di', 'Bob', 'Ann']);
  await solve();
  await host.submit(`${room}/start`, { format: 'show' });
  expect((await phrase()).names).toEqual(['Di', 'Bob', 'Ann', 'Cy']);
});

test('seven make three teams, whose controls reach every member even if each starter solves at once', async () => {
  const { room, players, screen, phrase, solve } = await show(NAMES);
  const opening = await screen();
  expect(opening.readAll('.wh-name')).toEqual(['Team Fox', 'Team Owl', 'Team Bear']);
  expect(opening.readAll('.wh-holder')).toEqual(['Ann', 'Bob', 'Cy']);
  expect((await players[3].get(room)).read('main')).toContain('Ann has your team’s controls');

  const starters = [];
  for (let round = 0; round < 7; round++) {
    starters.push((await phrase()).names[0]);
    await solve();
  }
  expect(starters).toEqual(NAMES);
  const rows = await playerRows(site, room);
  expect(rows.map(({ total }) => total)).toEqual([3000, 2000, 2000, 3000, 2000, 2000, 3000]);
  expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 2, 1, 2, 2, 1]);
});

test.each([
  [6, null, [1, 1, 1, 1, 1, 1]],
  [10, null, [3, 3, 2, 2]],
  [100, null, [17, 17, 17, 17, 16, 16]],
  [5, 2, [3, 2]],
  [2, 6, [1, 1]],
])('%i players, with %s teams chosen, make sides of %j', (length, teams, sizes) => {
  const players = Array.from({ length }, (_, place) => ({ place, lastStart: 0, lastTurn: 0 }));
  const sides = sidesOf(players, { plan: { teams }, round: 1 }, 6);
  expect(sides.map(({ members }) => members.length)).toEqual(sizes);
});

test('a seventh who arrives in mid-match joins a side, and nobody’s total changes hands', async () => {
  const { room, code, solve } = await show(NAMES.slice(0, 6));
  const late = await joinRoom(site, code, 'Gus');
  expect(await gameIn(room, late)).toBeNull();
  const next = await solve([0, 200, 400, 600, 800, 1000]);
  expect(next.$('.wh-name')).toHaveLength(6);
  expect(await totals(room)).toEqual([1000, 100, 200, 300, 400, 500, 100]);
});

test('the others play on without someone who is removed or leaves, and no page seats them', async () => {
  const { host, room, players, screen, phrase, solve } = await show(NAMES.slice(0, 5));
  const { path } = await phrase();
  await players[4].submit(`${path}/resign`);
  await host.submit(`${room}/remove`, { place: 1 });
  await players[1].submit(`${room}/leave`);
  const page = await screen();
  // Ed has only given up this phrase.
  for (const each of [page, await players[2].get(path)])
    expect(each.readAll('.wh-name')).toEqual(['Cy', 'Di', 'Ed']);
  expect(page.read('.wh-prompt')).toBe('Cy, spin the wheel');
  expect((await solve()).readAll('.wh-name')).toEqual(['Di', 'Ed', 'Cy']);
});

test('a list’s entry is played with its clue as the category, and no count of misses', async () => {
  const host = await site.account();
  const list = await host.submit('/lists', { title: 'Trips', words: 'go to the zoo\tAn outing' });
  const { room, code } = await openRoom(site, host);
  const [ann] = [await joinRoom(site, code, 'Ann'), await joinRoom(site, code, 'Bob')];
  await host.submit(`${room}/start`, { format: 'show', list: idOf(list) });
  expect((await host.get(room)).read('.wh-category')).toBe('Category: An outing');
  expect((await ann.get(await gameIn(room, ann))).read('#play')).not.toMatch(/miss/i);
});
