import type { Hint } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { count, figure } from '../../../engine/text.ts';
import type { WordList } from '../lexicon.ts';
import type { View } from '../rules.ts';
import { rankLetters, TOLERANCE, type Forecast } from './forecast.ts';
import { positionOf, type Position } from './position.ts';
import { named, outOf, portion, sentence } from './wording.ts';

const VOWELS = 'aeiou';

/** "a vowel", unless so few are left that it would name the letter. */
function kindOf(letter: string, { holders }: Position): string {
  const vowel = VOWELS.includes(letter);
  const alike = [...holders.keys()].filter((other) => VOWELS.includes(other) === vowel);
  if (alike.length === 1) return 'a letter';
  return vowel ? 'a vowel' : 'a consonant';
}

/** The place in which most words have the letter. */
function usualPlace(letter: string, { pattern, words }: Position): string {
  const tally = [...pattern].map((_, place) => words.filter(({ word }) => word[place] === letter));
  const most = Math.max(...tally.map(({ length }) => length));
  const place = tally.findIndex(({ length }) => length === most);
  if (place === 0) return 'the first place';
  return place === pattern.length - 1 ? 'the last place' : `place ${place + 1}`;
}

function nudge({ letter, holders }: Forecast, position: Position): string {
  const { words, guessed, pattern } = position;
  const kind = kindOf(letter, position);
  const place = usualPlace(letter, position);
  if (words.length === 1) {
    return `Only one everyday word still fits. Sound it out, with ${kind} in ${place}.`;
  }
  const scene =
    guessed === ''
      ? `${figure(words.length)} everyday words have ${count(pattern.length, 'letter')}.`
      : `${figure(words.length)} everyday words still fit.`;
  if (holders === words.length) {
    return `${scene} You can guess without risk: ${kind} is in every one. Look at ${place}.`;
  }
  if (holders === 1) {
    return `${scene} Think of one with ${kind} in ${place}, and test that letter.`;
  }
  const share = portion(holders, words.length);
  return `${scene} Look for ${kind} that ${share} of them hold, most often in ${place}.`;
}

function reason(best: Forecast, ranked: Forecast[], { words, adversary }: Position): string {
  const letter = named(best.letter);
  if (words.length === 1) return `Only one everyday word still fits, and it has ${letter} in it.`;
  const held = `${letter} is in ${outOf(best.holders, words.length)} that fit`;
  if (best.holders === words.length) return `${held}, so it cannot miss.`;

  const likeliest = ranked.reduce((a, b) => (b.holders > a.holders ? b : a));
  if (likeliest === best) {
    const equalled = ranked.some((other) => other !== best && other.cost - best.cost < TOLERANCE);
    return equalled ? `${held}, and no letter does better.` : `${held}, and no letter is in more.`;
  }
  const rival = named(likeliest.letter);
  const gain =
    adversary === 'honest'
      ? `${letter} does more to tell them apart`
      : `${letter} leaves the computer less room to dodge later`;
  return `${rival} is in more of the ${figure(words.length)} words that fit, but ${gain}.`;
}

export function hint(view: View, list: WordList): Hint {
  const position = positionOf(view, list);
  const ranked = rankLetters(position);
  const best = at(ranked, 0);
  const why = sentence(reason(best, ranked, position));
  return { nudge: nudge(best, position), move: best.letter, why };
}
