import { at } from '../../../engine/result.ts';
import { familiesOf, type Family } from '../families.ts';
import { likeliestLetter } from '../frequency.ts';
import type { IndexedWord } from '../lexicon.ts';
import { WHOLE_LIST } from '../part.ts';
import { chancesOfBeingHardest, chancesOfBeingLargest } from './odds.ts';
import type { Position } from './position.ts';

/** Once it has sorted this many words, the coach starts on no further letter. */
const WORK = 100_000;

/** Lines of play that are less likely than this are not followed. */
const NEGLIGIBLE = 0.0005;

/** Losing the game counts as this many more misses, so that the last lives are guarded. */
export const COST_OF_LOSING = 3;

/** Rounding must not decide between letters that are equally good. */
export const TOLERANCE = 1e-6;

/** One way in which the game could end. */
interface Ending {
  misses: number;
  chance: number;
}

/** What comes of guessing a letter, and from then on always the likeliest one. */
export interface Forecast {
  letter: string;
  /** How many of the words hold it. */
  holders: number;
  /** Largest first. */
  families: Family[];
  /** The misses to expect before the word is complete, this guess included. */
  misses: number;
  /** The chance that those misses take the last life. */
  risk: number;
  /** The two together, by which letters are ranked. */
  cost: number;
  /** For a letter that cannot miss, the letter to play next, whose figures it has taken. */
  next: string | null;
  /** How many words were sorted to find this out. */
  work: number;
}

function mean(endings: readonly Ending[], value: (ending: Ending) => number): number {
  const chance = endings.reduce((sum, ending) => sum + ending.chance, 0);
  return endings.reduce((sum, ending) => sum + ending.chance * value(ending), 0) / chance;
}

/** `diabolical` steers for the dealt word that costs most misses. */
function hardestFirst(endings: Ending[], share: number): Ending[] {
  const chances = chancesOfBeingHardest(endings.length, share);
  return endings
    .sort((a, b) => b.misses - a.misses)
    .map(({ misses }, rank) => ({ misses, chance: at(chances, rank) }));
}

export function forecast(position: Position, letter: string): Forecast {
  const { alphabet, adversary, words, guessed, share, livesLeft } = position;
  const reached: Ending[] = [];
  let work = 0;

  function sort(possible: readonly IndexedWord[], guess: string): Family[] {
    work += possible.length;
    return familiesOf(possible, guess, WHOLE_LIST, alphabet);
  }

  function follow(answers: Family[], asked: number, sofar: Ending): void {
    const odds = adversary === 'evil' ? chancesOfBeingLargest(answers, share) : null;
    answers.forEach((answer, rank) => {
      const line = {
        misses: sofar.misses + (answer.places === 0 ? 1 : 0),
        // Against the other two, every word is followed and starts with an equal weight.
        chance: sofar.chance * (odds?.[rank] ?? 1),
      };
      if (line.chance < NEGLIGIBLE) return;
      if (answer.size === 1) {
        reached.push(line);
        return;
      }
      const next = likeliestLetter(answer.words, asked, alphabet);
      follow(sort(answer.words, next), asked | alphabet.maskOf(next), line);
    });
  }

  const families = sort(words, letter);
  follow(families, alphabet.maskOf(guessed + letter), { misses: 0, chance: 1 });
  const endings = adversary === 'diabolical' ? hardestFirst(reached, share) : reached;
  const misses = mean(endings, (ending) => ending.misses);
  const risk = mean(endings, (ending) => (ending.misses >= livesLeft ? 1 : 0));
  const holders = position.holders.get(letter) ?? 0;
  const cost = misses + COST_OF_LOSING * risk;
  return { letter, holders, families, misses, risk, cost, next: null, work };
}

/** The misses to expect from here by always guessing the likeliest letter. */
export function outlook(position: Position): number {
  const { alphabet, words, guessed } = position;
  if (words.length === 1) return 0;
  return forecast(position, likeliestLetter(words, alphabet.maskOf(guessed), alphabet)).misses;
}

/**
 * A letter that cannot miss is free, and the best of the others can still follow it. Its own forecast
 * does not see that, because it goes on with the likeliest letter.
 */
function followedBy(sure: Forecast, { letter, misses, risk, cost }: Forecast): Forecast {
  return sure.cost - cost < TOLERANCE ? sure : { ...sure, misses, risk, cost, next: letter };
}

/**
 * Forecasts the likeliest letters, as many as the work allows, and any letter `played`. The best
 * comes first.
 */
export function rankLetters(position: Position, played?: string): Forecast[] {
  const forecasts: Forecast[] = [];
  let work = 0;
  for (const [letter, holders] of position.holders) {
    if (letter !== played && (holders === 0 || work >= WORK)) continue;
    const made = forecast(position, letter);
    forecasts.push(made);
    work += made.work;
  }
  const best = at(forecasts.sort(byCost), 0);
  return forecasts
    .map((each) => (each.holders === position.words.length ? followedBy(each, best) : each))
    .sort(byCost);
}

function byCost(a: Forecast, b: Forecast): number {
  return Math.abs(a.cost - b.cost) < TOLERANCE ? b.holders - a.holders : a.cost - b.cost;
}
