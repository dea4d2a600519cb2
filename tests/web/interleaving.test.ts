// Households do everything at once, each from several tabs. The seed fixes what is sent and how it
// is staggered. Whatever order the database then gives it, nothing acknowledged may be lost.
import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD } from '../support/client.ts';
import { randomFor } from '../support/random.ts';
import { idOf, useSite } from '../support/site.ts';
import { gather, sitDown } from '../support/tables.ts';
import { rebuildTallies, storedTallies } from '../support/totals.ts';

const site = useSite({ RATE_LIMIT_SCALE: '1000' });
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const STAGGER_MS = 60;

/** One round's people, the requests that they will race, and what they were promised. */
class Round {
  requests = [];
  /** Each acknowledged game, with the id of the user who had it then. */
  games = [];
  accounts = [];
  deleted = [];

  constructor(seed) {
    this.random = randomFor(`interleaving ${seed}`);
  }

  async person(signedUp) {
    const client = signedUp ? await site.account() : site.visitor();
    const game = await client.start();
    const { userId } = (await site.peek(game)).seats[0];
    if (signedUp) this.accounts.push({ email: client.email, userId });
    this.games.push({ game, userId });
    return Object.assign(client, { userId });
  }

  /** Plans a POST from another tab of the client's browser. `promised` runs if it is acknowledged. */
  plan(client, path, fields, promised = () => {}) {
    const tab = Object.assign(site.visitor(), { cookie: client.cookie });
    const delay = this.random.int(STAGGER_MS);
    this.requests.push(async () => {
      await sleep(delay);
      const { status, headers } = await tab.post(path, fields);
      // A new cookie after a deletion is a new guest's, and no promise to this client.
      if (status === 303) promised(headers.location, tab.cookie !== client.cookie);
      return `${path}: ${status}`;
    });
  }

  planStart(client, path) {
    this.plan(client, path, {}, (game, isNewGuest) =>
      this.games.push({ game, userId: isNewGuest ? null : client.userId }),
    );
  }

  async planEnding(client, path) {
    const game = await client.submit(path);
    this.games.push({ game, userId: client.userId });
    if (this.random.int(3) === 0) this.plan(client, `${game}/resign`);
    else this.plan(client, `${game}/moves`, { turn: 0, move: await site.secretOf(game) });
  }

  planDeletion(client) {
    this.plan(client, '/settings/delete', { current: PASSWORD }, () =>
      this.deleted.push(client.userId),
    );
  }

  async challengeFrom(client) {
    return client.submit(`${await site.crack(client, await client.start())}/challenge`);
  }
}

async function planLogin(round, link, lobby) {
  const [ann, guest] = [await round.person(true), await round.person(false)];
  for (const client of [ann, guest, guest]) {
    await round.planEnding(client, '/play/mastermind');
    round.planStart(client, '/play/mastermind');
  }
  for (const client of [ann, guest]) {
    await round.planEnding(client, '/daily/mastermind');
    round.planStart(client, link);
    round.plan(client, `${lobby}/join`);
  }
  round.plan(guest, '/login', { email: ann.email, password: PASSWORD });
  if (round.random.int(2) === 0) {
    const form = { email: `new.${ann.email}`, name: 'New', password: PASSWORD };
    round.plan(guest, '/signup', form, () => round.accounts.push(form));
  }
}

async function planDeletions(round) {
  const [bob, cat, dan] = [
    await round.person(true),
    await round.person(true),
    await round.person(true),
  ];
  const { game } = await sitDown([bob, cat], 'adagrams');
  round.plan(cat, `${game}/moves`, { turn: 0, move: '-' });
  const lobby = await gather([dan, bob], 'adagrams');
  round.planStart(dan, `${lobby}/start`);
  const [shared, lone] = [await round.challengeFrom(bob), await round.challengeFrom(cat)];
  await cat.submit(shared);
  round.planStart(dan, lone);
  for (const client of [bob, cat]) {
    await round.planEnding(client, '/play/mastermind');
    for (const path of ['/play/mastermind', '/play/mastermind', '/daily/mastermind'])
      round.planStart(client, path);
    round.planDeletion(client);
  }
}

async function expectPromisesKept({ games, accounts, deleted }) {
  const { db } = site;
  const lost = [];
  for (const { email, userId } of accounts) {
    const exists = (await db.user.count({ where: { email } })) === 1;
    if (exists === deleted.includes(userId)) lost.push(email);
  }
  for (const { game, userId } of games.filter(({ userId }) => !deleted.includes(userId))) {
    if ((await db.game.count({ where: { id: idOf(game) } })) === 0) lost.push({ game, userId });
  }
  expect(lost).toEqual([]);
}

async function expectNothingOwnerless() {
  const { db } = site;
  expect({
    games: await db.game.count({ where: { seats: { none: { userId: { not: null } } } } }),
    challenges: await db.challenge.count({ where: { entrants: { none: {} } } }),
    entrants: await db.entrant.count({ where: { seat: { userId: null } } }),
    puzzles: await db.puzzle.count({
      where: { day: null, games: { none: {} }, challenges: { none: {} } },
    }),
    players: await db.seat.count({ where: { role: 'player', userId: null, status: 'playing' } }),
    users: await db.user.count({ where: { removedAt: { not: null } } }),
  }).toEqual({ games: 0, challenges: 0, entrants: 0, puzzles: 0, players: 0, users: 0 });
}

async function expectTotalsRebuilt() {
  const { db } = site;
  expect(await storedTallies(db)).toEqual(await rebuildTallies(db));

  const tries = await db.seat.findMany({
    where: { userId: { not: null }, dealId: { not: null }, secondTry: false },
    include: { user: true },
  });
  expect(new Set(tries.map(({ userId, dealId }) => `${userId} ${dealId}`)).size).toBe(tries.length);
  const lines = (rows) => rows.map(({ userId, score }) => `${userId} ${score}`).sort();
  expect(
    lines(await db.standing.findMany({ where: { board: 'mastermind', period: 'month' } })),
  ).toEqual(lines(tries.filter(({ day, finishedAt, user }) => day && finishedAt && user.email)));
}

test.each(SEEDS)(
  'sign-ups, logins, deletions, starts, endings and joins, with seed %i',
  async (seed) => {
    // A clock that never repeats, so that the order in which games ended is never in doubt.
    let ticks = Date.UTC(2030, 0, 1, seed);
    site.time = { valueOf: () => ticks++ };

    const round = new Round(seed);
    const host = await round.person(true);
    await planLogin(round, await round.challengeFrom(host), await gather([host], 'adagrams'));
    await planDeletions(round);

    const answers = await Promise.all(round.requests.map((send) => send()));
    // A deadlock would be a 503.
    expect(answers.filter((answer) => !/(303|404|409|422)$/.test(answer))).toEqual([]);
    expect(round.deleted).toHaveLength(2);
    await expectPromisesKept(round);
    await expectNothingOwnerless();
    await expectTotalsRebuilt();
  },
);
