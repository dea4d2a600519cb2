import { msg } from '../../src/engine/message.ts';
import { loadLanguage } from '../../src/web/page-languages.ts';
import { addMember } from '../support/cards.ts';
import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';
import { blunder } from '../support/training.ts';

const site = useSite();
const speaking = (language) => site.visitor({ 'Accept-Language': language });
const languageOf = async (client, path = '/') => (await client.get(path)).$('html').attr('lang');
const pick = (client, page) => client.submit('/language', { page });
const inLanguage = (code, ...message) => loadLanguage(code).text(msg(...message));

test.each([
  ['es-MX,es;q=0.9,en;q=0.8', 'es'],
  ['de-CH', 'de'],
  ['it, fr;q=0.8, en;q=0.5', 'fr'],
  ['en-US,en;q=0.9,es;q=0.8', 'en'],
  ['ja', 'en'],
  ['*', 'en'],
  [';;;=', 'en'],
])('a browser that asks for %s gets %s', async (asked, given) => {
  expect(await languageOf(speaking(asked))).toBe(given);
});

test('a visitor’s pick outlasts a first game, and can go back to following the browser', async () => {
  const ann = speaking('fr');
  expect(await ann.submit('/language', { page: 'de', next: '/daily' })).toBe('/daily');
  expect(await languageOf(ann, await ann.start())).toBe('de');
  await pick(ann, 'auto');
  expect(await languageOf(ann)).toBe('fr');
});

test('an account’s pick follows it to another device, and is not left behind for the next person', async () => {
  const ann = await site.account();
  await pick(ann, 'es');
  const phone = speaking('de');
  await phone.submit('/login', { email: ann.email, password: PASSWORD });
  await ann.submit('/logout');
  expect([await languageOf(phone), await languageOf(ann)]).toEqual(['es', 'en']);
});

test('a guest’s pick goes to an account that has made none', async () => {
  const [ann, guest] = [await site.account(), site.visitor()];
  await guest.start();
  await pick(guest, 'fr');
  await guest.submit('/login', { email: ann.email, password: PASSWORD });
  expect(await languageOf(ann)).toBe('fr');
});

test('someone who has tried Spanish words is told of them, and has a way back', async () => {
  const [ann, bob] = [await site.account(), site.visitor()];
  expect((await ann.get('/')).$('[name="words"]')).toHaveLength(0);
  const game = await ann.start('adagrams', { language: 'es', offered: 'en' });
  await ann.submit(`${game}/resign`);
  const invitation = await bob.get(await ann.submit(`${game}/challenge`));
  expect(invitation.read('main')).toContain('The words are in Spanish.');

  expect((await ann.get('/')).read('[name="words"]')).toBe('Go back to words in English');
  await ann.submit('/language', { words: 'auto' });

  expect((await ann.get('/')).$('.box [name="language"][value="es"]')).toHaveLength(0);
});

test('an unknown language is refused, in a form or a cookie, and the way back stays on the site', async () => {
  const ann = speaking('es');
  expect((await ann.post('/language', { page: '../en' })).status).toBe(422);
  expect((await ann.get('/', { Cookie: 'language=../en' })).$('html').attr('lang')).toBe('es');
  expect(await ann.submit('/language', { page: 'de', next: '//elsewhere.example' })).toBe('/');
});

test('a review that was stored in one language is read in another', async () => {
  const ann = await site.account();
  const { game } = await blunder(site, ann);
  const english = (await ann.get(`${game}/review`)).read('.lesson');
  await pick(ann, 'es');
  const spanish = (await ann.get(`${game}/review`)).read('.lesson');
  expect(spanish).not.toBe(english);
  expect(spanish).toBe(
    inLanguage('es', 'You had already tried this, as guess {repeats}.', { repeats: 1 }),
  );
});

test('moves and exported games are the same in every language', async () => {
  const ann = await site.account();
  const game = await ann.start('pirate-ship', { preset: 'fleet' });
  const exports = async () => [
    JSON.parse((await ann.get('/profile/export.json')).text).games,
    (await ann.get('/profile/export.csv')).text,
  ];
  await pick(ann, 'de');
  for (const move of ['Galleon A1 down', 'random', 'B3'])
    expect((await ann.move(game, move)).status).toBe(303);
  const inGerman = await exports();
  await pick(ann, 'en');
  expect(inGerman).toEqual(await exports());
});

test('login cards and shared results are in the page’s language', async () => {
  const ada = await site.admin();
  await pick(ada, 'es');
  const card = await ada.get((await addMember(ada)).sheet);
  expect(card.read('.login-card')).toContain(
    inLanguage('es', 'Scan the square, or go to this address and type the code.'),
  );
  const daily = await ada.submit('/daily/pirate-ship');
  await ada.submit(`${daily}/resign`);
  expect((await ada.get(daily)).read('textarea')).toContain(inLanguage('es', 'Pirate Ship'));
});

test('numbers, dates and lists are written as each language does', () => {
  const [es, de, fr] = ['es', 'de', 'fr'].map(loadLanguage);
  expect([de.figure(12345.6), fr.figure(12345.6)]).toEqual(['12.345,6', '12\u202f345,6']);
  expect(de.text(msg('{day, date, medium}', { day: Date.parse('2030-03-14') }))).toBe(
    '14. März 2030',
  );
  expect(es.text(msg('{names}', { names: ['Ana', 'Luis', msg('<b>Isabel</b>')] }))).toMatch(
    /^Ana, Luis e /,
  );
});

test('a move whose notation is an English command is worded, in a hint and in a replay', async () => {
  const ann = site.visitor({ 'Accept-Language': 'de' });
  const game = await ann.start('wheel', { preset: 'solo' });
  await ann.submit(`${game}/hint`, { level: 'move' });
  expect((await ann.get(game)).read('#play-hint')).toBe('„Drehen“ wählen');
  await ann.move(game, 'spin');
  await ann.submit(`${game}/resign`);
  expect((await ann.get(`${game}/replay`)).read('#steps li:first-child')).toContain('Drehen');
});
