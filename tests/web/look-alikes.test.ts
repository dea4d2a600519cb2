import { useSite } from '../support/site.ts';
import { gather } from '../support/tables.ts';

const site = useSite();
// The second begins with a Cyrillic letter.
const NAMES = ['Mark', 'Мark', 'mark', 'Mark 1'];
const looks = (names) => new Set(names.map((name) => name.toLowerCase().replace('м', 'm'))).size;

test('players who look alike are told apart on a board, in a challenge, in a lobby and at its table', async () => {
  const marks = [];
  for (const name of NAMES) marks.push(await site.account({ name }));
  const [first] = marks;
  let link;
  for (const mark of marks) {
    const game = await site.crack(mark, await mark.submit('/daily/mastermind'));
    link ??= await mark.submit(`${game}/challenge`);
    await mark.submit(link);
  }
  const table = await gather(marks, 'adagrams');
  const lists = [];
  for (const path of ['/leaderboards', link, table])
    lists.push((await first.get(path)).readAll('main bdi'));
  const { seats } = await site.peek(await first.submit(`${table}/start`));

  expect(lists.map(looks)).toEqual([4, 4, 4]);
  expect(seats.map(({ name }) => name)).toEqual(lists[2]);
});
