// Each game as it is raced in a room: through its own page, and by the coach.
import { defaultPack } from '../../src/core/packs.ts';
import { games, gameOf } from '../../src/games/registry.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '10' });
const FIRST_MOVES = {
  mastermind: '012',
  hangman: 'e',
  adagrams: '-',
  wheel: 'spin',
  'pirate-ship': 'B2',
};

/** A round of 90 seconds for two, and one player's game in it. */
async function startRace(kind) {
  const [host, ann, bo] = [site.visitor(), await site.account(), await site.account()];
  const room = await host.submit('/rooms');
  for (const [place, player] of [ann, bo].entries()) {
    const data = { token: idOf(room), userId: await site.idOf(player), place: place + 1 };
    await site.db.roomPlayer.create({ data });
  }
  await host.submit(`${room}/start`, { format: 'race', kind, rounds: 1, seconds: 90 });
  const userId = await site.idOf(ann);
  const { gameId } = await site.db.roomPlayer.findFirst({ where: { userId } });
  return { host, ann, room, userId, game: `/games/${gameId}` };
}

async function coachPlay(userId, puzzleId) {
  await site.coach.coachPlay(userId, puzzleId);
  await site.coach.results.settled();
  return site.coach.coachPlay(userId, puzzleId);
}

test.each(games)('$kind says that the clock ended it, and the coach finishes it', async (each) => {
  const { host, ann, room, userId, game } = await startRace(each.kind);
  await ann.move(game, FIRST_MOVES[each.kind]);
  site.time = Date.now() + 100_000;
  await host.get(room);
  // Once the room has gone, the game is a page like any other.
  await host.submit(`${room}/close`);

  const ending = await ann.get(game);
  expect(ending.read('.status')).toContain('ran out of time');
  expect(ending.read('#ending h2')).toBe('Out of time');
  for (const path of [`${game}/replay?move=2`, `${game}/review`]) {
    const page = await ann.get(path);
    expect(page.status).toBe(200);
    expect(page.read('main')).not.toMatch(/resigned|gave up with/);
  }
  expect((await ann.get('/profile')).status).toBe(200);

  const { puzzle, referee } = await site.peek(game);
  const { state, score, status } = await coachPlay(userId, puzzle.id);
  expect(referee.outcome(state)).toMatchObject([{ result: status, score }]);
  expect(score).toBeGreaterThan(0);
});

test('the coach has no play where its only good move would be the answer', async () => {
  const config = { entry: { text: 'garden', clue: '' } };
  const puzzle = site.core.dealer.from(gameOf('adagrams'), config, defaultPack);
  await site.db.puzzle.create({ data: puzzle });
  await site.coach.results.begin('someone', puzzle.id);
  await site.coach.results.settled();
  expect(await site.db.coachResult.count({ where: { puzzleId: puzzle.id } })).toBe(0);
  expect(await site.coach.reviews.thread.run('play', puzzle)).toBeNull();
});
