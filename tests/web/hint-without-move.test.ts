import { useSite } from '../support/site.ts';

const site = useSite();

test('a hint with no move tells more at the second press, and offers nothing to play', async () => {
  const ann = await site.account();
  const list = await ann.submit('/lists', { title: 'Beasts', words: 'giraffe - tall' });
  const game = await ann.submit(`${list}/play`, { kind: 'adagrams' });
  const first = await ann.get(game);
  expect(first.read('#rules')).toContain('You have 3 tries.');
  expect(first.$('#example')).toHaveLength(0);

  await ann.submit(`${game}/hint`, { level: 'nudge' });
  expect((await ann.get(game)).read('#show-move')).toBe('Tell me more');
  await ann.submit(`${game}/hint`, { level: 'move' });
  const page = await ann.get(game);
  expect(page.read('#coach p')).toBe('Coach: The word starts with G I R.');
  expect(page.$('#play-hint, [data-hint]')).toHaveLength(0);
  expect(page.$('body').html()).not.toMatch(/giraffe/i);
});

test('a preset that is for lists alone is not among a game’s options', async () => {
  const page = await (await site.account()).get('/play/adagrams');
  const presets = page.$('[name=preset]').toArray();
  expect(presets.map(({ attribs }) => attribs.value)).toEqual(['classic', 'freestyle']);
});
