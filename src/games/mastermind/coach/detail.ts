import { msg, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { describeClue, spaced, type Clue, type Code } from '../clue.ts';
import { pinsFor, type Pin } from '../present.ts';
import { averageOf } from './explain.ts';
import type { Contradiction, Judgement } from './judgement.ts';
import { ALL_CLUES, clueIndex, encode } from './space.ts';

const CODES_ON_SHOW = 12;
const CONTRADICTIONS_ON_SHOW = 2;
const NUMBERS_ON_SHOW = 8;
/** So that a group of one code, the best there is, never draws a full bar. */
const SHORTEST_SCALE = 8;

/** What `review-guess.ejs` draws. */
interface ShownGuess {
  guess: Code;
  spoken: string;
}

/** What `review-clue.ejs` draws. */
interface ShownClue {
  pins: Pin[];
  words: Message;
}

/** A clue that could have come. */
interface PossibleClue extends ShownClue {
  came: boolean;
  wins: boolean;
  /** By column: how many codes give this clue, and that as a percentage of the largest group. */
  bars: { codes: number; percent: number }[];
}

/** What `review.ejs` and `review-outcomes.ejs` draw. */
export interface Detail {
  gradeIsEstimate: boolean;
  before: number;
  after: number;
  played: ShownGuess & ShownClue;
  contradictions: (ShownGuess & { number: number; earned: ShownClue; instead: ShownClue })[];
  /** Names the contradicted rows for which there was no room. */
  alsoContradicted: Message | null;
  /** The codes that fitted, if they are few enough to list. */
  codes: { code: Code; kept: boolean }[];
  /** The player's guess, then the coach's if that was better. */
  columns: { name: Message; guess: Code; average: number }[];
  outcomes: PossibleClue[];
}

function showGuess(guess: Code): ShownGuess {
  return { guess, spoken: spaced(guess) };
}

function alsoContradicted(contradictions: Contradiction[]): Message | null {
  const rows = contradictions.map(({ row }) => row.number);
  const count = rows.length;
  if (count === 0) return null;
  return count > NUMBERS_ON_SHOW
    ? msg('It contradicted {count, number} more clues too.', { count })
    : msg('It also contradicted {count, plural, one {guess} other {guesses}} {rows}.', {
        count,
        rows,
      });
}

export function detailOf(judgement: Judgement, clue: Clue): Detail {
  const { adviser, played, grade, contradictions } = judgement;
  const { space, codes } = adviser.known;
  const came = clueIndex(clue);
  const showClue = (shown: Clue): ShownClue => ({
    pins: pinsFor(shown, space.digits),
    words: describeClue(shown),
  });

  const splits = grade === 'best' ? [played] : [played, adviser.best];
  const largest = Math.max(SHORTEST_SCALE, ...splits.flatMap(({ sizes }) => sizes));
  const outcomes = ALL_CLUES.map((possible, index) => ({
    ...showClue(possible),
    came: index === came,
    wins: index === space.win,
    bars: splits
      .map(({ sizes }) => at(sizes, index))
      .map((size) => ({ codes: size, percent: Math.ceil((100 * size) / largest) })),
  })).filter(({ bars }) => bars.some((bar) => bar.codes > 0));

  return {
    gradeIsEstimate: adviser.estimates && played.groups > 1,
    before: codes.length,
    after: at(played.sizes, came),
    played: { ...showGuess(played.guess), ...showClue(clue) },
    contradictions: contradictions.slice(0, CONTRADICTIONS_ON_SHOW).map(({ row, instead }) => ({
      number: row.number,
      ...showGuess(row.guess),
      earned: showClue(row),
      instead: showClue(instead),
    })),
    alsoContradicted: alsoContradicted(contradictions.slice(CONTRADICTIONS_ON_SHOW)),
    codes: Array.from(codes.length <= CODES_ON_SHOW ? codes : [], (code) => ({
      code: space.text(code),
      kept: space.clue(encode(played.guess), code) === came,
    })),
    columns: splits.map(({ guess, average }, index) => ({
      name: index === 0 ? msg('Yours') : msg('Coach’s'),
      guess,
      average: averageOf(average),
    })),
    // With one code left, or on the last guess, how a guess splits the codes is beside the point.
    outcomes: codes.length > 1 && adviser.aim !== 'last' ? outcomes : [],
  };
}
