// What a fixture holds besides ordinary games: lists, a club, a room and training, each half done.
import { setWords, wordOf } from '../support/assignments.ts';
import { clubWith, withCard } from '../support/clubs.ts';
import { codesIn, gameIn, party, wait } from '../support/rooms.ts';
import { blunder } from '../support/training.ts';

/** One of two words is given up, and the other is in hand. */
async function listInHand(site, teacher) {
  const reader = site.visitor();
  const list = await teacher.submit('/lists', { title: 'Birds', words: 'wren - tiny\nheron' });
  const next = () => reader.submit(`${list}/play`, { kind: 'hangman' });
  await reader.submit(`${await next()}/resign`);
  const game = await next();
  await reader.move(game, 'e');
  return [{ reader }, { list, game }];
}

/** Of three words, one is solved and one has had a miss. */
async function assignmentInHand(site, teacher) {
  const { path: club, members } = await clubWith(site, teacher, ['Pip']);
  const member = await withCard(site, members[0]);
  const assignment = await setWords(teacher, club, 'otter\nbadger\nstoat');
  const first = await member.submit(`${assignment}/play`);
  for (const letter of new Set(await wordOf(site, first))) await member.move(first, letter);
  const game = await member.submit(`${assignment}/play`);
  await member.move(game, 'z');
  return [{ member }, { club, card: members[0].code, assignment, game }];
}

/** In the first of two rounds, one racer has won and the other has had a guess. */
async function roomInHand(site) {
  const race = { kind: 'mastermind', rounds: 2, seconds: 300 };
  const { host, room, code, players } = await party(site, ['Win', 'Rae'], race);
  const [won, game] = await Promise.all(players.map((player) => gameIn(room, player)));
  const { right, wrong } = await codesIn(site.db, game);
  await players[0].move(won, right);
  await players[1].move(game, wrong);
  return [
    { host, racer: players[1] },
    { room, code, game, right },
  ];
}

/** A rating, an open drill, a mistake that is due, and the newest game in the coach's queue. */
async function trainingInHand(site) {
  const learner = await site.account({ name: 'Lea' });
  await learner.submit(`${await learner.submit('/train/mastermind')}/resign`);
  const drill = await learner.submit('/train/hangman');
  await learner.get(`${(await blunder(site, learner)).game}/review`);
  wait(site, 1);
  return [{ learner }, { drill, queued: (await blunder(site, learner)).game }];
}

/** Returns its people, each with their cookie and export, and the addresses of what they were doing. */
export async function leaveUnderWay(site) {
  const teacher = await site.account({ name: 'Tess' });
  const lola = await site.account({ name: 'Lola' });
  await lola.submit('/language', { page: 'es' });
  await lola.start('hangman', { language: 'fr', offered: 'es' });
  // The room's clock stops with the site's.
  wait(site, 0);
  const parts = {
    list: await listInHand(site, teacher),
    assignment: await assignmentInHand(site, teacher),
    room: await roomInHand(site),
    training: await trainingInHand(site),
  };

  const [clients, underWay] = [{ teacher, lola }, { people: {} }];
  for (const [name, [people, facts]] of Object.entries(parts)) {
    Object.assign(clients, people);
    underWay[name] = facts;
  }
  for (const [name, client] of Object.entries(clients)) {
    const { body: exported } = await client.get('/profile/export.json');
    underWay.people[name] = { cookie: client.cookie, exported };
  }
  return underWay;
}
