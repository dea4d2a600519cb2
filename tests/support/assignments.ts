import { vouchFor } from '../../src/core/identity/admission.ts';
import { createUser } from '../../src/core/identity/logins.ts';
import { idOf } from './site.ts';

/** A private member, made by way of no form, which would hash a card for each. */
export async function enrol(site, club, name) {
  const newcomer = { admission: vouchFor('member'), details: { name }, timeZone: null };
  const id = await site.core.transaction((tx) => createUser(site.core, tx, newcomer));
  await site.db.user.update({ where: { id }, data: { homeClubId: idOf(club) } });
  await site.db.clubMember.create({
    data: { clubId: idOf(club), userId: id, joinedAt: new Date() },
  });
  return Object.assign(await site.loggedInAs(id), { id });
}

/** Makes a list, and returns the path of the assignment that sets it. */
export async function setWords(leader, club, words, fields = {}) {
  const list = idOf(await leader.submit('/lists', { title: 'Λ', words }));
  return leader.submit(`${club}/assignments`, { list, kind: 'hangman', ...fields });
}

export async function wordOf(site, game) {
  const { puzzle } = await site.peek(game);
  return JSON.parse((await site.db.task.findFirst({ where: { puzzleId: puzzle.id } })).entry).text;
}

/** Plays all of an assignment in Hangman. `misses` are letters by word, and "!" resigns. */
export async function playThrough(site, member, assignment, misses = {}) {
  const played = [];
  for (;;) {
    const game = await member.submit(`${assignment}/play`);
    if (game === assignment) return played;
    const word = await wordOf(site, game);
    for (const [turn, move] of [...(misses[word] ?? ''), ...new Set(word)].entries())
      await member.post(`${game}/${move === '!' ? 'resign' : 'moves'}`, { move, turn });
    played.push({ game, word });
  }
}

/** Pages that between them show every form and state. No word on them has two Latin letters. */
export async function assignmentPages(site, leader) {
  const club = await leader.submit('/clubs', { name: 'Λ' });
  const member = await enrol(site, club, 'Βίκυ');
  const words = await setWords(leader, club, 'x - λ\ny z', { due: '2020-01-01' });
  const games = await leader.submit(`${club}/assignments`, { kind: 'mastermind', games: 1 });
  const pages = [await leader.post(`${club}/assignments`, { kind: 'mastermind', games: 0 })];
  for (const path of [words, games]) {
    const game = await member.submit(`${path}/play`);
    await member.submit(`${game}/resign`);
    const report = await leader.get(path);
    pages.push(report, await leader.get(report.$('#grid a').attr('href')));
    pages.push(await member.get(path), await member.get(game));
  }
  const again = await leader.submit(`${words}/again`);
  for (const path of [`${club}/assignments/new`, `${words}?words=hidden`, `${again}/change`])
    pages.push(await leader.get(path));
  return [...pages, await member.get('/')];
}
