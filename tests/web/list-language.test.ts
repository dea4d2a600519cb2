import { currentPack } from '../../src/content/languages/index.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '100' });
let ann;
beforeAll(async () => void (ann = await site.account()));

const save = (words, language) =>
  ann.submit('/lists', { words: words.replaceAll(', ', '\n'), language });

async function suggestedAt(path) {
  return /these words suggest (\S+)\./.exec((await ann.get(path)).read('main'))?.[1] ?? null;
}

test.each([
  ['le chat, la table, le pain, la maison, une école', 'en', 'French'],
  ['año, niño, mañana', 'en', 'Spanish'],
  ['Hund, Katze, Maus', 'en', 'German'],
  ['because, friend, people', 'de', 'English'],
  ['école, chien, maison', 'fr', null],
  ['Paris, London, Berlin, Madrid', 'en', null],
  ['café, naïve, piñata, fiancé', 'en', null],
  ['house, garden, window, bonjour, maison', 'en', null],
  ['dog - chien, house - maison, school - école', 'en', null],
])('%j, saved as %s, suggests %s', async (words, language, likely) => {
  expect(await suggestedAt(await save(words, language))).toBe(likely);
});

test('the list is kept whole, and its leader is told until they change its language', async () => {
  const words = 'école\nchien\nmaison';
  const list = await save(words, 'en');
  const form = `${await ann.submit('/clubs', { name: 'Wrens' })}/assignments/new?list=${idOf(list)}`;
  expect((await ann.get(list)).readAll('.list-entries b')).toEqual(words.split('\n'));
  expect(await suggestedAt(form)).toBe('French');

  await ann.submit(`${list}/edit`, { words, language: 'fr', edition: 1 });
  expect([await suggestedAt(list), await suggestedAt(form)]).toEqual([null, null]);
});

test('an ordinary English list reads no other language, and none reads a whole dictionary', async () => {
  const packs = ['es', 'de', 'fr'].map(currentPack);
  const wholes = packs.map(({ words }) => vi.spyOn(words, 'accepted', 'get'));
  const reads = packs.map((pack) => vi.spyOn(pack, 'words', 'get'));
  const timesRead = (spies) => spies.flatMap(({ mock }) => mock.calls).length;
  for (const words of [
    'because, friend, people, Oliver',
    'Monday, Tuesday, April, September, November',
    "couldn't, didn't, we'll, they've",
  ])
    expect(await suggestedAt(await save(words, 'en'))).toBe(null);
  expect(timesRead(reads)).toBe(0);

  expect(await suggestedAt(await save('école, chien', 'en'))).toBe('French');
  expect([timesRead(reads) > 0, timesRead(wholes)]).toEqual([true, 0]);
});
