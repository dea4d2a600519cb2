import { readFileSync } from 'node:fs';
import { enrol, setWords } from '../support/assignments.ts';
import { postgresUrl } from '../support/database.ts';
import { useSite } from '../support/site.ts';

const site = useSite();

test('games that were stored on a list’s letters get that list’s language, and go on', async () => {
  const leader = await site.account();
  const club = await leader.submit('/clubs', { name: 'Owls' });
  const member = await enrol(site, club, 'Bo');
  const list = await leader.submit('/lists', { words: 'añejo', language: 'es' });
  const assignment = await leader.submit(`${club}/assignments`, {
    list: list.split('/').at(-1),
    kind: 'hangman',
  });
  const game = await member.submit(`${assignment}/play`);
  await member.submit(`${await setWords(leader, club, 'owl')}/play`);
  // As they were stored, with the new columns just added.
  await site.db.puzzle.updateMany({
    where: { pack: 'es' },
    data: { pack: 'letters:es:', edition: 1 },
  });
  for (const table of [site.db.seat, site.db.assignment])
    await table.updateMany({ data: { language: 'en' } });

  const provider = postgresUrl ? 'postgresql' : 'sqlite';
  const file = `prisma/migrations/${provider}/20261231014500_languages/migration.sql`;
  for (const statement of readFileSync(file, 'utf8').match(/^UPDATE [^;]+/gm))
    await site.db.$executeRawUnsafe(statement);

  for (const table of [site.db.seat, site.db.assignment])
    expect((await table.findMany()).map(({ language }) => language).sort()).toEqual(['en', 'es']);
  for (const letter of 'añejo') await member.move(game, letter);
  expect((await member.get(game)).result).toBe('won');
});
