import { PASSWORD } from '../../support/client.ts';
import { useSite } from '../../support/site.ts';

const site = useSite();
const picturesOn = async (client, path) => (await client.get(path)).$('body').attr('data-pictures');
const choose = (client, pictures, next = '/') =>
  client.submit('/settings/pictures', { pictures, next });
const logIn = (client, { email }) => client.submit('/login', { email, password: PASSWORD });

test('balloons hold on every page and device, with no word of the other picture', async () => {
  const [ann, phone] = [await site.account(), site.visitor()];
  const game = await ann.start('hangman');
  expect(await picturesOn(ann, game)).toBe('classic');
  expect(await choose(ann, 'gentle', game)).toBe(game);
  await ann.submit('/settings/preferences', { theme: 'dark', timeZone: 'UTC' });
  await ann.move(game, 'e');
  await ann.submit(`${game}/resign`);

  await logIn(phone, ann);
  for (const path of [
    '/',
    '/settings',
    '/play/hangman',
    game,
    `${game}/replay`,
    `${game}/review`,
  ]) {
    const { $ } = await phone.get(path);
    expect([path, $('body').attr('data-pictures')]).toEqual([path, 'gentle']);
    expect($('body').text()).not.toMatch(/gallows|\bhanged|noose/i);
  }
  expect((await phone.get('/profile/export.json')).body.games[0].custom).toBe(false);
});

test.each([
  ['gentle', 'classic', 'gentle'],
  ['classic', 'gentle', 'gentle'],
  ['classic', 'classic', 'classic'],
])('a %s guest who logs in to a %s account has %s pictures', async (asGuest, own, expected) => {
  const [ann, guest] = [await site.account(), site.visitor()];
  const game = await guest.start('hangman');
  await choose(guest, asGuest);
  await choose(ann, own);
  await logIn(guest, ann);
  expect(await picturesOn(guest, game)).toBe(expected);
});

test('the switch leads back only to a page of this site', async () => {
  expect(await choose(await site.account(), 'gentle', '//elsewhere.example')).toBe('/');
});
