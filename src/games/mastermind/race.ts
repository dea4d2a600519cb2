import { msg, type Message } from '../../engine/message.ts';
import { shortOfWin, type Race } from '../../engine/party.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { foldDigits, tidy } from '../../engine/text.ts';
import { spaced } from './clue.ts';
import { fitting } from './coach/knowledge.ts';
import { encode, spaceOf } from './coach/space.ts';
import { parseGuess } from './notation.ts';
import { playedRows } from './present.ts';
import type { Config, Mastermind, View } from './rules.ts';

const ATTEMPTS = 10;
/** How many digits a setter’s code may have. */
const FEWEST = 3;
const MOST = 5;

/**
 * How far the clues have narrowed the codes. Guesses at random narrow them almost as fast as good
 * ones, so a guess that earlier clues had ruled out earns half.
 */
function progress({ digits, rows, end }: View): number {
  if (end?.how === 'cracked') return 1;
  const space = spaceOf(digits);
  let codes = space.all;
  let learnt = 0;
  for (const row of rows) {
    const left = fitting(space, codes, row);
    const credit = codes.includes(encode(row.guess)) ? 1 : 0.5;
    learnt += credit * Math.log(codes.length / left.length);
    codes = left;
  }
  return shortOfWin(learnt / Math.log(space.all.length));
}

function summaryOf({ rows, end }: View): Message {
  const guesses = rows.length;
  return end?.how === 'cracked'
    ? msg('Cracked in {guesses, plural, one {# guess} other {# guesses}}', { guesses })
    : msg(
        '{guesses, plural, =0 {No guesses} one {Not cracked in # guess} other {Not cracked in # guesses}}',
        { guesses },
      );
}

function readSecret(text: string): Result<Config> {
  const wanted = msg('Enter a code of {fewest, number} to {most, number} digits.', {
    fewest: FEWEST,
    most: MOST,
  });
  if (tidy(text) === '') return refuse(wanted);
  const code = parseGuess(foldDigits(text));
  if (!code.ok) return code;
  const digits = code.value.length;
  if (digits < FEWEST || digits > MOST) return refuse(wanted);
  return ok({ digits, attempts: ATTEMPTS, secret: code.value });
}

export const race: Race<Mastermind> = {
  preset: 'party',
  configFor: (seconds) => ({ digits: seconds < 120 ? 3 : 4, attempts: ATTEMPTS }),
  progress,
  answer({ end }) {
    const code = end?.secret ?? '';
    return { code, spoken: spaced(code) };
  },
  recap: (view) => ({ summary: summaryOf(view), rows: playedRows(view.rows) }),
  secret: {
    label: msg('Your secret code'),
    hint: msg('{fewest, number} to {most, number} digits, each from 0 to 7. Digits may repeat.', {
      fewest: FEWEST,
      most: MOST,
    }),
    read: readSecret,
  },
};
