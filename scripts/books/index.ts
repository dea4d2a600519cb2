// Searches for a better Mastermind book, and saves each gain as it is found, so it can be stopped
// at any time and run again with more entrants.
import { encode, spaceOf } from '../../src/games/mastermind/coach/space.ts';
import { load, planWith, save } from './plan.ts';
import { KnockOut } from './search.ts';

const [opening = '', entrants = '', finalists = '1'] = process.argv.slice(2);
if (!/^[0-7]{3,5}$/.test(opening) || ![entrants, finalists].every((n) => /^[1-9]\d*$/.test(n))) {
  console.error('Usage: npm run books -- OPENING ENTRANTS [FINALISTS], such as 0123 128 3');
  process.exit(1);
}

const space = spaceOf(opening.length);
const start = { codes: space.all, played: [] };
const guess = encode(opening);
let book = load(space);

const plan = planWith(space, start, guess, (position, clue) => {
  const known = book?.guess === guess ? book.next[clue] : null;
  // A new search for each first clue keeps its memory small.
  const found = new KnockOut(space, Number(entrants), Number(finalists)).improve(
    position,
    known ?? null,
  );
  console.log(`${position.codes.length} codes: ${known?.total ?? 'new'} → ${found.total}`);
  if (book && known && found.total < known.total) {
    const total = book.total - known.total + found.total;
    book = { guess, total, next: book.next.with(clue, found) };
    save(space, book);
  }
  return found;
});
if (!book || plan.total < book.total) save(space, (book = plan));

const seconds = Math.round(process.cpuUsage().user / 1e6);
console.log(`${opening} totals ${plan.total}, in ${seconds} s. The book totals ${book.total}.`);
