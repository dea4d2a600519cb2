import { at } from '../../../engine/result.ts';
import { count, figure } from '../../../engine/text.ts';
import type { Family } from '../families.ts';
import { patternOf, type Entry } from '../lexicon.ts';
import { byCost, type Forecast } from './forecast.ts';
import type { Judgement } from './judge.ts';
import { capitals, percent } from './wording.ts';

const FAMILIES_SHOWN = 5;
const LETTERS_SHOWN = 4;
const WORDS_SHOWN = 8;

interface Sample {
  heading: string;
  /** Each word in pieces, every second of which is the letter guessed. */
  words: string[][];
  more: number;
}

interface LetterRow {
  letter: string;
  mark: 'you' | 'coach' | null;
  held: string;
  /** The size of its largest family. */
  leaves: number;
  misses: string;
}

/** What `review.ejs` draws. */
export interface Detail {
  letter: string;
  /** Empty once a single word is left, as is `letters`. */
  families: { pattern: string; size: number; kept: boolean; miss: boolean }[];
  keptLabel: string;
  largest: number;
  notes: string[];
  samples: Sample[];
  lettersHeading: string;
  letters: LetterRow[];
}

/** Evenly spaced, so that the words do not all start with A. */
function sample(heading: string, entries: readonly Entry[], letter: string): Sample {
  const sorted = entries.toSorted((a, b) => a.index - b.index);
  const shown = Math.min(WORDS_SHOWN, sorted.length);
  const words = Array.from({ length: shown }, (_, index) => {
    const { word } = at(sorted, Math.floor(((index + 0.5) * sorted.length) / shown));
    return word.split(new RegExp(`(${letter})`));
  });
  return { heading, words, more: sorted.length - shown };
}

function letterRows({ position, played, best, ranked }: Judgement): LetterRow[] {
  const shown = [...new Set([played, ...ranked])].slice(0, LETTERS_SHOWN).sort(byCost);
  const markOf = (row: Forecast): LetterRow['mark'] => {
    if (row === played) return 'you';
    return row === best ? 'coach' : null;
  };
  return shown.map((row) => ({
    letter: capitals(row.letter),
    mark: markOf(row),
    held: percent(row.holders / position.words.length),
    leaves: at(row.families, 0).size,
    misses: row.misses.toFixed(1),
  }));
}

/** Why the family kept need not be the largest. */
function choiceNote({ position, played }: Judgement, kept: Family): string[] {
  if (kept.size === at(played.families, 0).size) return [];
  const notes = {
    honest: [],
    evil: ['The computer played with a hidden third of these words, where none was larger.'],
    diabolical: ['Diabolical keeps the family that should cost you most, whatever its size.'],
  };
  return notes[position.adversary];
}

export function detailOf(judgement: Judgement, kept: Family): Detail {
  const { position, played } = judgement;
  const { letter, families } = played;
  const honest = position.adversary === 'honest';
  const open = position.words.length > 1;

  const others = families.filter((family) => family !== kept);
  const rest = others.slice(FAMILIES_SHOWN - 1);
  const restSize = rest.reduce((sum, { size }) => sum + size, 0);
  const restNote = `And ${count(restSize, 'word')} in ${count(rest.length, 'more family', 'more families')}.`;
  const shown = open ? families.filter((family) => !rest.includes(family)) : [];
  const dropped = others.flatMap(({ words }) => words);
  const samples = [
    sample(honest ? 'Words ruled out' : 'Words that it dodged', dropped, letter),
    sample(`Still possible: ${figure(kept.size)}`, kept.words, letter),
  ];
  return {
    letter: capitals(letter),
    families: shown.map((family) => ({
      pattern: capitals(patternOf(at(family.words, 0).word, position.guessed + letter)),
      size: family.size,
      kept: family === kept,
      miss: family.places === 0,
    })),
    keptLabel: honest ? 'the word’s' : 'kept',
    largest: at(families, 0).size,
    notes: [...(rest.length > 0 ? [restNote] : []), ...choiceNote(judgement, kept)],
    samples: samples.filter(({ words }) => words.length > 0),
    lettersHeading: honest ? 'The best letters' : 'Letters to corner it',
    letters: open ? letterRows(judgement) : [],
  };
}
