import type { Books } from '../../../content/books.ts';
import type { Hint } from '../../../engine/coach.ts';
import { count, figure } from '../../../engine/text.ts';
import type { View } from '../rules.ts';
import { Adviser, aimWith } from './adviser.ts';
import { deduction } from './deductions.ts';
import { knowledgeFrom, type Knowledge } from './knowledge.ts';
import { digitsIn } from './symmetry.ts';

/** For when the clues prove nothing about any one digit. */
function reading({ telling }: Knowledge): string {
  const row = telling.at(-1);
  if (!row) return 'No digit is likelier than another yet, so only the pattern matters.';
  const { number, numbers, locations } = row;
  const shared = `Guess ${number} shares exactly ${count(numbers, 'digit')} with the code`;
  if (locations === numbers)
    return `${shared}, and ${numbers === 1 ? 'it is' : 'they are'} in place.`;
  return `${shared}, with ${locations || 'none'} in place.`;
}

function lesson(known: Knowledge, rows: number): string {
  const taught = deduction(known) ?? reading(known);
  const wasted = rows > (known.telling.at(-1)?.number ?? 0);
  return wasted ? `Guess ${rows} told you nothing new. ${taught}` : taught;
}

/** What kind of guess to look for. */
function advice({ known, aim, best }: Adviser): string {
  const { space, codes, played } = known;
  if (codes.length === 1) return 'Only one code fits every clue.';
  const field = `There are ${figure(codes.length)} codes left`;
  if (aim === 'last') return `${field}, and this is your last guess: check it against every clue.`;

  const digits = [...new Set(best.guess)].map(Number);
  if (played.length === 0) {
    return digits.length === space.digits
      ? 'Open with digits that are all different.'
      : `Open with just ${digits.length} different digits, repeating some: that beats using ${space.digits}.`;
  }
  if (codes.length === 2) return `${field}, so try either.`;
  if (!best.couldWin && codes.length <= 20) {
    return `${field}, and the best test of them is a guess that can’t be the code itself.`;
  }
  const untried = digitsIn(space, codes) & ~digitsIn(space, played);
  const fresh = digits.filter((digit) => untried & (1 << digit)).length;
  if (fresh > 0) return `${field}: bring in ${count(fresh, 'digit')} that you haven’t tried.`;
  return best.couldWin
    ? `${field}, and the best guess is one of them.`
    : `${field}: move digits that you have tried, to learn where they belong.`;
}

function why({ known, aim, best }: Adviser): string {
  const size = known.codes.length;
  const codes = `${figure(size)} codes`;
  if (size === 1) return 'It is the only code that fits every clue.';
  if (aim === 'last') return `It is one of the ${codes} that fit every clue, all equally likely.`;
  if (size === 2)
    return 'It is one of the two codes that fit, and if it is wrong the other is right.';

  const start = best.couldWin ? 'It could be the code, and' : 'It can’t be the code, but';
  if (best.worst === 1) return `${start} its clue will single out one of the ${codes} that fit.`;
  if (aim === 'last but one') {
    return `${start} it gives you ${best.groups} chances in ${figure(size)} of winning by your last guess.`;
  }
  const cut = `whatever its clue, at most ${figure(best.worst)} of the ${codes} will be left`;
  return known.played.length === 0 ? `It spreads the codes well: ${cut}.` : `${start} ${cut}.`;
}

export function adviserFor({ digits, attempts, rows }: View, books: Books): Adviser {
  return new Adviser(knowledgeFrom(digits, rows), aimWith(attempts - rows.length), books);
}

export function hint(view: View, books: Books): Hint {
  const adviser = adviserFor(view, books);
  return {
    nudge: `${lesson(adviser.known, view.rows.length)} ${advice(adviser)}`,
    move: adviser.best.guess,
    why: why(adviser),
  };
}
