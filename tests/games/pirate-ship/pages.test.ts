import { useSite } from '../../support/site.ts';

const site = useSite();

test('the pages offer Fleet until a player has chosen, and no preset still means Classic', async () => {
  const ann = await site.account();
  const offered = async () => [
    (await ann.get('/')).$('form[action$="/play/pirate-ship"] [name=preset]').val(),
    (await ann.get('/play/pirate-ship')).$('[name=preset]:checked').val(),
  ];
  expect(await offered()).toEqual(['fleet', 'fleet']);
  await ann.post('/play/pirate-ship', {});
  expect(await offered()).toEqual(['classic', 'classic']);
});
