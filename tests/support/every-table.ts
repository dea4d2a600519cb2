// A site with a row in every table, and ways to read it that list no table by name.
import { readFileSync } from 'node:fs';
import { enrol, playThrough, setWords } from './assignments.ts';
import { turnOnSecondStep } from './authenticator.ts';
import { clubWith, invitationTo, releaseLink } from './clubs.ts';
import { playOut } from './play.ts';
import { codesIn, gameIn, joinRoom, openRoom } from './rooms.ts';
import { idOf } from './site.ts';
import { gather, sitDown } from './tables.ts';
import { blunder } from './training.ts';

export const MODELS = readFileSync('prisma/schema.prisma', 'utf8').match(/(?<=^model )\w+/gm);

/** By model: its rows, in an order that depends only on what they hold. */
export async function readEveryTable(db) {
  const tables = {};
  for (const model of MODELS) {
    const rows = await db[model[0].toLowerCase() + model.slice(1)].findMany();
    tables[model] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  }
  return tables;
}

/** By `Model.column`: how many rows have any of these texts anywhere in it. */
export async function tracesOf(db, ...texts) {
  const traces = {};
  for (const [model, rows] of Object.entries(await readEveryTable(db)))
    for (const [column, value] of rows.flatMap(Object.entries))
      if (texts.some((text) => String(value).toLowerCase().includes(text.toLowerCase())))
        traces[`${model}.${column}`] = (traces[`${model}.${column}`] ?? 0) + 1;
  return traces;
}

async function playAlone(site, player) {
  for (const timeZone of ['America/Lima', 'Asia/Tokyo'])
    await player.submit('/settings/preferences', { theme: 'dark', timeZone, listed: 'on' });
  await player.get(await site.crack(player, await player.submit('/daily/mastermind')));
  await site.coach.results.settled();
  await player.submit(`${await player.submit('/train/mastermind')}/resign`);
  await player.get(`${(await blunder(site, player)).game}/review`);
  await player.submit('/train/hangman');
}

async function playWith(site, player, friend) {
  for (const [one, other] of [
    [player, friend],
    [friend, player],
  ]) {
    const challenge = await one.submit(`${await site.crack(one, await one.start())}/challenge`);
    await site.crack(other, await other.submit(challenge));
    const user = await site.idOf(other);
    await one.submit('/report', { user, among: user });
  }
  await gather([player, friend], 'adagrams');
  await sitDown([player, friend], 'wheel');
  await playOut(site, [friend, player], (await sitDown([friend, player], 'adagrams')).game);
  const list = await friend.submit('/lists', { title: 'Birds', words: 'wren\nrobin' });
  await player.submit(`${await player.submit(`${list}/play`, { kind: 'hangman' })}/resign`);
  await player.submit(`${list}/play`, { kind: 'hangman' });
}

/** They have won a round in a friend's room, and are the setter in their own. */
async function playInRooms(site, player, name, friend) {
  for (const [host, format] of [
    [friend, 'race'],
    [player, 'setter'],
  ]) {
    const { room, code } = await openRoom(site, host);
    await joinRoom(site, code, name, player);
    await joinRoom(site, code, 'Flo');
    await host.submit(`${room}/start`, { format, kind: 'mastermind' });
    if (format === 'setter') continue;
    const game = await gameIn(room, player);
    await player.move(game, (await codesIn(site.db, game)).right);
    await host.submit(`${room}/skip`);
  }
}

/** Does all that a guest can. Stops the site's clock, so that no room moves on. */
async function playEverything(site, player, name) {
  site.time ??= Date.now();
  const friend = await site.account({ name: 'Fred' });
  await playAlone(site, player);
  await playWith(site, player, friend);
  await playInRooms(site, player, name, friend);
  return Object.assign(player, { id: await site.idOf(player), name, friend });
}

export async function busyGuest(site, name) {
  const guest = site.visitor();
  await guest.start();
  await guest.submit('/settings/name', { name });
  return playEverything(site, guest, name);
}

/** They miss a word of an assignment, which is then set again for them. */
async function missWord(site, leader, club, member) {
  const assignment = await setWords(leader, club, 'otter\nbadger');
  await playThrough(site, member, assignment, { otter: '!' });
  await member.submit(`${await leader.submit(`${assignment}/again`)}/play`);
  return assignment;
}

/** A private member of the leader's new club, with a card, a release link and a missed word. */
export async function busyMember(site, leader, name) {
  const { path: club, members } = await clubWith(site, leader, [name]);
  const [{ id }] = members;
  const member = await site.loggedInAs(id);
  await releaseLink(leader, club, { id });
  await playAlone(site, member);
  const assignment = await missWord(site, leader, club, member);
  return Object.assign(member, { id, name, club, assignment });
}

/** An account with one of everything, on a site that then has a row in every table. */
export async function busyAccount(site, name) {
  const player = await playEverything(site, await site.account({ name }), name);
  const { id, friend } = player;
  const list = await player.submit('/lists', { title: 'Trees', words: 'oak - has acorns\nelm' });
  await friend.submit(`${list}/play`, { kind: 'hangman' });

  const own = await clubWith(site, player, [], 'Larks');
  await playThrough(
    site,
    await enrol(site, own.path, 'Pip'),
    await setWords(player, own.path, 'ash'),
  );
  const { club } = await busyMember(site, friend, 'Mo');
  await player.submit(await invitationTo(friend, club));
  await missWord(site, friend, club, player);

  const admin = await site.admin();
  await admin.submit('/admin/invitations', { note: 'Gran', uses: 1, days: 7 });
  for (const form of ['promote', 'hide', 'unhide'])
    await admin.submit(`/admin/users/${id}/${form}`);
  await player.submit('/admin/members', { name: 'Gran' });
  await turnOnSecondStep(site, player);
  await site.resetLink(player.email);
  // The first needs a provider, and the second a site with no admin.
  await site.db.identity.create({
    data: { issuer: 'https://id.example', subject: idOf(list), userId: id, label: name },
  });
  await site.db.adminLink.create({ data: { tokenHash: 'lapsed', expiresAt: site.core.now() } });
  return Object.assign(player, { list });
}
