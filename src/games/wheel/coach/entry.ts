// The coach on a person's own word or phrase, which may be in no dictionary. It never solves, names
// no word and quotes no odds in a hint, and marks nobody down for what a clue may have told them.
import { mean } from '../../../engine/arithmetic.ts';
import type { Hint, Review, Turn, Verdict } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import { MOST_MISSES } from '../entry.ts';
import { BLANK, timesIn } from '../letters.ts';
import { formatMove, type Move } from '../notation.ts';
import type { View, Wheel } from '../state.ts';
import { detailOf } from './detail.ts';
import { faultIn } from './faults.ts';
import { gradeOf, type Judgement } from './judge.ts';
import { deedOf } from './lesson.ts';
import { tellLuck } from './luck.ts';
import { likeliestHome, oddsOf, read, type LetterOdds, type Reading } from './reading.ts';
import type { Vocabulary } from './vocabulary.ts';
import { nameOfWord, tilesOf } from './wording.ts';

/** Few words have a greater share of vowels than this. */
const ENOUGH_VOWELS = 0.35;

/** With no known word to go by, a board that shows its share of vowels more likely hides consonants. */
function readEntry(view: View, vocabulary: Vocabulary): Reading {
  const reading = read(view, vocabulary);
  const { alphabet } = vocabulary;
  const tiles = reading.words.flatMap(({ shown }) => [...shown]);
  const vowels = tiles.filter((tile) => alphabet.isVowel(tile)).length;
  const known = reading.words.some(({ fits }) => fits > 0);
  if (known || vowels < ENOUGH_VOWELS * tiles.length) return reading;
  const letters = reading.letters.map((odds) =>
    alphabet.isVowel(odds.letter) ? { ...odds, chance: odds.chance / 2 } : odds,
  );
  return { ...reading, letters };
}

/** With misses to count and no rival, the likeliest letter is the one to call. */
function likeliestLetter({ letters }: Reading): LetterOdds {
  return letters.reduce((best, odds) => (odds.chance > best.chance ? odds : best));
}

export function entryHint(view: View, vocabulary: Vocabulary): Hint {
  const reading = readEntry(view, vocabulary);
  const { letter } = likeliestLetter(reading);
  const home = likeliestHome(reading, letter);
  const withAccents = view.entry?.shown.split(' ')[home.number - 1];
  const whole = { ...home, isPart: false, shown: withAccents ?? home.shown };
  const word = view.pattern.includes(' ')
    ? nameOfWord(whole)
    : msg('the word ({tiles})', { tiles: tilesOf(whole) });
  const nudge = sentences(
    vocabulary.alphabet.isVowel(letter)
      ? msg('Look at {word}: which vowel might it have? They are free here.', { word })
      : msg('Look at {word}: which common consonant might it have?', { word }),
    view.category === '' ? null : msg('Read the clue again, too.'),
  );
  if (view.wedge === null) {
    const why = msg('You need a cash wedge before you can call a letter or solve.');
    return { nudge, move: formatMove({ type: 'spin' }), why };
  }
  const why = msg('I don’t know the answer, but {letter} looks the best bet of the letters left.', {
    letter,
  });
  return { nudge, move: letter, why };
}

/** A letter with this share of the best one's chance is as good, for chances as rough as these. */
const AS_GOOD = 0.8;
const FAIR_TRY = 0.8;
const LONG_SHOT = 0.6;

/** `credit` is what it counts for in skill, where that is less than its kindly graded quality. */
type Judged = Judgement & { credit?: number; lesson?: Message };
type Attempt = Move & { type: 'letter' | 'solve' };

/** A move that came off is never marked down: the player had the clue, and may have known the list. */
function judge({ before, after }: Turn<Wheel>, move: Attempt, reading: Reading): Judged {
  if (move.type === 'solve') {
    if (after.end?.winner === before.seat) return { quality: 1, why: msg('You solved it.') };
    const fault = faultIn(move.text, before, reading.lexicon.alphabet);
    return fault
      ? { quality: 0.25, why: fault }
      : { quality: FAIR_TRY, why: msg('Your answer fitted the board, so it was a fair try.') };
  }
  const { letter } = move;
  if (after.pattern.includes(letter))
    return { quality: 1, why: msg('{letter} was there.', { letter }) };
  const best = likeliestLetter(reading);
  const share = oddsOf(reading, letter).chance / best.chance;
  if (share >= AS_GOOD)
    return { quality: 1, why: msg('{letter} missed, but it was a sound call.', { letter }) };
  return {
    quality: Math.max(share, LONG_SHOT),
    credit: share,
    lesson: msg('{letter} missed, and another letter looked likelier.', { letter }),
    why: msg('{letter} missed. Without knowing the answer, {best} looked likelier.', {
      letter,
      best: best.letter,
    }),
  };
}

function tellSkill({ entry, show, end, seat }: View): Message {
  if (show) return end?.winner === seat ? msg('You solved it.') : msg('You didn’t solve it.');
  const [misses, most] = [entry?.misses ?? 0, MOST_MISSES];
  return end?.winner === seat
    ? msg('You solved it, and used {misses, number} of your {most, number} misses.', {
        misses,
        most,
      })
    : msg('You didn’t solve it, and used {misses, number} of your {most, number} misses.', {
        misses,
        most,
      });
}

export function entryReview(turns: Turn<Wheel>[], final: View, vocabulary: Vocabulary): Review {
  const decisions = turns.map((turn) => {
    const { move } = turn;
    // A pass costs nothing, so like a spin it is no decision.
    if (move.type === 'spin' || move.type === 'pass') return null;
    const reading = readEntry(turn.before, vocabulary);
    return { turn, reading, ...judge(turn, move, reading) };
  });
  const made = decisions.filter((decision) => decision !== null);
  const verdicts = decisions.map((decision): Verdict | null => {
    if (!decision) return null;
    const { turn, reading, quality, credit = quality, why, lesson = why } = decision;
    const best = likeliestLetter(reading);
    return {
      ...deedOf(turn),
      lesson,
      fault: null,
      cost: 1 - credit,
      possible: msg('{blanks, plural, one {# tile was} other {# tiles were}} blank.', {
        blanks: timesIn(turn.before.pattern, BLANK),
      }),
      best: quality < 1 ? best.letter : null,
      grade: gradeOf(quality),
      why,
      estimate: true,
      detail: { ...detailOf(turn, reading, { type: 'call', ...best }, null), words: [] },
    };
  });
  return {
    verdicts,
    skill:
      made.length > 0
        ? Math.round(100 * mean(made.map(({ quality, credit }) => credit ?? quality)))
        : null,
    summary: { skill: tellSkill(final), luck: tellLuck(turns, made) },
  };
}
