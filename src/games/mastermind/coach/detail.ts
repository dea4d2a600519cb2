import { at } from '../../../engine/result.ts';
import { list } from '../../../engine/text.ts';
import { describeClue, type Clue, type Code } from '../clue.ts';
import { pinsFor, type Pin } from '../present.ts';
import { averageOf } from './explain.ts';
import type { Contradiction, Judgement } from './judgement.ts';
import { ALL_CLUES, clueIndex, pack } from './space.ts';

const CODES_ON_SHOW = 12;
const CONTRADICTIONS_ON_SHOW = 2;
const NUMBERS_ON_SHOW = 8;
/** So that a group of one code, the best there is, never draws a full bar. */
const SHORTEST_SCALE = 8;

interface ShownClue {
  pins: Pin[];
  words: string;
}

/** What `review.ejs` draws. */
export interface Detail {
  gradeIsEstimate: boolean;
  before: number;
  after: number;
  played: ShownClue & { guess: Code };
  contradictions: { number: number; guess: Code; earned: ShownClue; instead: ShownClue }[];
  /** Names the contradicted rows for which there was no room. */
  alsoContradicted: string | null;
  /** The codes that fitted, if they are few enough to list. */
  codes: { code: Code; kept: boolean }[];
  /** The player's guess, then the coach's if that was better. */
  columns: { name: string; guess: Code; average: number }[];
  /** Each clue that could have come, with its codes by column. `share` is of the largest, in 100. */
  outcomes: (ShownClue & {
    came: boolean;
    wins: boolean;
    bars: { codes: number; share: number }[];
  })[];
}

function alsoContradicted(contradictions: Contradiction[]): string | null {
  const numbers = contradictions.map(({ row }) => String(row.number));
  if (numbers.length === 0) return null;
  if (numbers.length > NUMBERS_ON_SHOW) return `It contradicted ${numbers.length} more clues too.`;
  return `It also contradicted ${numbers.length === 1 ? 'guess' : 'guesses'} ${list(numbers)}.`;
}

export function detailOf(judgement: Judgement, clue: Clue): Detail {
  const { adviser, played, grade, contradictions } = judgement;
  const { space, codes } = adviser.known;
  const came = clueIndex(clue);
  const show = (shown: Clue): ShownClue => ({
    pins: pinsFor(shown, space.digits),
    words: describeClue(shown),
  });

  const splits = grade === 'best' ? [played] : [played, adviser.best];
  const largest = Math.max(SHORTEST_SCALE, ...splits.flatMap(({ sizes }) => sizes));
  const outcomes = ALL_CLUES.map((possible, index) => ({
    ...show(possible),
    came: index === came,
    wins: index === space.win,
    bars: splits
      .map(({ sizes }) => at(sizes, index))
      .map((size) => ({ codes: size, share: Math.ceil((100 * size) / largest) })),
  })).filter(({ bars }) => bars.some((bar) => bar.codes > 0));

  return {
    gradeIsEstimate: adviser.estimates && played.groups > 1,
    before: codes.length,
    after: at(played.sizes, came),
    played: { guess: played.guess, ...show(clue) },
    contradictions: contradictions.slice(0, CONTRADICTIONS_ON_SHOW).map(({ row, instead }) => ({
      number: row.number,
      guess: row.guess,
      earned: show(row),
      instead: show(instead),
    })),
    alsoContradicted: alsoContradicted(contradictions.slice(CONTRADICTIONS_ON_SHOW)),
    codes: Array.from(codes.length <= CODES_ON_SHOW ? codes : [], (code) => ({
      code: space.text(code),
      kept: space.clue(pack(played.guess), code) === came,
    })),
    columns: splits.map(({ guess, average }, index) => ({
      name: index === 0 ? 'Yours' : 'Coach’s',
      guess,
      average: averageOf(average),
    })),
    // With one code left, or on the last guess, how a guess splits the codes is beside the point.
    outcomes: codes.length > 1 && adviser.aim !== 'last' ? outcomes : [],
  };
}
