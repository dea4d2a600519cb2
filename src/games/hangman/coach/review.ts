import { sum } from '../../../engine/arithmetic.ts';
import type { Grade, Review, Turn, Verdict } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { count, figure } from '../../../engine/text.ts';
import type { Family } from '../families.ts';
import { patternOf, type WordList } from '../lexicon.ts';
import type { Hangman, View } from '../rules.ts';
import { detailOf } from './detail.ts';
import { outlook } from './forecast.ts';
import { explain, judge, type Judgement } from './judge.ts';
import { positionOf } from './position.ts';
import { capitals, missCount } from './wording.ts';

/** Skill is the mean of these. */
const CREDIT: Record<Exclude<Grade, 'luck'>, number> = {
  best: 100,
  good: 85,
  inaccuracy: 60,
  mistake: 25,
  blunder: 0,
};

/** Luck of less than this many misses is too small for the forecasts to vouch for. */
const EVEN_LUCK = 0.5;

interface Guess extends Judgement {
  number: number;
  /** The family that the answer left. */
  kept: Family;
  /** The misses that the answer saved, against the forecast for the letter. */
  luck: number;
}

function guessOf({ before, move, after }: Turn<Hangman>, list: WordList): Guess {
  const judgement = judge(positionOf(before, list), move);
  const { position, played } = judgement;
  const isKept = ({ words }: Family): boolean =>
    patternOf(at(words, 0).word, position.guessed + move) === after.pattern;
  const kept = at(played.families, played.families.findIndex(isKept));
  const luck = played.misses - (kept.places === 0 ? 1 : 0) - outlook(positionOf(after, list));
  return { ...judgement, number: after.turns.length, kept, luck };
}

function possible({ position: { words }, kept }: Guess): string {
  if (words.length === 1) return 'Only one everyday word fitted.';
  const left =
    kept.size === words.length
      ? 'this guess ruled out none'
      : `${figure(kept.size)} after this guess`;
  return `${figure(words.length)} everyday words fitted, and ${left}.`;
}

function verdictOf(guess: Guess): Verdict {
  return {
    possible: possible(guess),
    best: guess.best === guess.played ? null : guess.best.letter,
    grade: guess.grade,
    why: explain(guess),
    estimate: guess.position.words.length > 1,
    detail: detailOf(guess, guess.kept),
  };
}

function skillSummary(guesses: Guess[]): string {
  if (guesses.length === 0) return 'You made no guess to judge.';
  const choices = guesses.filter(({ grade }) => grade !== 'luck');
  if (choices.length === 0) return 'No letter that could fit was better than another.';
  const faults = choices.filter(({ grade }) => grade !== 'best');
  if (faults.length === 0) return 'Every guess was as good as the coach’s.';

  const loss = ({ played, best }: Guess): number => played.cost - best.cost;
  const worst = faults.reduce((a, b) => (loss(b) > loss(a) ? b : a));
  const matched = `${choices.length - faults.length} of ${count(choices.length, 'choice')}`;
  return `You matched the coach on ${matched}, and lost most ground with ${capitals(worst.played.letter)} at guess ${worst.number}.`;
}

function luckSummary(guesses: Guess[], { adversary, wholeList }: View): string {
  if (guesses.length === 0) return 'Luck had no time to play a part.';
  const honest = adversary === 'honest';
  if (wholeList && !honest) return 'The computer played with every word, so luck had no part.';
  const luck = guesses.reduce((sum, guess) => sum + guess.luck, 0);
  const cause = honest
    ? 'The word that was picked'
    : 'The hidden third of the word list in this deal';
  if (Math.abs(luck) < EVEN_LUCK) return `${cause} was about as hard on your letters as usual.`;
  return `${cause} ${luck > 0 ? 'saved' : 'cost'} you an estimated ${missCount(Math.abs(luck))}, against an average one.`;
}

export function review(turns: Turn<Hangman>[], final: View, list: WordList): Review {
  const guesses = turns.map((turn) => guessOf(turn, list));
  const credits = guesses.flatMap(({ grade }) => (grade === 'luck' ? [] : CREDIT[grade]));
  const total = sum(credits);
  return {
    verdicts: guesses.map(verdictOf),
    skill: credits.length === 0 ? null : Math.round(total / credits.length),
    summary: { skill: skillSummary(guesses), luck: luckSummary(guesses, final) },
  };
}
