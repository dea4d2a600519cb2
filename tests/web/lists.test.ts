import { PASSWORD } from '../support/client.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite();
const WORDS = 'otter - river\nbadger - sett\nzebu - hump';
const BY_CLUE = { river: 'otter', sett: 'badger', hump: 'zebu' };
const ANSWERS = /otter|badger|zebu/i;

async function made(words = WORDS, fields = {}) {
  const ann = await site.account();
  return { ann, list: await ann.submit('/lists', { title: 'Beasts', words, ...fields }) };
}

const next = (client, list, fields) =>
  client.submit(`${list}/play`, { kind: 'hangman', ...fields });
const answerOf = async (game) => (await site.peek(game)).state.entry.text;

async function solve(client, game, wrong = '') {
  const answer = await answerOf(game);
  for (const [turn, move] of [...new Set(wrong + answer)].entries())
    await client.submit(`${game}/moves`, { move, turn });
  return answer;
}

async function giveUp(client, game) {
  await client.submit(`${game}/resign`);
  return answerOf(game);
}

test('its owner sees what was understood, and what spoils or does not suit', async () => {
  const { ann, list } = await made(
    'otter - Otters swim\ncar - it carries you\nmaking a mountain of it',
  );
  const rows = (await ann.get(list)).readAll('.list-entries li');
  expect(list).toMatch(/^\/lists\/\w{16}$/);
  expect(rows[0]).toContain('otter Otters swim The clue gives the answer away.');
  expect(rows[1]).not.toContain('gives the answer');
  expect(rows[2]).toContain('Left out of Adagrams.');
  expect((await ann.get('/lists')).read('.list-shelf')).toBe(
    'Beasts otter, car, making a mountain of it 3 words',
  );
});

test.each([
  ['because people friend said their where', 'Read as one phrase'],
  ['cat\tdog\nhen\tpig\ncow', 'is read as a clue'],
  ['Break a leg\nA piece of cake', null],
  ['cat\ta pet\nhen\tit lays', null],
])('its owner is told of any doubt about %j', async (words, doubt) => {
  const { ann, list } = await made(words);
  const said = /Read as one phrase|is read as a clue/.exec((await ann.get(list)).read('main'));
  expect(said?.[0] ?? null).toBe(doubt);
});

test('honest Hangman on an entry is nowhere called evil', async () => {
  const { ann, list } = await made();
  await ann.submit(`${await next(ann, list)}/moves`, { move: 'x', turn: 0 });
  expect((await ann.get(list)).read('#hangman .emblem').replace(/\s/g, '')).toBe('PLY?');
  for (const path of ['/', '/profile']) {
    const page = await ann.get(path);
    expect(page.read('main a[href^="/games/"]')).toMatch(/(?<!Evil )Hangman/);
  }
});

test('a game of long shots shows little skill', async () => {
  const { ann, list } = await made('tea - a drink');
  const game = await next(ann, list);
  for (const [turn, move] of [...'zqxjvk'].entries())
    await ann.post(`${game}/moves`, { move, turn });
  await ann.post(`${game}/resign`);
  await ann.get(`${game}/review`);
  const { skill } = await site.db.seat.findFirst({ where: { gameId: idOf(game) } });
  expect(skill).toBeLessThan(25);
});

test('no single key gives up an entry in Adagrams', async () => {
  const { ann, list } = await made();
  const { $ } = await ann.get(await next(ann, list, { kind: 'adagrams' }));
  expect([$('[name=move][value="-"]').length, $('details#resign').length]).toEqual([0, 1]);
});

test('a bad line saves nothing and keeps the text, and one press saves the rest', async () => {
  site.time = '2026-03-02T12:00Z';
  const ann = await site.account();
  const words = 'otter\n\n1234\nzebu';
  const page = await ann.post('/lists', { words });
  expect([page.status, page.$('#words').val()]).toEqual([422, words]);
  expect(page.read('#problems')).toBe('Line 3, “1234”: It has no letters to guess.');
  expect((await ann.get('/lists')).$('.list-shelf')).toHaveLength(0);

  const saved = await ann.get(
    await ann.submit('/lists', { words, skip: page.$('[name=skip]').val() }),
  );
  expect([saved.read('h1'), saved.readAll('.list-entries b')]).toEqual([
    'Words for 2 Mar 2026',
    ['otter', 'zebu'],
  ]);
});

test('past any limit the form comes back with its text', async () => {
  const { ann, list } = await made();
  const many = Array.from({ length: 5000 }, (_, index) => `room ${index}`).join('\n');
  const refused = async (fields) => {
    const page = await ann.post('/lists', fields);
    expect([page.status, page.$('#words').val()]).toEqual([422, fields.words]);
    return page.read('.error');
  };
  expect(await refused({ words: many })).toContain('500');
  expect(await refused({ words: 'cat', title: 'x'.repeat(81) })).toContain('80');
  expect(await refused({ words: 'cat', language: 'xx' })).toContain('languages');
  const row = await site.db.wordList.findUnique({ where: { token: idOf(list) } });
  const data = Array.from({ length: 199 }, (_, index) => ({ ...row, token: `full${index}` }));
  await site.db.wordList.createMany({ data });
  expect(await refused({ words: 'cat' })).toContain('200');
  expect((await ann.post(`${list}/copy`)).status).toBe(422);
});

test('a visitor’s words wait while they sign up, and saving leads on to `next`', async () => {
  const ann = site.visitor();
  const door = new URL(
    await ann.submit('/lists', { words: WORDS, next: '/on?list=old&a=1' }),
    site.url,
  );
  expect(door.pathname).toBe('/signup');
  const { $ } = await (await ann.signUp()).get(door.searchParams.get('next'));
  expect($('#words').val()).toBe(WORDS);
  expect(await ann.submit('/lists', { words: WORDS, next: $('[name=next]').val() })).toMatch(
    /^\/on\?list=\w{16}&a=1$/,
  );
  expect((await ann.get(door.searchParams.get('next'))).read('.notice')).toContain('no longer');
  expect(await ann.submit('/lists', { words: WORDS, next: '//evil.example' })).toMatch(
    /^\/lists\//,
  );
});

test('a visitor plays each entry once, sees none early, and can then play just the missed', async () => {
  const { list } = await made();
  const bo = site.visitor();
  expect((await bo.get(list)).text).not.toMatch(ANSWERS);
  const seen = [];
  for (const place of [1, 2, 3]) {
    const game = await next(bo, list);
    const page = await bo.get(game);
    expect(page.read('#progress')).toBe(`${place} of 3 · Beasts`);
    expect(page.text + (await bo.get(list)).text).not.toMatch(ANSWERS);
    seen.push(await (place === 2 ? giveUp(bo, game) : solve(bo, game, 'x')));
    expect(BY_CLUE[/river|sett|hump/.exec(page.read('#board'))]).toBe(seen.at(-1));
    expect((await bo.get(game)).read('#ending .primary')).toBe(
      place < 3 ? 'Next word' : 'See how you did',
    );
  }
  expect(seen.toSorted()).toEqual(['badger', 'otter', 'zebu']);
  const summary = await bo.get(list);
  expect(summary.read('#hangman .standing')).toBe('You solved 2 of 3, with 2 wrong guesses.');
  expect(summary.readAll('.run tbody tr')).toEqual([
    `${seen[0]} solved 1`,
    `${seen[1]} missed 0`,
    `${seen[2]} solved 1`,
  ]);
  expect(await next(bo, list, { again: 'no' })).toBe(`${list}#hangman`);

  expect(await solve(bo, await next(bo, list, { again: 'missed' }))).toBe(seen[1]);
  expect((await bo.get(list)).read('#hangman .standing')).toBe('You solved 1 of 1.');
  expect((await bo.get(await next(bo, list))).read('#progress')).toContain('1 of 3');
});

test.each(['hangman', 'wheel', 'adagrams'])(
  '%s: taps at once make one game, which counts',
  async (kind) => {
    const { ann, list } = await made();
    const games = await Promise.all([1, 2, 3].map(() => next(ann, list, { kind })));
    expect(new Set(games).size).toBe(1);
    await ann.submit(`${games[0]}/resign`);
    expect((await ann.get(list)).read(`#${kind} .standing`)).toBe('1 of 3 played.');
  },
);

test('evil needs an entry with three rivals, settles on each once, and ends honestly', async () => {
  const few = await made('cat, dog, hen, zebu');
  expect((await few.ann.post(`${few.list}/play`, { kind: 'hangman', preset: 'evil' })).status).toBe(
    422,
  );

  const { ann, list } = await made('cat, dog, hen, pig');
  expect((await ann.get(list)).readAll('.offer h2').slice(0, 2)).toEqual([
    'Hangman',
    'Evil Hangman',
  ]);
  const [pools, seen] = [[], []];
  while (seen.length < 4) {
    const game = await next(ann, list, { preset: 'evil' });
    const { config } = (await site.peek(game)).state;
    pools.push(`${config.adversary} ${config.entries.length}`);
    await ann.move(game, 'e');
    seen.push(await giveUp(ann, game));
  }
  expect(pools).toEqual(['evil 4', 'evil 3', 'evil 2', 'honest 1']);
  expect(seen.toSorted()).toEqual(['cat', 'dog', 'hen', 'pig']);
});

test('a run carries on through an edit and a login, and its game outlives the list', async () => {
  const { ann, list } = await made();
  const [bo, home] = [site.visitor(), await site.account()];
  await next(home, list);
  const first = await solve(bo, await next(bo, list));
  await ann.submit(`${list}/edit`, {
    title: 'Two',
    words: `${first.toUpperCase()}\nlynx`,
    edition: 1,
  });
  await bo.submit('/login', { email: home.email, password: PASSWORD });
  const game = await next(bo, list);
  expect([await answerOf(game), (await bo.get(game)).read('#progress')]).toEqual([
    'lynx',
    '2 of 2 · Two',
  ]);

  await ann.submit(`${list}/delete`);
  await solve(bo, game);
  const ending = await bo.get(game);
  expect([ending.result, (await bo.get(list)).status]).toEqual(['won', 404]);
  expect((await bo.get(`${game}/review`)).read('main')).not.toContain('New game');
  expect(ending.read('#ending')).not.toMatch(/Play again|Next word/);
});

test('a second tab’s edit is held back, with its text, until it is saved again', async () => {
  const { ann, list } = await made();
  const edit = (words, edition) => ann.post(`${list}/edit`, { title: 'Beasts', words, edition });
  expect([(await edit('lynx', 1)).status, (await edit('lynx', 1)).status]).toEqual([303, 303]);
  const { status, $ } = await edit('mole', 1);
  expect([status, $('#words').val()]).toEqual([409, 'mole']);
  expect((await ann.get(list)).readAll('.list-entries b')).toEqual(['lynx']);
  await edit('mole', $('[name=edition]').val());
  expect((await ann.get(list)).readAll('.list-entries b')).toEqual(['mole']);
});

test('a copy exports as text that no spreadsheet runs', async () => {
  const { ann, list } = await made('año\t=1+1\nzebu\t<b>"hump"</b>', { title: 'Año/2' });
  const copy = await ann.submit(`${list}/copy`);
  await ann.submit(`${list}/delete`);
  const { text, type } = await ann.get(`${copy}/export.csv`);
  expect([type, text]).toEqual([
    'text/csv',
    '\ufeffword,clue\r\n"año","\'=1+1"\r\n"zebu","<b>""hump""</b>"\r\n',
  ]);
  expect((await ann.get(copy)).readAll('h1, .entry-clue')).toEqual([
    'Copy of Año/2',
    '=1+1',
    '<b>"hump"</b>',
  ]);
});

test('a private member opens only the lists of their club’s people, and makes none', async () => {
  const [own, other, mo] = [await made(), await made(), await site.account()];
  const [leaderId, userId, at] = [await site.idOf(own.ann), await site.idOf(mo), new Date()];
  const members = { create: [leaderId, userId].map((id) => ({ userId: id, joinedAt: at })) };
  await site.db.club.create({ data: { id: 'club', name: 'Owls', createdAt: at, members } });
  await site.db.user.update({
    where: { id: userId },
    data: { kind: 'member', homeClubId: 'club' },
  });
  const answers = [
    await mo.get(own.list),
    await mo.get(other.list),
    await mo.post(`${other.list}/play`, { kind: 'hangman' }),
    await mo.post('/lists', { words: 'cat' }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 404, 404, 403]);
});

test('a list goes with its owner', async () => {
  const { ann, list } = await made();
  await ann.submit('/settings/delete', { current: PASSWORD });
  expect((await site.visitor().get(list)).status).toBe(404);
});
