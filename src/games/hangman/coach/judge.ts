import type { Grade } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { forecast, rankLetters, TOLERANCE, type Forecast } from './forecast.ts';
import type { Position } from './position.ts';
import { capitals, missCount, named, outOf, percent, portion, sentence } from './wording.ts';

/** The most that a letter of each grade may cost over the coach's, in misses. */
const LIMITS: readonly (readonly [Grade, number])[] = [
  ['best', 0.1],
  ['good', 0.5],
  ['inaccuracy', 1],
  ['mistake', Infinity],
];

/** A letter is natural if it is in at least this share of as many words as the likeliest. */
const NATURAL = 0.75;

/** A chance of losing that is greater by this much is worth a mention. */
const NOTABLE_RISK = 0.1;

export interface Judgement {
  position: Position;
  played: Forecast;
  best: Forecast;
  /** The coach's candidates, best first. */
  ranked: Forecast[];
  grade: Grade;
}

function gradeOf(played: Forecast, ranked: Forecast[], { words, holders }: Position): Grade {
  if (played.holders === 0) return 'blunder';
  const best = at(ranked, 0);
  const allAlike = ranked.every(({ cost }) => Math.abs(cost - played.cost) < TOLERANCE);
  const likeliest = Math.max(...holders.values());
  if (allAlike && likeliest < words.length) return 'luck';

  const [grade] = LIMITS.find(([, limit]) => played.cost - best.cost <= limit) ?? at(LIMITS, 0);
  // Only a search finds the flaw in a natural letter, and no player can be asked for that.
  return grade === 'mistake' && played.holders >= NATURAL * likeliest ? 'inaccuracy' : grade;
}

export function judge(position: Position, letter: string): Judgement {
  const ranked = rankLetters(position);
  const played = ranked.find((other) => other.letter === letter) ?? forecast(position, letter);
  const grade = gradeOf(played, ranked, position);
  const best = grade === 'best' || grade === 'luck' ? played : at(ranked, 0);
  return { position, played, best, ranked, grade };
}

function praise({ position, played, grade }: Judgement): string {
  const { words } = position;
  const letter = named(played.letter);
  if (words.length === 1) return `${letter} was in the only word left.`;
  const held = `${letter} was in ${outOf(played.holders, words.length)}`;
  if (played.holders === words.length) return `${held}, so it could not miss.`;
  return grade === 'luck'
    ? `${held}, and every other letter that could fit was just as much of a gamble.`
    : `${held}, and the coach found nothing clearly better.`;
}

function criticism({ position, played, best }: Judgement): string {
  const { words, adversary } = position;
  const [letter, better] = [named(played.letter), named(best.letter)];
  if (played.holders === 0) {
    return words.length === 1
      ? `Only ${capitals(at(words, 0).word)} still fitted, and it has no ${capitals(played.letter)}.`
      : `No word that still fitted had ${letter} in it, so it was a certain miss.`;
  }
  const saving = played.misses - best.misses;
  if (played.risk - best.risk >= NOTABLE_RISK || saving < 0.05) {
    return `${letter} left you about ${percent(played.risk)} likely to run out of lives, against ${percent(best.risk)} for ${better}.`;
  }
  const saved = `would have saved about ${missCount(saving)}`;
  if (best.holders > played.holders) {
    const theirs =
      best.holders === words.length ? 'every one' : portion(best.holders, words.length);
    return `${letter} was in ${outOf(played.holders, words.length)}, but ${better} was in ${theirs} and ${saved}.`;
  }
  const gain = adversary === 'honest' ? 'tells them apart better' : 'leaves less room to dodge';
  const held = played.holders > best.holders ? 'more words' : 'just as many words';
  return `${letter} was in ${held}, but ${better} ${gain} and ${saved}.`;
}

/** One plain sentence on the grade. */
export function explain(judgement: Judgement): string {
  return sentence(judgement.best === judgement.played ? praise(judgement) : criticism(judgement));
}
