import { MOST_ASSIGNMENTS } from '../../src/features/assignments/setting.ts';
import { games } from '../../src/games/registry.ts';
import { enrol, playThrough, setWords, wordOf } from '../support/assignments.ts';
import { PASSWORD } from '../support/client.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '100' });
let teacher, club, ann, ben;

beforeEach(async () => {
  teacher = await site.account({ name: 'Teacher' });
  club = await teacher.submit('/clubs', { name: 'Λ' });
  [ann, ben] = [await enrol(site, club, 'Ann'), await enrol(site, club, 'Ben')];
});

const countIn = (path) => site.db.assignment.count({ where: { clubId: idOf(path) } });
const mainAction = async (client, game) => (await client.get(game)).read('.ending .primary');

describe('setting one', () => {
  test('with no list, the form leads to a new one and back', async () => {
    const form = await teacher.get(`${club}/assignments/new`);
    const next = new URL(form.$('.empty a').attr('href'), site.url).searchParams.get('next');
    const back = await teacher.get(await teacher.submit('/lists', { words: 'cat\nox', next }));
    expect(back.$('form[action$="/assignments"] [name=list]').val()).toMatch(/^\w{16}$/);
    expect(back.$('[name=kind]:checked').val()).toBe('hangman');
  });

  test('the form shows the words as they were read, and editing them leads back to it', async () => {
    const next = `${club}/assignments/new`;
    const path = await teacher.submit('/lists', { words: 'cat - a cat\nox', next });
    const form = await teacher.get(path);
    expect(form.readAll('.list-entries li')).toEqual([
      'cat a cat The clue gives the answer away.',
      'ox',
    ]);
    const { $ } = await teacher.get(form.$('#words-heading + a').attr('href'));
    const fields = { words: 'cat', edition: 1, next: $('[name=next]').val() };
    expect(await teacher.submit($('.list-form').attr('action'), fields)).toBe(path);
  });

  test('a due date in the past is taken, and pointed out', async () => {
    const warnings = async (due) =>
      (await teacher.get(await setWords(teacher, club, 'cat', { due }))).$('#overdue').length;
    expect([await warnings('2020-01-01'), await warnings('2999-01-01')]).toEqual([1, 0]);
  });

  test('the club’s page counts the members who have finished all that was set for them', async () => {
    const set = await setWords(teacher, club, 'cat\nox');
    await playThrough(site, ann, set, { ox: '!' });
    await playThrough(site, teacher, set);
    await ben.submit(`${await ben.submit(`${set}/play`)}/resign`);
    await playThrough(site, ann, await teacher.submit(`${set}/again`));
    expect((await teacher.get(club)).readAll('.turnout').sort()).toEqual([
      'Finished: 1 member',
      'Finished: 1 of 2 members',
    ]);
  });

  test('an entry that does not suit a game is named beforehand, and left out', async () => {
    const list = await teacher.submit('/lists', {
      words: 'cat - a pet\nuncharacteristically - odd',
    });
    const form = await teacher.get((await teacher.get(list)).$('#set-it a').attr('href'));
    expect(form.read('.left-out')).toMatch(/Adagrams leaves out 1 uncharacteristically/);
    const set = await teacher.submit(`${club}/assignments`, { list: idOf(list), kind: 'adagrams' });
    expect((await teacher.get(set)).readAll('#grid thead bdi')).toEqual(['cat']);
  });

  test('only a list of one of the club’s leaders can be set', async () => {
    const other = await site.account();
    const fields = { list: idOf(await other.submit('/lists', { words: 'cat' })), kind: 'hangman' };
    expect((await teacher.post(`${club}/assignments`, fields)).status).toBe(422);
    expect((await teacher.get(`${club}/assignments/new?list=${fields.list}`)).status).toBe(404);
    const wayIn = async () =>
      (await teacher.get(`/lists/${fields.list}`)).$('#set-it a').attr('href');
    expect(await wayIn()).toBeUndefined();
    const place = { clubId: idOf(club), userId: await site.idOf(other), joinedAt: new Date() };
    await site.db.clubMember.create({ data: { ...place, leader: true } });
    const form = await teacher.get(await wayIn());
    expect([form.read('.list-entries'), form.$('#words-heading + a').length]).toEqual(['cat', 0]);
    expect((await teacher.post(`${club}/assignments`, fields)).status).toBe(303);
  });

  test.each([
    ['games', '0'],
    ['games', '21'],
    ['due', '2030-02-30'],
    ['preset', 'constructor'],
    ['hints', 'maybe'],
  ])('%s = %s is refused at its field', async (name, value) => {
    const fields = { kind: 'mastermind', games: '7', [name]: value };
    const answer = await teacher.post(`${club}/assignments`, fields);
    expect([answer.status, answer.$(`#${name}-error`).length]).toEqual([422, 1]);
    expect([answer.$('#games').val(), await countIn(club)]).toEqual([fields.games, 0]);
  });

  test('a double tap sets it once, and a minute later it can be set again', async () => {
    const send = () => teacher.submit(`${club}/assignments`, { kind: 'mastermind', games: 2 });
    const [first, second] = await Promise.all([send(), send()]);
    site.time = Date.now() + 60_000;
    expect([second === first, (await send()) === first]).toEqual([true, false]);
  });

  test('a full club is told to delete an old one', async () => {
    const terms = { title: '', kind: 'mastermind', preset: 'easy', hints: true };
    const data = Array.from({ length: MOST_ASSIGNMENTS }, (_, index) => ({
      ...terms,
      id: `full${index}`,
      clubId: idOf(club),
      createdAt: new Date(0),
    }));
    await site.db.assignment.createMany({ data });
    const answer = await teacher.post(`${club}/assignments`, { kind: 'mastermind', games: 1 });
    expect([answer.status, answer.read('.error')]).toEqual([422, expect.stringMatching(/Delete/)]);
  });

  test('hints are on unless they are turned off', async () => {
    const statuses = [];
    for (const fields of [{}, { hints: 'off' }]) {
      const game = await ann.submit(`${await setWords(teacher, club, 'cat', fields)}/play`);
      statuses.push((await ann.post(`${game}/hint`, { level: 'nudge' })).status);
    }
    expect(statuses).toEqual([303, 403]);
  });

  test('it outlives its list, whose token no member sees', async () => {
    const list = await teacher.submit('/lists', { words: 'cat' });
    const set = await teacher.submit(`${club}/assignments`, { list: idOf(list), kind: 'hangman' });
    const game = await ann.submit(`${set}/play`);
    for (const path of ['/', set, game])
      expect((await ann.get(path)).text).not.toContain(idOf(list));
    await teacher.submit(`${list}/delete`);
    expect(await playThrough(site, ben, set)).toMatchObject([{ word: 'cat' }]);
  });
});

describe('a member', () => {
  test.each(games.map(({ kind }) => kind))(
    'gets the same deals of %s as the rest',
    async (kind) => {
      const set = await teacher.submit(`${club}/assignments`, { kind, games: 2 });
      const deals = [];
      for (const member of [ann, ann, ben, ben]) {
        const game = await member.submit(`${set}/play`);
        deals.push((await site.peek(game)).puzzle.id);
        await member.submit(`${game}/resign`);
      }
      expect(deals[0]).not.toBe(deals[1]);
      expect(deals.slice(0, 2).sort()).toEqual(deals.slice(2).sort());
      expect(await ann.submit(`${set}/play`)).toBe(set);
      const report = await teacher.get(set);
      expect(report.read('#turnout')).toBe('Finished: 2 of 2 members');
      expect((await teacher.get(report.$('#grid a').attr('href'))).status).toBe(200);
    },
  );

  test('has an order of their own, and one game at a time', async () => {
    const words = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter}o`);
    const set = await setWords(teacher, club, words.join('\n'));
    const [first, second] = await Promise.all([0, 1].map(() => ann.submit(`${set}/play`)));
    expect(second).toBe(first);
    const orders = [[], []];
    for (const [index, member] of [ann, ben].entries())
      while (orders[index].length < 6) {
        const game = await member.submit(`${set}/play`);
        orders[index].push(await wordOf(site, game));
        await member.submit(`${game}/resign`);
      }
    expect(orders[0]).not.toEqual(orders[1]);
  });

  test('is led from the home page through each word to a summary, and sees none early', async () => {
    const set = await setWords(teacher, club, 'zebra\nquilt');
    expect((await ann.get('/')).$('#assignments form').attr('action')).toBe(`${set}/play`);
    await playThrough(site, ben, set);
    const game = await ann.submit(`${set}/play`);
    expect((await ann.get(game)).read('#progress')).toBe('1 of 2');
    for (const path of ['/', set, game])
      expect((await ann.get(path)).text).not.toMatch(/zebra|quilt|\bBen\b/i);

    await ann.submit(`${game}/resign`);
    expect(await mainAction(ann, game)).toBe('Next word');
    expect((await ann.get('/')).read('.how-far')).toBe('1 of 2 done');
    expect((await ann.get(set)).readAll('.own-results th')).toEqual([await wordOf(site, game)]);
    const [last] = await playThrough(site, ann, set);
    expect(await mainAction(ann, last.game)).toBe('See how you did');
    expect((await ann.get(set)).read('#headline')).toBe('All done! You solved 1 of 2.');
    expect((await ann.get('/')).$('#assignments').length).toBe(0);
  });

  test('can play what is overdue, and is told so until the date is changed', async () => {
    site.time = Date.UTC(2020, 8, 15);
    const set = await setWords(teacher, club, 'cat', { due: '2020-09-14' });
    expect((await ann.get('/')).read('.due')).toMatch(
      /^This was due on 14 Sept? 2020\. You can still/,
    );
    expect(await ann.submit(`${set}/play`)).toMatch(/^\/games\//);
    await teacher.submit(`${set}/change`, { due: '2020-09-15' });
    expect((await ann.get('/')).read('.due')).toBe('Due today');
  });

  test('can do nothing that a leader can', async () => {
    const set = await setWords(teacher, club, 'cat');
    await playThrough(site, ben, set);
    const paths = ['report.csv', 'events', 'change', `replay/${ben.id}/1`];
    const answers = [
      await ann.get(`${club}/assignments/new`),
      await ann.post(`${club}/assignments`),
    ];
    for (const path of paths) answers.push(await ann.get(`${set}/${path}`));
    for (const path of ['again', 'change', 'delete'])
      answers.push(await ann.post(`${set}/${path}`));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([403]));
  });
});

describe('deleting', () => {
  const puzzlesOf = async (set) => {
    const tasks = await site.db.task.findMany({ where: { assignmentId: idOf(set) } });
    const where = { id: { in: tasks.map(({ puzzleId }) => puzzleId) } };
    return () => site.db.puzzle.count({ where });
  };

  test('a member leaves the deals for the rest', async () => {
    const set = await setWords(teacher, club, 'cat\ndog');
    await playThrough(site, ann, set);
    await site.core.removal.remove(ann.id);
    expect(await playThrough(site, ben, set)).toHaveLength(2);
  });

  test('an assignment leaves the games begun, whose deals go with their players', async () => {
    const set = await setWords(teacher, club, 'cat\ndog');
    const [game, left] = [await ann.submit(`${set}/play`), await puzzlesOf(set)];
    await teacher.submit(`${set}/delete`);
    await ann.submit(`${game}/resign`);
    expect([await left(), await mainAction(ann, game)]).toEqual([1, 'Home']);
    expect((await ann.get(game)).text).not.toContain('Play again');
    await site.core.removal.remove(ann.id);
    expect(await left()).toBe(0);
  });

  test('a club, with its last leader, leaves no deal behind', async () => {
    const set = await setWords(teacher, club, 'cat\ndog\nhen');
    const left = await puzzlesOf(set);
    for (const player of [ann, teacher]) await player.submit(`${set}/play`);
    await teacher.submit('/settings/delete', { current: PASSWORD });
    expect([await countIn(club), await left()]).toEqual([0, 0]);
  });
});
