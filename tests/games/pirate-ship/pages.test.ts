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

test.each([
  ['classic', /one hit sinks it/, /One hit sinks a boat/],
  ['fleet', /Ships are straight/, /again to turn it/],
])('a first game of %s shows its own example and rules', async (preset, example, rules) => {
  const ann = await site.account();
  const page = await ann.get(await ann.submit('/play/pirate-ship', { preset }));
  expect(page.read('#example')).toMatch(example);
  expect(page.read('#rules')).toMatch(rules);
});
