/** A game of Mastermind whose second guess repeats its first. */
export async function blunder(site, client, start = client.start()) {
  const game = await start;
  const guess = (await site.secretOf(game)) === '0123' ? '4567' : '0123';
  for (const turn of [0, 1]) await client.submit(`${game}/moves`, { move: guess, turn });
  await client.submit(`${game}/resign`);
  return { game, guess };
}

/** Between them, these have every form of training's. */
export async function trainingPages(site, client) {
  const review = await client.get(`${(await blunder(site, client)).game}/review`);
  return [
    review,
    await client.get('/train'),
    await client.get(await client.submit('/train/mastermind')),
  ];
}
