import { parse } from 'csv-parse/sync';
import { enrol, playThrough, setWords } from '../support/assignments.ts';
import { queriesIn } from '../support/queries.ts';
import { idOf, useSite } from '../support/site.ts';
import { listen } from '../support/tables.ts';

const site = useSite({ RATE_LIMIT_SCALE: '100' });
let teacher, club, ann, ben, set;

beforeEach(async () => {
  teacher = await site.account({ name: 'Teacher' });
  club = await teacher.submit('/clubs', { name: 'Λ' });
  [ann, ben] = [await enrol(site, club, 'Ann'), await enrol(site, club, 'Ben')];
  set = await setWords(teacher, club, 'cat\ndog\nhen');
});

/** Each row as a screen reader hears it. */
function rowsOf({ $ }) {
  return $('#grid .report-rows tr')
    .toArray()
    .map((row) => [
      $(row).find('th bdi').text(),
      ...[...$(row).find('td [aria-label]')].map(({ attribs }) => attribs['aria-label']),
    ]);
}

test('the grid has the hardest words first, with each state, its misses and the totals', async () => {
  await playThrough(site, ann, set, { dog: 'xz', hen: 'x!' });
  await playThrough(site, teacher, set, { cat: '!' });
  const report = await teacher.get(set);
  expect(report.readAll('#grid thead bdi')).toEqual(['hen', 'dog', 'cat']);
  expect(rowsOf(report)).toEqual([
    ['Ann', 'Not solved, 1 miss', 'Solved, 2 misses', 'Solved, no misses'],
    ['Ben', 'Not begun', 'Not begun', 'Not begun'],
  ]);
  expect(report.readAll('#grid .report-rows td').slice(0, 4)).toEqual(['✗1', '✓2', '✓', '·']);
  expect(report.readAll('#grid .report-totals td')).toEqual(['0/2', '1/2', '1/2', '1', '2', '0']);
  expect(report.readAll('#grid th .hint')[0]).toBe('2/3 solved · 3 misses');
});

test('a game in progress shows its misses and hints, and opens under its player’s name', async () => {
  const game = await ben.submit(`${set}/play`);
  await ben.submit(`${game}/hint`, { level: 'nudge' });
  await ben.move(game, 'z');
  const report = await teacher.get(set);
  expect(rowsOf(report)[1][1]).toBe('Playing, 1 miss, with hints');

  const path = report.$('#grid a').attr('href');
  const replay = await teacher.get(path);
  expect(replay.read('#whose')).toMatch(/^Ben is still playing/);
  expect(replay.readAll('#steps strong')).toEqual(['z']);
  expect(replay.$(`main [href^="/games"], main [action^="/games"]`).length).toBe(0);
  expect((await teacher.get(game)).status).toBe(404);

  await site.db.clubMember.deleteMany({ where: { userId: ben.id } });
  expect([(await teacher.get(path)).status, rowsOf(await teacher.get(set)).length]).toEqual([
    404, 1,
  ]);
  expect((await ben.post(`${set}/play`)).status).toBe(404);
});

test('hidden words are nowhere on the page, and stay hidden on the way back from a game', async () => {
  await playThrough(site, ann, set, { hen: '!' });
  const hidden = (await teacher.get(set)).$('#word-switch').attr('href');
  const report = await teacher.get(hidden);
  expect(report.text).not.toMatch(/\b(cat|dog|hen)\b/i);
  const replay = await teacher.get(report.$('#grid a').attr('href'));
  expect(replay.$('.beside > a').attr('href')).toBe(hidden);
  expect(await teacher.submit(report.$('#again').attr('action'))).toMatch(/\?words=hidden$/);
});

test('each member gets again just what they did not solve, and later misses join those', async () => {
  await playThrough(site, ann, set, { cat: '!', dog: '!' });
  expect((await teacher.get(set)).read('#again-detail')).toMatch(/^2 words, for 1 member\./);
  const [again, twin] = await Promise.all([0, 1].map(() => teacher.submit(`${set}/again`)));
  expect([twin, (await teacher.get(set)).$('#again').length]).toEqual([again, 0]);
  expect(await ben.submit(`${again}/play`)).toBe(again);

  await playThrough(site, ben, set, { dog: '!', hen: '!' });
  expect(await teacher.submit(`${set}/again`)).toBe(again);
  const wordsOf = async (member) =>
    (await playThrough(site, member, again)).map(({ word }) => word).sort();
  expect([await wordsOf(ann), await wordsOf(ben)]).toEqual([
    ['cat', 'dog'],
    ['dog', 'hen'],
  ]);
});

test('the CSV has a row for each member and word, and no formula', async () => {
  await site.db.user.update({ where: { id: ben.id }, data: { name: '=Ben,"B"' } });
  await playThrough(site, ann, set, { dog: 'xz', hen: '!' });
  const entry = JSON.stringify({ text: '-ing', clue: '' });
  await site.db.task.updateMany({
    where: { assignmentId: idOf(set), position: 1 },
    data: { entry },
  });
  const rows = parse((await teacher.get(`${set}/report.csv`)).text, { bom: true, columns: true });
  expect(rows.map(({ name, word, result, misses }) => [name, word, result, misses])).toEqual([
    [`'=Ben,"B"`, "'-ing", 'not begun', ''],
    [`'=Ben,"B"`, 'dog', 'not begun', ''],
    [`'=Ben,"B"`, 'hen', 'not begun', ''],
    ['Ann', "'-ing", 'solved', '0'],
    ['Ann', 'dog', 'solved', '2'],
    ['Ann', 'hen', 'not solved', '0'],
  ]);
});

test('the report names the language of the words, and a game without words has none', async () => {
  const list = idOf(await teacher.submit('/lists', { words: 'école\nchien', language: 'fr' }));
  const sizeIn = async (fields) => {
    const path = await teacher.submit(`${club}/assignments`, fields);
    return (await teacher.get(path)).readAll('.terms .tag')[0];
  };
  expect((await teacher.get(set)).readAll('.terms .tag')[0]).toBe('Hangman (English) · 3 words');
  expect(await sizeIn({ list, kind: 'hangman' })).toBe('Hangman (French) · 2 words');
  expect((await ann.get('/')).readAll('.assignment div .hint').sort()).toEqual([
    'Hangman (French) · 2 words',
    'Hangman · 3 words',
  ]);
  expect(await sizeIn({ kind: 'mastermind', preset: 'easy', games: 1 })).toBe('Easy · 1 game');
});

test.each([
  ['Week 3', 'filename=Week-3-report.csv'],
  ['../a/"b";\\c.exe', 'filename=a-b-c-exe-report.csv'],
  ['हिंदी', `filename*=UTF-8''${encodeURIComponent('हिंदी')}-report.csv`],
  ['🙂!', 'filename=report.csv'],
])('the CSV of %j is named after it', async (title, name) => {
  const list = idOf(await teacher.submit('/lists', { title, words: 'cat' }));
  const path = await teacher.submit(`${club}/assignments`, { list, kind: 'hangman' });
  const { headers } = await teacher.get(`${path}/report.csv`);
  expect(headers['content-disposition'].split('; ').at(-1)).toBe(name);
});

test('moves that come close together reach the leader as one change, and none is lost', async () => {
  const stream = await listen(teacher, set);
  await stream.changes(1);
  // The gap is held open, and ended below, so that nothing here depends on the machine's speed.
  const { setTimeout: real } = globalThis;
  const gaps = [];
  const timers = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((run, ms, ...rest) =>
      ms === 1500 ? real(() => {}, 0, gaps.push(run)) : real(run, ms, ...rest),
    );
  const game = await ann.submit(`${set}/play`);
  for (const move of 'xyz') await ann.move(game, move);
  expect([stream.count, gaps.length]).toEqual([2, 1]);
  gaps[0]();
  await stream.changes(3);
  timers.mockRestore();
  stream.close();
});

test('a longer list and a larger club take no more queries, and 50 words a page', async () => {
  const queriesFor = (path) => queriesIn(() => teacher.get(path));
  await ann.submit(`${set}/play`);
  const few = await queriesFor(set);

  const words = [...'abcdefghijklm'].flatMap((one) => [...'aeio'].map((other) => one + other));
  const long = await setWords(teacher, club, words.join('\n'));
  for (const name of 'CDEFGHIJ') {
    const member = await enrol(site, club, name);
    await member.submit(`${await member.submit(`${long}/play`)}/resign`);
  }
  expect([few > 0, await queriesFor(long)]).toEqual([true, few]);
  const pages = [await teacher.get(long), await teacher.get(`${long}?page=2`)];
  expect(pages.map(({ $ }) => $('#grid thead bdi').length)).toEqual([50, 2]);
});
