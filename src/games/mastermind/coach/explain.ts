import { tenths } from '../../../engine/arithmetic.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import type { Judgement } from './judgement.ts';
import { digitsIn } from './symmetry.ts';

/** The number of the first row whose clue the guess contradicts. One that can't win has such a row. */
function contradicted({ contradictions }: Judgement): number {
  return at(contradictions, 0).row.number;
}

/** "3.4 codes", but "187 codes": tenths matter only among few. */
export function averageOf(codes: number): number {
  return codes < 20 ? tenths(codes) : Math.round(codes);
}

/** For a guess that could not be the code, and was worth playing all the same. */
function praiseTest(judgement: Judgement): Message {
  const { adviser, played, grade } = judgement;
  const codes = adviser.known.codes.length;
  const row = contradicted(judgement);
  if (played.worst === 1) {
    return msg(
      'It contradicted the clue from guess {row}, so it couldn’t win, but it was {grade, select, best {a fine test} other {a useful test}}: its clue was sure to single out one of the {codes, number} codes.',
      { row, grade, codes },
    );
  }
  return msg(
    'It contradicted the clue from guess {row}, so it couldn’t win, but it was {grade, select, best {a fine test} other {a useful test}}: it was sure to leave at most {worst, number} of the {codes, number} codes.',
    { row, grade, worst: played.worst, codes },
  );
}

function praise(judgement: Judgement): Message {
  const { adviser, played, grade } = judgement;
  const codes = adviser.known.codes.length;
  if (codes === 1) return msg('Only one code fitted every clue, and you found it.');
  if (adviser.aim === 'last') {
    return msg('It fitted every clue, which is all that a last guess can do.');
  }
  if (codes === 2) {
    return msg('Two codes fitted every clue, and nothing could tell you which to try.');
  }
  if (!played.couldWin) return praiseTest(judgement);

  const opening = adviser.known.played.length === 0;
  if (grade !== 'best') {
    const merit = opening
      ? msg('It is a sound opening, though not the best.')
      : msg('It fitted every clue, though it wasn’t the best guess.');
    return sentences(merit, comparison(judgement));
  }
  const { worst } = played;
  if (opening) {
    return msg(
      'No better opening is known: it was sure to leave at most {worst, number} of the {codes, number} codes.',
      { worst, codes },
    );
  }
  if (worst === 1) {
    return msg(
      'It fitted every clue, and its clue was sure to single out one of the {codes, number} codes.',
      { codes },
    );
  }
  return msg(
    'It fitted every clue, and it was sure to leave at most {worst, number} of the {codes, number} codes.',
    { worst, codes },
  );
}

/** How the coach's guess does better, by the plainest measure that shows it. */
function comparison({ adviser: { best, aim, known }, played }: Judgement): Message {
  const { guess, groups } = best;
  if (aim === 'last but one' && played.groups < groups) {
    return msg(
      'Playing {guess} would have given you {groups, number} chances in {codes, number} of winning in time, not {yours, number}.',
      { guess, groups, codes: known.codes.length, yours: played.groups },
    );
  }
  if (best.worst === 1 && played.worst > 1) {
    return msg(
      'Playing {guess} was sure to single out one code, where yours could leave {yours, number}.',
      { guess, yours: played.worst },
    );
  }
  const missedWin =
    best.couldWin && !played.couldWin
      ? msg('Playing {guess} could have won at once.', { guess })
      : null;
  if (missedWin && played.worst === 1) return missedWin;

  const [average, yours] = [averageOf(best.average), averageOf(played.average)];
  if (average < yours) {
    return msg(
      'Playing {guess} would leave {average, plural, one {# code} other {# codes}} on average, to your {yours, number}.',
      { guess, average, yours },
    );
  }
  if (groups > played.groups) {
    return msg(
      'Playing {guess} could earn {groups, number} different clues, to your {yours, number}.',
      { guess, groups, yours: played.groups },
    );
  }
  return missedWin ?? msg('Playing {guess} leaves codes that are easier to tell apart.', { guess });
}

/** Digits of the guess that were already ruled out, unless the coach's guess uses as many. */
export function wasted({ adviser: { known, best }, played }: Judgement): string[] {
  const alive = digitsIn(known.space, known.codes);
  const dead = (guess: string): string[] => [...guess].filter((d) => !(alive & (1 << Number(d))));
  const digits = dead(played.guess);
  return digits.length > dead(best.guess).length ? [...new Set(digits)].sort() : [];
}

/** What held back a guess that still told something. */
function weakness(judgement: Judgement): Message {
  const { adviser, played } = judgement;
  const { known, best } = adviser;
  const digits = wasted(judgement);
  if (digits.length > 0) return msg('The clues had already ruled out {digits}.', { digits });
  if (!played.couldWin && best.couldWin) {
    return msg('It contradicted the clue from guess {row}.', { row: contradicted(judgement) });
  }
  const variety = new Set(played.guess).size;
  if (known.played.length === 0 && variety < new Set(best.guess).size) {
    return msg('It tried only {variety, plural, one {# digit} other {# digits}}.', { variety });
  }
  return played.couldWin
    ? msg('It fitted every clue, but there was a better guess.')
    : msg('It was a weak test.');
}

function fault(judgement: Judgement): Message {
  const { adviser, played, repeats } = judgement;
  const { known, aim, best } = adviser;
  if (repeats) {
    return msg('You had played this as guess {repeats}, so it could tell you nothing new.', {
      repeats,
    });
  }
  if (known.codes.length === 1) {
    return msg('It contradicted the clue from guess {row}, when only {code} fitted them all.', {
      row: contradicted(judgement),
      code: best.guess,
    });
  }
  if (aim === 'last') {
    return msg(
      'It contradicted the clue from guess {row}, so it couldn’t win, and it was your last guess.',
      { row: contradicted(judgement) },
    );
  }
  if (played.groups === 1) {
    return msg(
      'Every code that still fitted would give it the same clue, so it could tell you nothing.',
    );
  }
  return sentences(weakness(judgement), comparison(judgement));
}

/** Why a guess got its grade. Contradicting a clue is no fault in itself. */
export function explain(judgement: Judgement): Message {
  return ['best', 'good'].includes(judgement.grade) ? praise(judgement) : fault(judgement);
}
