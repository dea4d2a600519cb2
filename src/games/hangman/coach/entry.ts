// The coach of a game on an entry. It names no word, since any might be another of the list's answers.
import { sum } from '../../../engine/arithmetic.ts';
import type { Grade, Hint, Review, Turn, Verdict } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import { at } from '../../../engine/result.ts';
import type { Hangman, View } from '../rules.ts';
import { guessedIn, missesIn } from '../state.ts';
import type { Detail } from './detail.ts';
import { entryOdds, type LetterOdds } from './entry-odds.ts';
import { CREDIT } from './judge.ts';
import { named, namedFirst } from './wording.ts';

/** A miss is sensible if it had at least this share of the likeliest letter's chance. */
const SENSIBLE = 0.5;

const NO_DETAIL: Pick<Detail, 'families' | 'samples' | 'letters'> = {
  families: [],
  samples: [],
  letters: [],
};

function oddsIn({ entry, turns }: View, pack: Pack): LetterOdds[] {
  return entryOdds(entry?.places ?? [], guessedIn(turns), pack);
}

function whereToLook(odds: LetterOdds[], { alphabet }: Pack): Message | null {
  const { letter, reason } = at(odds, 0);
  if (reason === 'after q') return msg('Think what usually follows Q.');
  const vowel = alphabet.isVowel(letter);
  // To give the kind of the last vowel would be to name it.
  if (odds.filter((other) => alphabet.isVowel(other.letter) === vowel).length === 1) return null;
  return vowel ? msg('A vowel is a good try now.') : msg('A consonant is a good try now.');
}

function caseFor({ letter, reason }: LetterOdds): Message {
  const first = namedFirst(letter);
  switch (reason) {
    case 'words':
      return msg(
        '{first} looks likeliest from the everyday words that would fit, though the answer may be none of them.',
        { first },
      );
    case 'after q':
      return msg('{first} nearly always follows Q.', { first });
    case 'vowel':
      return msg('Nearly every word has a vowel, and {letter} is the commonest one left.', {
        letter: named(letter),
      });
    case 'common':
      return msg('{first} is among the commonest letters left.', { first });
  }
}

export function entryHint(view: View, pack: Pack): Hint {
  const odds = oddsIn(view, pack);
  const best = at(odds, 0);
  const start = view.entry?.clue
    ? msg('Read the clue again, and think what would fit the blanks.')
    : msg('Think what would fit the blanks.');
  return {
    nudge: sentences(start, whereToLook(odds, pack)),
    move: best.letter,
    why: caseFor(best),
  };
}

/**
 * A hit is never faulted, since the player may have known it from the clue or the list. A miss is
 * judged with the dictionary and without, and gets the kinder grade. None is graded below an
 * inaccuracy, so a long shot's credit is its share of the likeliest letter's chance.
 */
function judged({ move, after }: Turn<Hangman>, odds: LetterOdds[]): [Grade, number, Message] {
  const letter = namedFirst(move);
  if (after.pattern.includes(move))
    return ['best', CREDIT.best, msg('{letter} was in the answer.', { letter })];
  const best = at(odds, 0);
  if (best.letter === move) {
    return [
      'best',
      CREDIT.best,
      msg('{letter} missed, but the coach would have tried it too.', { letter }),
    ];
  }
  const played = at(
    odds,
    odds.findIndex((other) => other.letter === move),
  );
  const plainest = Math.max(...odds.map(({ plain }) => plain));
  const share = Math.max(played.chance / best.chance, played.plain / plainest);
  if (share >= SENSIBLE) {
    return ['good', CREDIT.good, msg('{letter} missed, but it was a sensible try.', { letter })];
  }
  return ['inaccuracy', share * CREDIT.best, msg('{letter} was a long shot.', { letter })];
}

function verdictOf(turn: Turn<Hangman>, pack: Pack): { verdict: Verdict; credit: number } {
  const odds = oddsIn(turn.before, pack);
  const [grade, credit, lesson] = judged(turn, odds);
  const hiddenIn = ({ entry }: View): number =>
    entry?.places.filter((place) => place === '').length ?? 0;
  const verdict = {
    possible: msg(
      '{before, plural, one {# letter was} other {# letters were}} hidden, and {after, plural, =0 {none} other {#}} after this guess.',
      { before: hiddenIn(turn.before), after: hiddenIn(turn.after) },
    ),
    best: grade === 'best' ? null : at(odds, 0).letter,
    grade,
    lesson,
    fault: null,
    cost: CREDIT.best - credit,
    why: sentences(lesson, grade === 'inaccuracy' ? caseFor(at(odds, 0)) : null),
    estimate: !turn.after.pattern.includes(turn.move),
    detail: NO_DETAIL,
  };
  return { verdict, credit };
}

function skillSummary(verdicts: Verdict[], { turns }: View): Message {
  if (verdicts.length === 0) return msg('You made no guess to judge.');
  if (missesIn(turns) === 0) return msg('Every letter that you tried was in the answer.');
  const longShots = verdicts.filter(({ grade }) => grade === 'inaccuracy').length;
  return longShots === 0
    ? msg('Even your misses were sensible tries.')
    : msg(
        '{longShots, plural, one {# miss was a long shot} other {# misses were long shots}}. When you are stuck, try vowels and common letters first.',
        { longShots },
      );
}

export function entryReview(turns: Turn<Hangman>[], final: View, pack: Pack): Review {
  const all = turns.map((turn) => verdictOf(turn, pack));
  const verdicts = all.map(({ verdict }) => verdict);
  const credits = all.map(({ credit }) => credit);
  return {
    verdicts,
    skill: credits.length === 0 ? null : Math.round(sum(credits) / credits.length),
    summary: {
      skill: skillSummary(verdicts, final),
      luck: msg('The coach can’t see the list or read a clue, so it can’t tell luck from knowing.'),
    },
  };
}
