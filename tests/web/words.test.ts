import { english } from '../../src/content/english/index.ts';
import { msg } from '../../src/engine/message.ts';
import { englishLanguage } from '../../src/web/language.ts';
import { defineTag } from '../../src/web/word-links.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const linksIn = ({ $ }, within) =>
  $(`${within} a.word`)
    .toArray()
    .map(({ attribs }) => attribs.href);

test('an accepted word has a page in any case, and nothing else has', async () => {
  const visitor = site.visitor();
  expect((await visitor.get('/words/DiArIeS?language=en')).read('.meaning')).toMatch(
    /plural of DIARY.*written record.*WordNet/,
  );
  expect((await visitor.get('/words/the')).read('.meaning')).toContain('by a language model');
  const statuses = [];
  for (const word of ['zzzz', 'constructor_', '__proto__', 'ice%20cream', 'cat?language=xx'])
    statuses.push((await visitor.get(`/words/${word}`)).status);
  expect(statuses).toEqual([404, 404, 404, 404, 400]);
});

test('an accepted word with no meaning says so, and links to Wiktionary unless it is withheld', async () => {
  const page = await site.visitor().get('/words/damn');
  expect([page.status, page.read('.meaning')]).toEqual([
    200,
    expect.stringContaining('no meaning'),
  ]);
  expect(page.$('.meaning a')).toHaveLength(0);
  const link = (await site.visitor().get('/words/annexationist')).$('.meaning a');
  expect(link.attr('href')).toBe('https://en.wiktionary.org/wiki/annexationist');
});

test('the way back keeps a draft, and never leaves the site', async () => {
  const backFrom = async (Referer) =>
    (await site.visitor().get('/words/cat', { Referer })).$('main .primary').attr('href');
  expect(await backFrom(`${site.url}/games/1?move=CA`)).toBe('/games/1?move=CA');
  for (const from of ['https://example.com/games/1', `${site.url}//example.com`, 'nonsense'])
    expect(await backFrom(from)).toBe('/');
});

test('only a word that has a page is linked, and only on a page', () => {
  const message = msg('<define>{text}</define>', { text: "DON'T <ZZZZ> GO" });
  expect(
    englishLanguage.html(
      message,
      defineTag(
        (path) => `/arcade${path}`,
        () => english,
        () => null,
      ),
    ),
  ).toBe('DON&#39;T &lt;ZZZZ&gt; <a class="word" href="/arcade/words/go">GO</a>');
  expect(englishLanguage.text(message)).toBe("DON'T <ZZZZ> GO");
});

test('a nudge links no word, and the move, its review and a challenge link the word', async () => {
  const ann = await site.account();
  const game = await ann.start('adagrams');
  await ann.submit(`${game}/hint`, { level: 'nudge' });
  expect(linksIn(await ann.get(game), '#coach')).toEqual([]);
  await ann.submit(`${game}/hint`, { level: 'move' });
  const hinted = await ann.get(game);
  const word = hinted.$('[data-hint]').attr('data-hint');
  const path = `/words/${word.toLowerCase()}`;
  expect(linksIn(hinted, '#coach')).toEqual([path]);

  await ann.move(game, word);
  while ((await ann.get(game)).$('main').attr('data-status') === 'playing')
    await ann.move(game, '-');
  expect(linksIn(await ann.get(`${game}/review?move=1`), '.verdict h2')).toEqual([path]);
  expect(linksIn(await ann.get(await ann.submit(`${game}/challenge`)), '.ranking')).toEqual([path]);
  const lastStep = async (page) =>
    (await ann.get(`${game}/${page}`)).read('#steps li:last-child strong');
  expect([await lastStep('review'), await lastStep('replay')]).toEqual(['You skipped', 'a skip']);
});

test.each([
  ['cancion', 'es', 'canción'],
  ['CANCIO\u0301N', 'es', 'canción'],
  ['strasse', 'de', 'Straße'],
  ['soeur', 'fr', 'sœur'],
  ['côte', 'fr', 'côte'],
  ['côté', 'fr', 'côté'],
])('%s in %s leads to Wiktionary’s %s', async (asked, language, spelling) => {
  const page = await site.visitor().get(`/words/${encodeURIComponent(asked)}?language=${language}`);
  expect(page.read(`h1[lang=${language}]`)).toBe(spelling);
  expect(page.$('.meaning a[target]').attr('href')).toBe(
    `https://${language}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`,
  );
});

test('another language has neither English words nor their meanings, and no link for a blocked word', async () => {
  const visitor = site.visitor();
  expect((await visitor.get('/words/diaries?language=es')).status).toBe(404);
  expect((await visitor.get('/words/pan?language=es')).$('.gloss')).toHaveLength(0);
  const blocked = await visitor.get('/words/mierda?language=es');
  expect([blocked.status, blocked.$('.meaning a').length]).toEqual([200, 0]);
});

test.each(['adagrams', 'hangman', 'wheel'])(
  'in Spanish %s, every page links to Spanish words',
  async (kind) => {
    const ann = await site.account();
    const game = await ann.start(kind, {
      language: 'es',
      ...(kind === 'wheel' && { preset: 'solo' }),
    });
    while ((await ann.get(game)).$('main').attr('data-status') === 'playing') {
      await ann.submit(`${game}/hint`, { level: 'move' });
      await ann.move(game, (await ann.get(game)).$('[data-hint]').attr('data-hint'));
    }
    const moves = (await ann.get(game)).$('main').attr('data-turn');
    const pages = [game, `${game}/review`, `${game}/replay?move=${moves}`];
    if (kind === 'adagrams') pages.push(await ann.submit(`${game}/challenge`));
    for (const path of pages) {
      const links = linksIn(await ann.get(path), 'main');
      expect(links, path).not.toEqual([]);
      expect(links.filter((link) => !link.endsWith('?language=es'))).toEqual([]);
      expect((await ann.get(links[0])).status).toBe(200);
    }
  },
);
