import { PASSWORD } from '../support/client.ts';
import { gameIn, joinRoom, openRoom, party, playerRows, roomRow, wait } from '../support/rooms.ts';
import { idOf, useSite } from '../support/site.ts';
import { beginListening, listen } from '../support/tables.ts';

const site = useSite();
const RACE = { kind: 'mastermind', rounds: 3, seconds: 100 };
const RESULTS_SECONDS = 15;

beforeAll(() => beginListening(site));
// The clock stands still unless a test moves it.
beforeEach(() => wait(site, 0));

const stageOf = async (room) => (await roomRow(site, room)).stage;
const pointsIn = async (room) => (await playerRows(site, room)).map(({ points }) => points);
const placeOf = async (room, player) => (await player.get(room)).$('main').attr('data-place');

/** Cracks the code at the first guess, and gives the page that follows. */
async function win(room, player) {
  return player.get(await site.crack(player, await gameIn(room, player)));
}

/** Lets a stage's time run out, and has a phone look. */
async function runOut(room, player, seconds) {
  wait(site, seconds);
  return player.get(room);
}

describe('a race', () => {
  test('shows the round and the time left, follows the room, and has no example over the board', async () => {
    const { room, players } = await party(site, undefined, RACE);
    wait(site, 25);
    const page = await players[0].get(await gameIn(room, players[0]));
    expect(page.$('main').data()).toMatchObject({
      live: `${room}/events`,
      livePage: room,
      refreshIn: 75,
    });
    expect(page.readAll('#progress, .room-clock, #example')).toEqual(['Round 1 of 3', '1:15']);
  });

  test('ends when the last racer does, and the quicker of two equal games earns more', async () => {
    const { room, players } = await party(site, undefined, RACE);
    const [ann, bob] = players;
    wait(site, 10);
    const waiting = await win(room, ann);
    expect(waiting.read('#ending')).toContain('Waiting for the others');
    // Its review and replay would be refused, and another game would miss the next round.
    expect(waiting.readAll('#ending a, #ending button')).toEqual([]);
    expect(await stageOf(room)).toBe('playing');
    wait(site, 40);
    expect((await win(room, bob)).$('#ending a.primary').attr('href')).toBe(room);
    // 500 for finding it, 300 for the best score, and 200 times the share of the time left.
    expect([await stageOf(room), await pointsIn(room)]).toEqual(['results', [980, 900]]);
    const results = await bob.get(room);
    expect(results.read('#news')).toBe('+900 points You’re 2nd, with 900 points.');
    expect(results.$('.race-answer')).toHaveLength(1);
  });

  test('wakes the phones when its stage changes, and never for a move', async () => {
    const { host, room, players } = await party(site, ['Ann', 'Bob', 'Cy'], RACE);
    const stream = await listen(players[2], room);
    await win(room, players[0]);
    await win(room, players[1]);
    expect(stream.count).toBe(1);
    await host.submit(`${room}/pause`);
    await stream.changes(2);
    stream.close();
  });

  test('refuses a move after its deadline, and gives unfinished play a part of the points', async () => {
    const { room, players } = await party(site, undefined, RACE);
    const [ann] = players;
    const game = await gameIn(room, ann);
    const secret = await site.secretOf(game);
    await ann.move(
      game,
      secret.replace(/./, (digit) => (Number(digit) + 1) % 8),
    );
    wait(site, 100);
    const late = await ann.post(`${game}/moves`, { move: secret, turn: 1 });
    expect([late.status, late.$('main').attr('data-way-back')]).toEqual([409, room]);
    const [part, none] = await pointsIn(room);
    expect([part > 0 && part <= 400, none]).toEqual([true, 0]);
    expect((await ann.get(game)).read('#result')).toBe('Out of time');
    // She topped the round.
    expect((await ann.get('/profile')).readAll('.history .result')).toEqual(['out of time']);
  });

  test('is neither won nor lost in a history, which says how the puzzle ended', async () => {
    const { room, players } = await party(site, undefined, RACE);
    await win(room, players[0]);
    await players[1].submit(`${await gameIn(room, players[1])}/resign`);
    const pages = await Promise.all(players.map((player) => player.get('/profile')));
    expect(pages.map((page) => page.read('.history .result'))).toEqual(['solved', 'not solved']);
  });

  test('at Adagrams has hands, so that only the room has rounds', async () => {
    const { room, players } = await party(site, undefined, { ...RACE, kind: 'adagrams' });
    const [ann] = players;
    const game = await gameIn(room, ann);
    await ann.move(game, '-');
    const page = await ann.get(game);
    expect(page.readAll('#progress, .ada-head span:first-child')).toEqual([
      'Round 1 of 3',
      'Hand 2 of 2',
    ]);
    expect(page.read('#play')).not.toMatch(/\bround/i);
  });

  test('ends with a review of each round that a player moved in, and none from an earlier match', async () => {
    const { host, room, players } = await party(site, undefined, RACE);
    const [ann, bob] = players;
    const reviewsOf = async (player) => {
      const { $ } = await player.get(room);
      return $('#reviews a')
        .toArray()
        .map((link) => [$(link).text(), link.attribs.href]);
    };
    const games = [];
    for (const winner of [ann, bob, ann]) {
      games.push(await site.crack(winner, await gameIn(room, winner)));
      await runOut(room, ann, 100);
      await runOut(room, ann, RESULTS_SECONDS);
    }
    expect(await reviewsOf(ann)).toEqual([
      ['Round 1: Mastermind', `${games[0]}/review`],
      ['Round 3: Mastermind', `${games[2]}/review`],
    ]);
    expect((await ann.get(`${games[0]}/review`)).status).toBe(200);

    await host.submit(`${room}/start`, RACE);
    const cutShort = await site.crack(bob, await gameIn(room, bob));
    await host.submit(`${room}/end`);
    expect([await reviewsOf(ann), await reviewsOf(bob)]).toEqual([
      [],
      [['Round 1: Mastermind', `${cutShort}/review`]],
    ]);
  });

  test('takes no move while paused, and gives back the time that was left', async () => {
    const { host, room, players } = await party(site, undefined, RACE);
    const [ann] = players;
    const game = await gameIn(room, ann);
    wait(site, 40);
    await host.submit(`${room}/pause`);
    wait(site, 600);
    const barred = await ann.move(game, '012');
    expect([barred.status, barred.turn, barred.read('#paused h2')]).toEqual([409, '0', 'Paused']);
    expect([barred.read('.room-clock'), barred.$('[data-countdown]').length]).toEqual(['1:00', 0]);
    await host.submit(`${room}/resume`);
    wait(site, 59);
    expect((await ann.move(game, '012')).status).toBe(303);
  });

  test('deals a late arrival into the next round, and waits for no one who sat out the last', async () => {
    const { room, code, players } = await party(site, undefined, RACE);
    const [ann] = players;
    const cy = await joinRoom(site, code, 'Cy');
    expect(await placeOf(room, cy)).toBe('late');
    await win(room, ann);
    expect((await runOut(room, cy, 100)).$('[data-place="late"] .race-answer')).toHaveLength(1);
    await runOut(room, cy, RESULTS_SECONDS);
    await win(room, ann);
    expect(await stageOf(room)).toBe('playing');
    await win(room, cy);
    expect([await stageOf(room), await pointsIn(room)]).toEqual(['results', [1000, 0, 1000]]);
  });

  test('does not wait in a new match for someone who left during the last', async () => {
    const { host, room, players } = await party(site, undefined, { ...RACE, rounds: '1' });
    const [ann] = players;
    await win(room, ann);
    await runOut(room, ann, 100);
    await runOut(room, ann, RESULTS_SECONDS);
    expect(await stageOf(room)).toBe('podium');
    await host.submit(`${room}/start`, RACE);
    await win(room, ann);
    expect(await stageOf(room)).toBe('results');
  });

  test('names the words’ language on the big screen', async () => {
    const choices = { ...RACE, kind: 'hangman', language: 'fr' };
    const { host, room } = await party(site, undefined, choices);
    expect((await host.get(`${room}/screen`)).read('h1')).toContain('Hangman (French)');
  });

  test('waits for someone who was stumped in the last round, and is still there', async () => {
    const { room, players } = await party(site, undefined, RACE);
    const [ann, bob] = players;
    await runOut(room, bob, 100);
    await runOut(room, ann, RESULTS_SECONDS);
    await win(room, ann);
    expect(await stageOf(room)).toBe('playing');
  });

  test('keeps the answer from someone who is out, until the others have finished', async () => {
    const { room, players } = await party(site, undefined, { ...RACE, kind: 'hangman' });
    const [ann, bob] = players;
    const game = await gameIn(room, ann);
    await ann.submit(`${game}/resign`);
    const { word } = (await site.peek(game)).state;
    const out = await ann.get(game);
    expect([out.result, out.read('#status')]).toEqual(['lost', 'Your round is over.']);
    expect(out.readAll('#board, #ending')).toEqual([out.read('#curtain')]);
    const lookBack = async () => [
      (await ann.get(`${game}/replay`)).status,
      (await ann.get(`${game}/review`)).status,
    ];
    expect(await lookBack()).toEqual([409, 409]);
    await bob.get(await bob.submit(`${await gameIn(room, bob)}/resign`));
    expect((await ann.get(game)).read('#status')).toContain(word.toUpperCase());
    expect(await lookBack()).toEqual([200, 200]);
  });

  test('leads back to the room from signing up, under the new name with no number', async () => {
    const { host, room, players } = await party(site, ['Sam', 'sam'], RACE);
    const [, second] = players;
    const page = await second.get(await gameIn(room, second));
    expect(page.$('nav a[href^="/signup"]').attr('href')).toContain(encodeURIComponent(room));
    await second.signUp({ name: 'Samantha' });
    for (let stage = 0; stage < 3; stage++) await host.submit(`${room}/skip`);
    expect((await second.get(room)).read('#own-name')).toBe('Samantha');
  });

  test('takes a host who plays from the controls to a new round, and lets them go back', async () => {
    const { host, room, players } = await party(site);
    const [ann] = players;
    await host.submit(`${room}/hand-over`, { place: 1 });
    const livePage = async () => (await ann.get(`${room}/host`)).$('main').data('livePage');
    const inLobby = await livePage();
    await host.submit(`${room}/start`, RACE);
    expect((await ann.get(inLobby)).headers.location).toBe(room);
    expect((await ann.get(await livePage())).read('#back')).toBe('Back to your game');
  });

  test('on a short list has no entry twice', async () => {
    const { host, room, code } = await openRoom(site, await site.account());
    for (const name of ['Ann', 'Bob']) await joinRoom(site, code, name);
    const list = idOf(await host.submit('/lists', { words: 'cake\nballoon\ncandle' }));
    await host.submit(`${room}/start`, { list, kind: 'mix', rounds: 10 });
    const { rounds } = JSON.parse((await roomRow(site, room)).plan);
    expect(rounds.map(({ entry }) => entry.text).sort()).toEqual(['balloon', 'cake', 'candle']);
  });

  test('ends on a podium, and its games are in the history, set no best, and lead back to the room', async () => {
    const { host, room, players } = await party(site, undefined, { ...RACE, rounds: 1 });
    const [ann, bob] = players;
    const game = await gameIn(room, ann);
    await win(room, ann);
    await runOut(room, ann, 100);
    const podium = await runOut(room, ann, RESULTS_SECONDS);
    expect([podium.read('h1'), podium.readAll('.phone-leaders li')]).toEqual([
      'You won!',
      ['1 Ann 1,000'],
    ]);
    expect((await bob.get(room)).read('#news')).toBe(
      'That’s the match! Stay here for the next game.',
    );

    await host.submit(`${room}/start`, RACE);
    expect((await ann.get('/profile')).$(`a[href^="${game}"]`).length).toBeGreaterThan(0);
    const old = await ann.get(game);
    expect([old.status, old.$('[data-live], .best').length]).toEqual([200, 0]);
    expect(old.$('#ending a.primary').attr('href')).toBe(room);
    await host.submit(`${room}/close`);
    expect((await ann.get(game)).text).not.toContain(room);
  });

  test('keeps the place and the game of a guest who logs in', async () => {
    const { email } = await site.account({ name: 'Annabel' });
    const { room, players } = await party(site, undefined, RACE);
    const [ann, bob] = players;
    const game = await gameIn(room, ann);
    await ann.submit('/login', { email, password: PASSWORD });
    expect(await gameIn(room, ann)).toBe(game);
    await win(room, ann);
    await win(room, bob);
    expect((await ann.get(room)).readAll('#own-name, h1')).toEqual(['Annabel', '+1,000 points']);
  });

  test('goes on when a player and the host delete themselves', async () => {
    const { host, room, players } = await party(site, ['Ann', 'Bob', 'Cy'], RACE);
    const [ann, bob, cy] = players;
    for (const leaver of [host, cy]) await leaver.submit('/settings/delete');
    await win(room, ann);
    await win(room, bob);
    expect(await pointsIn(room)).toEqual([1000, 1000]);
    const next = await runOut(room, ann, RESULTS_SECONDS);
    expect((await ann.get(next.headers.location)).read('#progress')).toBe('Round 2 of 3');
  });

  test('is ended by the sweep once everyone has walked away', async () => {
    const { room, players } = await party(site, undefined, RACE);
    const game = await gameIn(room, players[0]);
    wait(site, 2 * 3600 - 1);
    await site.sweep();
    expect(await stageOf(room)).toBe('playing');
    wait(site, 1);
    await site.sweep();
    expect([await roomRow(site, room), (await site.peek(game)).row.status]).toEqual([null, 'over']);
  });
});

describe('Setter', () => {
  const setter = (kind) => party(site, ['Ann', 'Bob', 'Cy'], { ...RACE, format: 'setter', kind });

  test('takes one secret, from the setter alone, and shows it to nobody until the results', async () => {
    const { host, room, players } = await setter('hangman');
    const [ann, bob, cy] = players;
    expect((await bob.get(room)).read('#news')).toContain('Ann is thinking');
    expect((await bob.post(`${room}/secret`, { secret: 'otter' })).status).toBe(403);
    await ann.submit(`${room}/secret`, { secret: 'Piñata', clue: 'Hit it' });
    await ann.submit(`${room}/secret`, { secret: 'walrus' });

    const game = await gameIn(room, bob);
    const pages = [await bob.get(game), await ann.get(room), await host.get(room)];
    expect(pages[0].text).toContain('Hit it');
    for (const { text } of pages) expect(text).not.toMatch(/piñata/i);
    for (const letter of 'PIÑAT') await bob.move(game, letter);
    await cy.submit(`${await gameIn(room, cy)}/resign`);
    // One of two found it: 500, and half of the other 500.
    const results = await ann.get(room);
    expect(results.read('h1')).toBe('+750 points');
    expect(results.read('.race-answer').replaceAll(' ', '')).toMatch(/piñata/i);
  });

  test('refuses a secret that will not do, and keeps what was typed', async () => {
    const { host, room, players } = await setter('hangman');
    for (const [secret, clue, wrong] of [
      ['123', '', 'secret'],
      ['a'.repeat(61), '', 'secret'],
      ['fuck', '', 'secret'],
      ['слово', '', 'secret'],
      ['otter', 'oh shit', 'clue'],
      ['otter', 'An Otter!', 'clue'],
      ['Crème brûlée', 'It is creme brulee!', 'clue'],
      ['otter', 'x'.repeat(121), 'clue'],
    ]) {
      const { status, $ } = await players[0].post(`${room}/secret`, { secret, clue });
      const seen = [status, $('[aria-invalid]').attr('id'), $('#secret').val(), $('#clue').val()];
      expect(seen).toEqual([422, wrong, secret, clue]);
    }
    await host.submit(`${room}/pause`);
    expect((await players[0].post(`${room}/secret`, { secret: 'otter' })).status).toBe(422);
    expect(await stageOf(room)).toBe('setting');
  });

  test.each([
    ['wheel', 'A piece of cake'],
    ['adagrams', 'otter'],
  ])('deals %s on the setter’s words', async (kind, secret) => {
    const { room, players } = await setter(kind);
    await players[0].submit(`${room}/secret`, { secret });
    expect((await players[1].get(await gameIn(room, players[1]))).result).toBe('playing');
    const results = await runOut(room, players[0], 100);
    const letters = (text) => text.toUpperCase().replaceAll(' ', '');
    expect(letters(results.read('.race-answer'))).toContain(letters(secret));
  });

  test('passes to the next who is there, even if they made no move', async () => {
    const { room, players } = await setter('hangman');
    const [ann, , cy] = players;
    await ann.submit(`${room}/secret`, { secret: 'otter' });
    await runOut(room, cy, 100);
    expect((await runOut(room, ann, RESULTS_SECONDS)).read('#news')).toContain('Cy is thinking');
  });

  test('passes round the room, and a setter who runs out of time races with the rest', async () => {
    const { room, players } = await setter('mastermind');
    const [ann, bob, cy] = players;
    expect((await ann.post(`${room}/secret`, { secret: '89' })).$('#secret-error')).toHaveLength(1);
    await ann.submit(`${room}/secret`, { secret: '7 0 7 1' });
    expect(await site.secretOf(await gameIn(room, bob))).toBe('7071');
    await win(room, bob);
    await win(room, cy);
    expect((await runOut(room, bob, RESULTS_SECONDS)).$('#secret')).toHaveLength(1);
    await runOut(room, ann, 60);
    expect(await bob.submit(`${room}/secret`, { secret: '123' })).toBe(room);
    for (const player of players) expect(await gameIn(room, player)).toMatch(/^\/games\//);
  });
});

test('in a show, a team’s other members are told who has its controls, and then the answer', async () => {
  const names = ['Ann', 'Bob', 'Cy', 'Dee'];
  const { host, room, players } = await party(site, names, { format: 'show', teams: 2, rounds: 1 });
  const [ann, , cy] = players;
  const game = await gameIn(room, ann);
  expect((await ann.get(game)).$('main').attr('data-live')).toBe(`${room}/screen/events`);
  expect((await playerRows(site, room))[2].gameId).toBe(idOf(game));
  expect((await ann.get(game)).read('#progress')).toBe('You play for Team Fox');
  const watching = await cy.get(room);
  expect(watching.read('#news')).toContain('Ann has your team’s controls');
  expect(watching.$('.room-clock')).toHaveLength(0);
  await host.submit(`${room}/skip`);
  expect((await cy.get(room)).$('.race-answer')).toHaveLength(1);
});
