import type { Hint } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Row, View } from '../rules.ts';
import { Adviser, aimWith } from './adviser.ts';
import { deduction } from './deductions.ts';
import { knowledgeFrom, type Knowledge } from './knowledge.ts';
import { encode } from './space.ts';
import { digitsIn } from './symmetry.ts';

/** For when the clues prove nothing about any one digit. */
function reading({ telling }: Knowledge): Message {
  const row = telling.at(-1);
  if (!row) return msg('No digit is likelier than another yet, so only the pattern matters.');
  const { number, numbers, locations } = row;
  if (locations === numbers) {
    return msg(
      'Guess {number} shares exactly {numbers, plural, one {# digit with the code, and it is} other {# digits with the code, and they are}} in place.',
      { number, numbers },
    );
  }
  return msg(
    'Guess {number} shares exactly {numbers, plural, one {# digit} other {# digits}} with the code, with {locations, plural, =0 {none} other {#}} in place.',
    { number, numbers, locations },
  );
}

function lesson(known: Knowledge, latest: number): Message {
  const taught = deduction(known) ?? reading(known);
  const wasted = latest > (known.telling.at(-1)?.number ?? 0);
  return wasted
    ? sentences(msg('Guess {latest} told you nothing new.', { latest }), taught)
    : taught;
}

/** What kind of guess to look for. */
function advice({ known, aim, best }: Adviser, rows: readonly Row[]): Message {
  const { space, played } = known;
  const codes = known.codes.length;
  if (codes === 1) return msg('Only one code fits every clue.');
  if (aim === 'last') {
    return msg(
      'There are {codes, number} codes left, and this is your last guess: check it against every clue.',
      { codes },
    );
  }

  const digits = [...new Set(best.guess)].map(Number);
  if (played.length === 0) {
    if (digits.length === space.digits) return msg('Open with digits that are all different.');
    return msg(
      'Open with just {different, number} different digits, repeating some: that beats using {all, number}.',
      { different: digits.length, all: space.digits },
    );
  }
  if (codes === 2) return msg('There are 2 codes left, so try either.');
  if (!best.couldWin && codes <= 20) {
    return msg(
      'There are {codes, number} codes left, and the best test of them is a guess that can’t be the code itself.',
      { codes },
    );
  }
  // Every row counts here, and not only those that told something.
  const guesses = rows.map(({ guess }) => encode(guess));
  const untried = digitsIn(space, known.codes) & ~digitsIn(space, guesses);
  const fresh = digits.filter((digit) => untried & (1 << digit)).length;
  if (fresh > 0) {
    return msg(
      'There are {codes, number} codes left: bring in {fresh, plural, one {# digit} other {# digits}} that you haven’t tried.',
      { codes, fresh },
    );
  }
  if (best.couldWin) {
    return msg('There are {codes, number} codes left, and the best guess is one of them.', {
      codes,
    });
  }
  return msg(
    'There are {codes, number} codes left: move digits that you have tried, to learn where they belong.',
    { codes },
  );
}

function why({ known, aim, best }: Adviser): Message {
  const codes = known.codes.length;
  const { couldWin, groups, worst } = best;
  if (codes === 1) return msg('It is the only code that fits every clue.');
  if (aim === 'last') {
    return msg('It is one of the {codes, number} codes that fit every clue, all equally likely.', {
      codes,
    });
  }
  if (codes === 2) {
    return msg('It is one of the two codes that fit, and if it is wrong the other is right.');
  }
  if (worst === 1) {
    return couldWin
      ? msg(
          'It could be the code, and its clue will single out one of the {codes, number} codes that fit.',
          { codes },
        )
      : msg(
          'It can’t be the code, but its clue will single out one of the {codes, number} codes that fit.',
          { codes },
        );
  }
  if (aim === 'last but one') {
    return couldWin
      ? msg(
          'It could be the code, and it gives you {groups, number} chances in {codes, number} of winning by your last guess.',
          { groups, codes },
        )
      : msg(
          'It can’t be the code, but it gives you {groups, number} chances in {codes, number} of winning by your last guess.',
          { groups, codes },
        );
  }
  if (known.played.length === 0) {
    return msg(
      'It spreads the codes well: whatever its clue, at most {worst, number} of the {codes, number} codes will be left.',
      { worst, codes },
    );
  }
  return couldWin
    ? msg(
        'It could be the code, and whatever its clue, at most {worst, number} of the {codes, number} codes will be left.',
        { worst, codes },
      )
    : msg(
        'It can’t be the code, but whatever its clue, at most {worst, number} of the {codes, number} codes will be left.',
        { worst, codes },
      );
}

export function hint({ digits, attempts, rows }: View): Hint {
  const adviser = new Adviser(knowledgeFrom(digits, rows), aimWith(attempts - rows.length));
  return {
    nudge: sentences(lesson(adviser.known, rows.length), advice(adviser, rows)),
    move: adviser.best.guess,
    why: why(adviser),
  };
}
