import { useSite } from '../support/site.ts';

const site = useSite({ BASE_URL: 'http://parlour.example' });

test('a personal best has to beat an earlier score', async () => {
  const ann = await site.account();
  const bests = [];
  for (const guesses of [5, 5, 4]) {
    const game = await site.crack(ann, await ann.start(), guesses);
    bests.push((await ann.get(game)).read('.best'));
  }
  expect(bests).toEqual(['', '', '★ New personal best!']);
});

test('an ending follows the board, with two actions and the rest folded away', async () => {
  const ann = await site.account();
  const { $, readAll } = await ann.get(await site.crack(ann, await ann.start()));
  expect($('#play + #ending')).toHaveLength(1);
  expect(readAll('#ending .button:not(#more *)')).toEqual(['Play again', 'Review']);
  expect(readAll('#more:not([open]) .button')).toEqual(
    expect.arrayContaining(['Challenge a friend', 'Replay']),
  );
});

test('the example and the open rules last until a first move in that game', async () => {
  const ann = await site.account();
  const unfolded = async (game) => (await ann.get(game)).$('#example[open], #rules[open]').length;
  const first = await ann.start();
  expect(await unfolded(first)).toBe(2);
  await ann.move(first, '0123');
  const games = [first, await ann.start(), await ann.start('hangman')];
  expect(await Promise.all(games.map(unfolded))).toEqual([0, 0, 2]);
});

test('any link has a title and a picture for a chat app, and a game’s says nothing of it', async () => {
  const game = await (await site.account()).start();
  const titles = [];
  for (const path of ['/play/hangman', '/daily/archive', game]) {
    const { $ } = await site.visitor().get(path);
    const image = new URL($('[property="og:image"]').attr('content'));
    expect([image.origin, (await site.visitor().get(image.pathname)).type]).toEqual([
      'http://parlour.example',
      'image/png',
    ]);
    titles.push($('[property="og:title"]').attr('content'));
  }
  expect(titles).toEqual([
    'Evil Hangman · Parlour',
    'The archive · Parlour',
    'Parlour: classic games, with a coach',
  ]);
});
