import { sum, tenths } from '../../../engine/arithmetic.ts';
import type { Review, Turn, Verdict } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import { at } from '../../../engine/result.ts';
import type { Family } from '../families.ts';
import { patternOf, type IndexedWord } from '../lexicon.ts';
import type { Hangman, View } from '../rules.ts';
import { wordsInPlay } from '../status.ts';
import { detailOf } from './detail.ts';
import { explain } from './explain.ts';
import { forecast, outlook } from './forecast.ts';
import { CREDIT, judge, type Judgement } from './judge.ts';
import { lessonOf } from './lesson.ts';
import { positionOf } from './position.ts';
import { capitals } from './wording.ts';

/** Luck of less than this many misses is too small for the forecasts to vouch for. */
const EVEN_LUCK = 0.5;

interface JudgedGuess extends Judgement {
  number: number;
  /** The family that the answer left. */
  kept: Family;
  /** The family kept, less any words that the accents which it showed rule out. */
  left: IndexedWord[];
  /** The misses that the answer saved, against the forecast for the letter. */
  luck: number;
}

function guessOf({ before, move, after }: Turn<Hangman>, pack: Pack): JudgedGuess {
  const judgement = judge(positionOf(before, pack), move);
  const { position, played } = judgement;
  const isKept = ({ words }: Family): boolean =>
    patternOf(at(words, 0).word, position.guessed + move) === after.pattern;
  const kept = at(played.families, played.families.findIndex(isKept));
  // The outlook goes on with the likeliest letter, so the forecast set against it must too.
  const { misses } = played.next ? forecast(position, move) : played;
  const next = positionOf(after, pack);
  const luck = misses - (kept.places === 0 ? 1 : 0) - outlook(next);
  return { ...judgement, number: after.turns.length, kept, left: next.words, luck };
}

function possible({ position, left }: JudgedGuess): Message {
  const total = position.words.length;
  if (total === 1) return msg('Only one word on the game’s list fitted.');
  return left.length === total
    ? msg('{total, number} words on the game’s list fitted, and this guess ruled out none.', {
        total,
      })
    : msg('{total, number} words on the game’s list fitted, and {left, number} after this guess.', {
        total,
        left: left.length,
      });
}

/** The table of families counts the deal's part of the list, and so can show a smaller figure. */
function inPlay({ number, left }: JudgedGuess, final: View): Message | null {
  const size = wordsInPlay(final, number);
  if (size === null || size >= left.length) return null;
  return msg('The computer had {size, number} of them in play.', { size });
}

function verdictOf(guess: JudgedGuess, final: View, pack: Pack): Verdict {
  return {
    ...lessonOf(guess),
    cost: guess.played.cost - guess.best.cost,
    possible: sentences(possible(guess), inPlay(guess, final)),
    best: guess.best === guess.played ? null : guess.best.letter,
    grade: guess.grade,
    why: explain(guess),
    estimate: guess.position.words.length > 1,
    detail: detailOf(guess, guess.kept, guess.left, pack),
  };
}

function skillSummary(guesses: JudgedGuess[]): Message {
  if (guesses.length === 0) return msg('You made no guess to judge.');
  const choices = guesses.filter(({ grade }) => grade !== 'luck');
  if (choices.length === 0) return msg('No letter that could fit was better than another.');
  const faults = choices.filter(({ grade }) => grade !== 'best');
  if (faults.length === 0) return msg('Every guess was as good as the coach’s.');

  const loss = ({ played, best }: JudgedGuess): number => played.cost - best.cost;
  const worst = faults.reduce((a, b) => (loss(b) > loss(a) ? b : a));
  return msg(
    'You matched the coach on {matched, number} of {choices, plural, one {# choice} other {# choices}}, and lost most ground with {letter} at guess {turn, number}.',
    {
      matched: choices.length - faults.length,
      choices: choices.length,
      letter: capitals(worst.played.letter),
      turn: worst.number,
    },
  );
}

function luckOfTheWord(luck: number): Message {
  if (Math.abs(luck) < EVEN_LUCK) {
    return msg('The word that was picked was about as hard on your letters as usual.');
  }
  const misses = tenths(Math.abs(luck));
  return luck > 0
    ? msg(
        'The word that was picked saved you an estimated {misses, plural, one {# miss} other {# misses}}, against an average one.',
        { misses },
      )
    : msg(
        'The word that was picked cost you an estimated {misses, plural, one {# miss} other {# misses}}, against an average one.',
        { misses },
      );
}

function luckOfThePart(luck: number): Message {
  if (Math.abs(luck) < EVEN_LUCK) {
    return msg(
      'The hidden part of the word list in this deal was about as hard on your letters as usual.',
    );
  }
  const misses = tenths(Math.abs(luck));
  return luck > 0
    ? msg(
        'The hidden part of the word list in this deal saved you an estimated {misses, plural, one {# miss} other {# misses}}, against an average one.',
        { misses },
      )
    : msg(
        'The hidden part of the word list in this deal cost you an estimated {misses, plural, one {# miss} other {# misses}}, against an average one.',
        { misses },
      );
}

function luckSummary(guesses: JudgedGuess[], { adversary, wholeList }: View): Message {
  if (guesses.length === 0) return msg('Luck had no time to play a part.');
  const luck = sum(guesses.map((guess) => guess.luck));
  if (adversary === 'honest') return luckOfTheWord(luck);
  return wholeList
    ? msg('The computer played with every word, so luck had no part.')
    : luckOfThePart(luck);
}

export function review(turns: Turn<Hangman>[], final: View, pack: Pack): Review {
  const guesses = turns.map((turn) => guessOf(turn, pack));
  const credits = guesses.flatMap(({ grade }) => (grade === 'luck' ? [] : CREDIT[grade]));
  const total = sum(credits);
  return {
    verdicts: guesses.map((guess) => verdictOf(guess, final, pack)),
    skill: credits.length === 0 ? null : Math.round(total / credits.length),
    summary: { skill: skillSummary(guesses), luck: luckSummary(guesses, final) },
  };
}
