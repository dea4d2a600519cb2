// Raw SQL takes its row types from Prisma's models. These check that it gives what the models give:
// the same columns, with the same types, on each database.
import { lockUsers } from '../../src/db/locks.ts';
import { countFinished, winsAndLosses } from '../../src/db/history-queries.ts';
import { finishedSeats, repeatedTries, sharedGames } from '../../src/db/merge-queries.ts';
import { gameFinder } from '../../src/db/move-queries.ts';
import { sessionFinder } from '../../src/db/session-queries.ts';
import { idOf, useSite } from '../support/site.ts';
import { sitDown } from '../support/tables.ts';

const site = useSite();
const pick = (row, names) => Object.fromEntries(names.split(' ').map((name) => [name, row[name]]));
const at = (hour) => new Date(Date.UTC(2030, 0, 1, hour));
let ann, guest, daily, table;

beforeAll(async () => {
  site.time = at(1);
  const clients = [await site.account(), site.visitor()];
  daily = idOf(await site.crack(clients[0], await clients[0].submit('/daily/mastermind'), 2));
  await clients[1].submit('/daily/mastermind');
  site.time = at(2);
  await clients[0].submit(`${await clients[0].start()}/resign`);
  site.time = at(3);
  await site.crack(clients[0], await clients[0].start());
  table = idOf((await sitDown(clients, 'adagrams')).game);
  [ann, guest] = await site.db.user.findMany({ orderBy: { kind: 'asc' } });
});

test('a game comes whole, with its puzzle and its seats', async () => {
  const { puzzle, seats, ...row } = await site.db.game.findUnique({
    where: { id: daily },
    include: { puzzle: true, seats: true },
  });
  const found = await gameFinder(site.db)(daily);
  expect([found.row, found.puzzle]).toEqual([row, puzzle]);
  expect(found.seats).toMatchObject([{ ...seats[0], userName: ann.name }]);
});

test('a session comes with its user and their preferences', async () => {
  const session = await site.db.session.findFirst({ where: { userId: ann.id } });
  const prefs = await site.db.prefs.findUnique({ where: { userId: ann.id } });
  expect(await sessionFinder(site.db)(session.id)).toEqual({
    ...session,
    ...pick(ann, 'kind role name email hidden homeClubId'),
    clubId: null,
    ...pick(prefs, 'theme pictures pageLanguage timeZone listed puzzleLanguage'),
  });
});

test('a lock gives each user who is there', async () => {
  const locked = await site.db.$transaction((tx) => lockUsers(tx, [guest.id, 'nobody']));
  expect(locked).toEqual([pick(guest, 'id kind')]);
});

test('a merge finds finished seats, shared games and repeated tries', async () => {
  const seats = await site.db.seat.findMany({
    where: { userId: ann.id, finishedAt: { not: null }, gameId: { not: daily } },
    include: { game: true },
  });
  const expected = seats.map((seat) => ({
    ...pick(seat, 'gameId kind preset status score guesses assisted secondTry hasWinner language'),
    ...pick(seat.game, 'mode custom'),
  }));
  expect(new Set(await finishedSeats(site.db, ann.id, [daily]))).toEqual(new Set(expected));
  expect(await sharedGames(site.db, guest.id, ann.id)).toEqual([table]);
  expect(await repeatedTries(site.db, guest.id, ann.id)).toEqual(
    await site.db.seat.findMany({ where: { userId: guest.id, kind: 'mastermind' } }),
  );
});

test('a history gives its results in order, and its counts by span', async () => {
  const key = { userId: ann.id, kind: 'mastermind', preset: 'medium', language: 'en' };
  expect(await winsAndLosses(site.db, key, [])).toBe('wlw');
  expect(await winsAndLosses(site.db, key, ['daily'])).toBe('lw');
  const spans = [
    [0, 1],
    [1, 3],
    [3, 9],
  ].map(([from, until]) => ({ from: at(from), until: at(until) }));
  expect(await countFinished(site.db, ann.id, spans)).toEqual([0, 2, 1]);
});
