import { updateStandings } from '../../src/features/leaderboards/standings.ts';
import { enrol } from '../support/assignments.ts';
import { PASSWORD } from '../support/client.ts';
import { gameIn, party, wait } from '../support/rooms.ts';
import { idOf, useSite } from '../support/site.ts';
import { gather } from '../support/tables.ts';
import { rebuildTallies, storedTallies } from '../support/totals.ts';

const site = useSite({ RATE_LIMIT_SCALE: '100' });
const WORD_GAMES = ['hangman', 'adagrams', 'wheel'];
const KINDS = ['mastermind', ...WORD_GAMES, 'pirate-ship'];

const packOf = async (game) => (await site.peek(game)).puzzle.pack;
const speaking = (code) => ({ 'Accept-Language': code });

/** What a browser would send for the page's first form with this action. */
function formOn({ $ }, action) {
  const form = $(`form[action="${action}"]`).first();
  expect(form).toHaveLength(1);
  return Object.fromEntries(form.serializeArray().map(({ name, value }) => [name, value]));
}

async function press(client, path, action, changes = {}) {
  return client.submit(action, { ...formOn(await client.get(path), action), ...changes });
}

const offeredTo = async (client, headers) =>
  formOn(await client.get('/', headers), '/play/hangman').language;

async function resign(client, game) {
  await client.submit(`${game}/resign`);
  return game;
}

const begin = (client, language, kind = 'adagrams') => {
  wait(site, 1);
  return client.submit(`/daily/${kind}`, { language });
};

/** Plays out Adagrams with words of three letters, and gives its score and what that is worth overall. */
async function finish(client, game) {
  let stored;
  while ((stored = await site.peek(game)).row.status === 'playing') {
    const { referee, state } = stored;
    const fits = (word) => word.length === 3 && referee.play(state, 0, word).ok;
    const move = referee.pack.words.common.find(fits) ?? '-';
    expect((await client.move(game, move)).status).toBe(303);
  }
  const [{ puzzle }, { score }] = [stored, stored.seats[0]];
  expect(score).toBeGreaterThan(0);
  return { game, score, points: Math.min(100, Math.round((100 * score) / puzzle.par)) };
}

const daily = async (client, language) => finish(client, await begin(client, language));
const lines = async (query = '') =>
  (await site.visitor().get(`/leaderboards?${query}`)).readAll('.ranking tbody tr');

describe('free play', () => {
  test.each(WORD_GAMES.flatMap((kind) => ['es', 'de', 'fr'].map((code) => [kind, code])))(
    '%s is dealt in %s, is not custom, and is played again in it',
    async (kind, language) => {
      const ann = site.visitor();
      const game = await resign(ann, await ann.start(kind, { language }));
      expect(await site.peek(game)).toMatchObject({
        puzzle: { pack: language },
        row: { custom: false },
      });
      expect(await packOf(await press(ann, game, `/play/${kind}`))).toBe(language);
    },
  );

  test.each(['mastermind', 'pirate-ship'])('%s ignores a language', async (kind) => {
    const ann = site.visitor();
    const game = await ann.start(kind, { language: 'es' });
    expect(await packOf(game)).toBe('en');
    expect((await ann.get(game, speaking('de'))).readAll('.tag[lang]')).toEqual([]);
    expect((await ann.get(`/play/${kind}`)).$('#language')).toHaveLength(0);
  });

  test('an unknown language is refused everywhere, and makes no guest', async () => {
    const ann = site.visitor();
    const posts = [
      '/play/hangman',
      '/play/mastermind',
      '/daily/wheel',
      '/train/hangman',
      '/tables',
    ];
    const gets = ['/play/wheel', '/daily', '/daily/archive', '/leaderboards', '/train'];
    const answers = await Promise.all([
      ...posts.map((path) => ann.post(path, { kind: 'wheel', language: 'letters:es:' })),
      ...gets.map((path) => ann.get(`${path}?language=it`)),
    ]);
    for (const answer of answers) {
      expect(answer.status).toBe(422);
      expect(answer.read('main')).toContain('“language” must be one of these: en, es, de, fr.');
    }
    expect(ann.cookie).toBe('');
  });

  test('a game leads to the rules in its own language', async () => {
    const ann = site.visitor();
    const game = await ann.get(await ann.start('adagrams', { language: 'es' }));
    const rules = await ann.get(game.$('a[href^="/play/adagrams"]').attr('href'));
    expect(rules.read('.prose')).toContain('Ñ');
    expect((await ann.get('/play/adagrams')).read('.prose')).not.toContain('Ñ');
  });

  test('a refused option keeps the language that was chosen', async () => {
    const page = await site.visitor().post('/play/hangman', { language: 'de', lives: 'many' });
    expect([page.status, formOn(page, '/play/hangman').language]).toEqual([422, 'de']);
  });

  test('a game says its language only on a page in another', async () => {
    const ann = site.visitor();
    const [spanish] = [await ann.start('wheel', { language: 'es' }), await ann.start('hangman')];
    const tags = async (path, code) => (await ann.get(path, speaking(code))).readAll('.tag[lang]');
    expect([await tags(spanish, 'en'), await tags(spanish, 'es')]).toEqual([['Español'], []]);
    for (const path of ['/profile', '/'])
      expect([await tags(path, 'en'), await tags(path, 'es')]).toEqual([['Español'], ['English']]);
  });

  test('totals and bests are kept for each language, and the export names it', async () => {
    const ann = await site.account();
    await finish(ann, await ann.start('adagrams', { language: 'de' }));
    const rows = async () => (await ann.get('/profile')).readAll('.stats tbody th');
    expect(await rows()).toEqual(['Classic']);
    await finish(ann, await ann.start('adagrams'));
    expect(await rows()).toEqual(['Classic (English)', 'Classic (German)']);
    expect(await storedTallies(site.db)).toEqual(await rebuildTallies(site.db));

    await ann.start('mastermind', { language: 'de' });
    const { games } = (await ann.get('/profile/export.json')).body;
    expect(games.map(({ language }) => language)).toEqual(['de', 'en', null]);
  });
});

describe('what the pages offer', () => {
  test('it follows the page, and a request that names none gets English', async () => {
    const ann = site.visitor(speaking('es'));
    expect(await packOf(await press(ann, '/', '/play/hangman'))).toBe('es');
    expect(await packOf(await press(ann, '/', '/daily/wheel'))).toBe('es');
    expect(await packOf(await press(ann, '/play/adagrams', '/play/adagrams'))).toBe('es');
    expect(await packOf(await ann.start('hangman'))).toBe('en');
    expect(await packOf(await ann.submit('/daily/hangman'))).toBe('en');
    expect(await offeredTo(ann, speaking('fr'))).toBe('fr');
  });

  test('a choice outlasts a change of the page’s language, and a second tab does not undo it', async () => {
    const ann = await site.account();
    const otherTab = formOn(await ann.get('/play/wheel'), '/play/wheel');
    await press(ann, '/play/hangman', '/play/hangman', { language: 'de' });
    expect(await packOf(await ann.start('wheel', otherTab))).toBe('en');
    expect([await offeredTo(ann), await offeredTo(ann, speaking('fr'))]).toEqual(['de', 'de']);
    expect(await packOf(await ann.start('wheel'))).toBe('en');
  });

  test.each([
    ['/daily', '/daily/hangman'],
    ['/daily/archive', '/daily/hangman'],
    ['/train', '/train/hangman'],
  ])('the switch on %s is a choice only once something is started', async (path, action) => {
    const ann = await site.account();
    const french = (await ann.get(path)).$('#puzzle-languages a[lang="fr"]').attr('href');
    expect((await ann.get(french)).read('#puzzle-languages [aria-current]')).toBe('Français');
    expect(await offeredTo(ann)).toBe('en');
    await press(ann, french, action);
    expect(await offeredTo(ann)).toBe('fr');
  });

  test('a guest’s choice passes only to an account that has none', async () => {
    const { email } = await site.account();
    for (const language of ['es', 'fr']) {
      const guest = site.visitor();
      await press(guest, '/play/hangman', '/play/hangman', { language });
      await guest.submit('/login', { email, password: PASSWORD });
      expect(await offeredTo(guest)).toBe('es');
    }
  });
});

describe('dailies', () => {
  test('each language has one deal and one try, however many tabs ask', async () => {
    site.time = '2031-01-10T12:00Z';
    const [ann, bob] = [await site.account(), await site.account()];
    const tabs = await Promise.all(
      ['es', 'es', 'de', ''].map((code) => begin(ann, code, 'hangman')),
    );
    expect(tabs[0]).toBe(tabs[1]);
    expect(await Promise.all(tabs.map(packOf))).toEqual(['es', 'es', 'de', 'en']);
    const [own, other] = [tabs[0], await begin(bob, 'es', 'hangman')];
    expect((await site.peek(other)).puzzle.id).toBe((await site.peek(own)).puzzle.id);
    expect(await begin(ann, 'es', 'mastermind')).toBe(await begin(ann, 'de', 'mastermind'));
  });

  test('a streak counts any language, and the archive keeps them apart', async () => {
    const ann = await site.account();
    for (const [day, language] of [
      ['01', 'es'],
      ['02', 'fr'],
      ['03', 'en'],
    ]) {
      site.time = Date.parse(`2031-01-${day}T12:00Z`);
      await resign(ann, await begin(ann, language, 'wheel'));
    }
    expect((await ann.get('/daily?language=de')).$('[data-streak]').attr('data-streak')).toBe('3');

    const past = (language) => `/daily/archive?day=2031-01-01&language=${language}`;
    const state = async (code) =>
      (await ann.get(past(code))).read('#chosen [data-game=wheel] .result');
    expect([await state('es'), await state('de')]).toEqual(['lost · 0', 'Start']);
    const game = await resign(ann, await press(ann, past('de'), '/daily/wheel'));
    expect(await site.peek(game)).toMatchObject({
      row: { mode: 'archive' },
      puzzle: { pack: 'de', day: '2031-01-01' },
    });
    expect(formOn(await ann.get(game), '/daily/mastermind').language).toBe('de');
  });

  test('the round leads on in its language, to a card that names it', async () => {
    site.time = '2031-01-14T12:00Z';
    const ann = await site.account();
    const games = [];
    for (const kind of ['mastermind', 'pirate-ship', 'hangman'])
      games.push(await resign(ann, await begin(ann, 'es', kind)));
    for (const kind of ['adagrams', 'wheel'])
      games.push(await resign(ann, await press(ann, games.at(-1), `/daily/${kind}`)));

    const ending = await ann.get(games.at(-1));
    expect(ending.$('#share').text()).toMatch(
      /^Parlour Wheel of Fortune \(Spanish\), .*\/daily\?language=es$/s,
    );
    const card = await ann.get(ending.$('a.primary').attr('href'));
    expect(
      card
        .$('#share')
        .text()
        .match(/[A-Z][\w ]+ \(Spanish\)/g),
    ).toEqual(['Evil Hangman (Spanish)', 'Adagrams (Spanish)', 'Wheel of Fortune (Spanish)']);
    expect(card.$('#card li')).toHaveLength(KINDS.length);
    expect((await ann.get('/daily')).read('#progress')).toContain('2 of 5 done');
  });

  test('a challenge from a daily is the friend’s try in that language alone', async () => {
    site.time = '2031-01-16T12:00Z';
    const [ann, bob] = [await site.account(), await site.account()];
    const link = await ann.submit(`${await resign(ann, await begin(ann, 'fr'))}/challenge`);
    const english = await begin(bob, 'en');
    expect((await bob.get(link)).read('main')).toContain('Classic (French)');
    const accepted = await bob.submit(link);
    expect(accepted).not.toBe(english);
    expect(await begin(bob, 'fr')).toBe(accepted);
  });
});

describe('leaderboards', () => {
  test('each language has a board and places, and overall only the first begun counts', async () => {
    site.time = '2031-03-01T12:00Z';
    const [ann, bob] = [await site.account(), await site.account({ name: 'Bob' })];
    const club = await ann.submit('/clubs', { name: 'Owls' });
    const first = await begin(ann, 'es');
    const english = await daily(ann, 'en');
    expect(await lines('game=adagrams')).toEqual([`1 Ann ${english.score}`]);
    expect(await lines()).toEqual([]);
    expect((await ann.get(english.game)).read('main')).toContain('each game counts once a day');

    const spanish = await finish(ann, first);
    await resign(bob, await begin(bob, 'es'));
    const boards = async () => [
      await lines('game=adagrams&language=es'),
      await lines('game=adagrams&language=de'),
      await lines('period=month'),
    ];
    const expected = [
      [`1 Ann ${spanish.score}`, '2 Bob 0'],
      [],
      [`1 Ann ${spanish.points}`, '2 Bob 0'],
    ];
    expect(await boards()).toEqual(expected);
    expect((await ann.get(club)).readAll('#board tbody td').slice(-2)).toEqual([
      '1',
      `${spanish.points}`,
    ]);
    const ending = (await ann.get(first)).read('main');
    expect(ending).toContain('You’re 1st of 2 so far today.');
    expect(ending).not.toContain('once a day');
    expect((await ann.get(english.game)).read('main')).toContain('the first to finish it today');

    await site.db.standing.deleteMany();
    const ids = [await site.idOf(ann), await site.idOf(bob)];
    await site.core.transaction((tx) => updateStandings(tx, ids, site.core.now()));
    expect(await boards()).toEqual(expected);
  });

  test('a board’s plain address is English for everyone, and the tabs lead to the reader’s language', async () => {
    const ann = site.visitor(speaking('de'));
    const shown = async (path) => (await ann.get(path)).read('#puzzle-languages [aria-current]');
    const tab = (await ann.get('/leaderboards')).$('a[href*="game=wheel"]').attr('href');
    expect([await shown('/leaderboards?game=wheel'), await shown(tab)]).toEqual([
      'English',
      'Deutsch',
    ]);
    expect(await shown('/leaderboards?game=mastermind&language=de')).toBe('');
  });

  test('a strike takes out one language, and no other takes its place overall', async () => {
    site.time = '2031-05-01T12:00Z';
    const [ann, ada] = [await site.account(), await site.admin()];
    const [german, french] = [await daily(ann, 'de'), await daily(ann, 'fr')];
    const page = `/admin/users/${await site.idOf(ann)}`;
    const boards = () =>
      Promise.all(['game=adagrams&language=de', 'game=adagrams&language=fr', ''].map(lines));
    const players = async () =>
      (
        await site.db.scoreCount.findMany({
          where: { day: '2031-05-01' },
          orderBy: { language: 'asc' },
        })
      ).map((row) => row.players);

    await ada.submit(`${page}/strike`, { game: idOf(german.game) });
    expect(await boards()).toEqual([[], [`1 Ann ${french.score}`], []]);
    expect(await players()).toEqual([0, 1]);
    expect((await ada.get('/admin/log')).read('main')).toContain('Ann’s Adagrams (German) daily');
    await ada.submit(`${page}/restore`, { game: idOf(german.game) });
    expect((await boards())[2]).toEqual([`1 Ann ${german.points}`]);
    expect(await players()).toEqual([1, 1]);
  });

  test('a guest brings dailies in two languages, and only the repeated one is a second try', async () => {
    site.time = '2031-07-01T12:00Z';
    const [ann, guest] = [await site.account(), site.visitor()];
    const french = await daily(guest, 'fr');
    const spanish = await daily(ann, 'es');
    const repeat = await resign(guest, await begin(guest, 'es'));
    await guest.submit('/login', { email: ann.email, password: PASSWORD });

    expect((await guest.get('/')).read('.notice')).toContain('one Adagrams (Spanish) deal twice');
    const unranked = async (game) => (await site.peek(game)).seats[0].secondTry;
    expect(await Promise.all([french.game, spanish.game, repeat].map(unranked))).toEqual([
      false,
      false,
      true,
    ]);
    expect(await lines('game=adagrams&language=fr')).toEqual([`1 Ann ${french.score}`]);
    expect(await lines('game=adagrams&language=es')).toEqual([`1 Ann ${spanish.score}`]);
    expect(await lines()).toEqual([`1 Ann ${french.points}`]);
    expect((await ann.get(spanish.game)).read('main')).toContain('the first to finish it today');
    expect(await storedTallies(site.db)).toEqual(await rebuildTallies(site.db));
  });
});

describe('with others', () => {
  test('a table, its rematch and its challenge keep the host’s language', async () => {
    const [ann, bob, cy] = [await site.account(), await site.account(), site.visitor()];
    const table = await gather([ann, bob], 'adagrams', { language: 'de' });
    expect((await bob.get(table)).read('.lede')).toContain('Classic (German)');
    const game = await resign(bob, await ann.submit(`${table}/start`));
    await finish(ann, game);
    const again = await bob.submit(`${table}/rematch`);
    await ann.submit(`${table}/rematch`);
    const challenged = await cy.submit(await ann.submit(`${game}/challenge`));
    const games = [game, await bob.submit(`${again}/start`), challenged];
    expect(await Promise.all(games.map(packOf))).toEqual(['de', 'de', 'de']);
    expect(await offeredTo(cy)).toBe('en');
  });

  test.each([
    [{ kind: 'hangman' }, 'fr'],
    [{ kind: 'adagrams' }, 'fr'],
    [{ format: 'show' }, 'fr'],
    [{ kind: 'mastermind' }, 'en'],
  ])('a French room of %o is dealt from %s, and offers French again', async (choices, pack) => {
    const { host, room, players } = await party(site, undefined, { ...choices, language: 'fr' });
    expect(await packOf(await gameIn(room, players[0]))).toBe(pack);
    await host.submit(`${room}/end`);
    expect(formOn(await host.get(`${room}/screen`), `${room}/start`).language).toBe('fr');
  });

  test('a setter’s word is played with the room’s letters', async () => {
    const start = { format: 'setter', kind: 'hangman', language: 'es' };
    const { room, players } = await party(site, undefined, start);
    expect((await players[0].get(room)).read('label[for=secret]')).toContain('(Spanish)');
    await players[0].submit(`${room}/secret`, { secret: 'pingüino' });
    expect(await packOf(await gameIn(room, players[1]))).toBe('es');
  });

  test('the same games set in two languages are two assignments', async () => {
    const leader = await site.account();
    const club = await leader.submit('/clubs', { name: 'Owls' });
    const member = await enrol(site, club, 'Bo');
    for (const [language, name] of [
      ['es', 'Spanish'],
      ['de', 'German'],
    ]) {
      const form = `${club}/assignments/new?kind=hangman`;
      const assignment = await press(leader, form, `${club}/assignments`, { language });
      expect((await member.get(assignment)).read('.lede')).toContain(`(${name})`);
      expect(await packOf(await member.submit(`${assignment}/play`))).toBe(language);
    }
  });

  test('a list begins in the page’s language, and has that pack if its letters fit', async () => {
    const ann = await site.visitor(speaking('es')).signUp();
    const packFor = async (words) => {
      const list = await press(ann, '/lists/new', '/lists', { words });
      return packOf(await ann.submit(`${list}/play`, { kind: 'hangman' }));
    };
    expect([await packFor('año\ncamión'), await packFor('smørrebrød')]).toEqual([
      'es',
      'letters:es:Ø',
    ]);
  });
});

describe('training', () => {
  const drillAt = (path) => site.db.drill.findUnique({ where: { id: path.split('drill-')[1] } });

  test.each(WORD_GAMES)(
    '%s keeps an open drill for each language, and goes on in it',
    async (kind) => {
      const ann = await site.account();
      const train = (language) => ann.submit(`/train/${kind}`, { language });
      const [spanish, english] = [await train('es'), await train('')];
      expect([(await drillAt(spanish)).pack, (await drillAt(english)).pack]).toEqual(['es', 'en']);
      expect(await train('es')).toBe(spanish);
      expect((await ann.get(spanish)).readAll('.tag[lang]')).toEqual(['Español']);

      const next = await press(ann, await resign(ann, spanish), `/train/${kind}`);
      expect(await drillAt(next)).toMatchObject({ pack: 'es', result: null });
    },
  );

  test('a mistake comes back in its own language, and the next drill is in the one asked for', async () => {
    const ann = await site.account();
    const { game } = await finish(ann, await ann.start('adagrams', { language: 'de' }));
    await ann.get(`${game}/review`);

    const train = (language) => ann.submit('/train/adagrams', { language });
    const mistake = await train('fr');
    expect(await drillAt(mistake)).toMatchObject({ type: 'mistake', pack: 'de' });
    expect(await train('fr')).toBe(mistake);
    const next = await press(ann, await resign(ann, mistake), '/train/adagrams');
    expect((await drillAt(next)).pack).toBe('fr');
  });
});
