import { idOf } from './site.ts';

/** Opens a room, and gives its host, its path and its code. */
export async function openRoom(site, host = site.visitor(), fields = {}) {
  const room = await host.submit('/rooms', fields);
  return { host, room, code: (await roomRow(site, room)).code };
}

/** Joins by the code, and follows the answer as a browser would. */
export async function joinRoom(site, code, name, client = site.visitor()) {
  await client.get(await client.submit('/join', { code, name }));
  return client;
}

/** A room with a guest in it for each name. Given `start`, the host's form, a match is under way. */
export async function party(site, names = ['Ann', 'Bob'], start = null) {
  const opened = await openRoom(site);
  const players = [];
  for (const name of names) players.push(await joinRoom(site, opened.code, name));
  if (start) await opened.host.submit(`${opened.room}/start`, start);
  return { ...opened, players };
}

/** The path of the game that a player has in hand, or null. */
export async function gameIn(room, player) {
  return (await player.get(room)).headers.location ?? null;
}

export function roomRow(site, room) {
  return site.db.room.findUnique({ where: { token: idOf(room) } });
}

/** In order of arrival. */
export function playerRows(site, room) {
  return site.db.roomPlayer.findMany({ where: { token: idOf(room) }, orderBy: { place: 'asc' } });
}

/** The code of the game of Mastermind at this path, and a guess that is one digit out. */
export async function codesIn(db, game) {
  const { state } = await db.game.findUnique({ where: { id: idOf(game) } });
  const { secret } = JSON.parse(state);
  return { right: secret, wrong: secret.replace(/./, (digit) => (digit === '1' ? '2' : '1')) };
}

/** Stops the site's clock, that many seconds on. */
export function wait(site, seconds) {
  site.time = new Date(site.time ?? Date.now()).getTime() + 1000 * seconds;
}
