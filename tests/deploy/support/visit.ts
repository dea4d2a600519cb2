import assert from 'node:assert/strict';
import { Client } from '../../support/client.ts';

/** Uses every part that is shipped: bcrypt, the database, views, assets, word lists and the coach. */
export async function signUpAndPlay(url) {
  const ann = await new Client(url).signUp();
  await ann.start('hangman');
  const game = await ann.start('mastermind');
  await ann.submit(`${await ann.start('wheel')}/hint`, { level: 'move' });

  let page = await ann.get(game);
  while (page.result === 'playing') {
    await ann.submit(`${game}/moves`, { move: '0123', turn: page.turn });
    page = await ann.get(game);
  }
  assert.match(page.result, /^(won|lost)$/);
  assert.equal((await ann.get(page.$('link[rel=stylesheet]').attr('href'))).status, 200);
  assert.ok((await ann.get('/profile')).text.includes(game));
  return { cookie: ann.cookie, game, result: page.result };
}

/** The same login sees the same finished game. */
export async function comeBack(url, { cookie, game, result }) {
  assert.equal((await new Client(url).get(game, { Cookie: cookie })).result, result);
}

/** A server's JSON log. */
export function logOf(server) {
  const lines = server.output().split('\n').slice(0, -1);
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
}
