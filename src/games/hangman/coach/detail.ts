import { accented } from '../../../engine/accents.ts';
import { sum } from '../../../engine/arithmetic.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import { at } from '../../../engine/result.ts';
import type { Family } from '../families.ts';
import { patternOf, type IndexedWord } from '../lexicon.ts';
import { spellingOf, type Spelling } from '../spelling.ts';
import { COST_OF_LOSING, type Forecast } from './forecast.ts';
import type { Judgement } from './judge.ts';
import { capitals, percent } from './wording.ts';

const FAMILIES_SHOWN = 5;
const LETTERS_SHOWN = 4;
const WORDS_SHOWN = 8;

interface FamilyBar {
  pattern: string;
  spelling: Spelling;
  size: number;
  /** As a percentage of the largest family's. */
  width: number;
  kept: boolean;
  miss: boolean;
}

interface Sample {
  heading: Message;
  /** Each word in pieces, so that the letter guessed can stand out. */
  words: { word: string; pieces: { text: string; guessed: boolean }[] }[];
  more: number;
}

interface LetterRow {
  letter: string;
  /** Who chose it, if the player or the coach did. */
  mark: Message | null;
  held: Message;
  /** The size of its largest family. */
  leaves: number;
  /** The figure by which the letters are ranked. */
  cost: Message;
}

/** What `review.ejs` draws. */
export interface Detail {
  letter: string;
  /** Empty once a single word is left, as is `letters`. */
  families: FamilyBar[];
  keptLabel: Message;
  note: Message | null;
  samples: Sample[];
  lettersHeading: Message;
  letters: LetterRow[];
  costOfLosing: number;
}

function familyBar(family: Family, kept: Family, { position, played }: Judgement): FamilyBar {
  const pattern = patternOf(at(family.words, 0).word, position.guessed + played.letter);
  return {
    pattern: capitals(pattern),
    spelling: spellingOf(pattern),
    size: family.size,
    width: Math.max(1, Math.round((100 * family.size) / at(played.families, 0).size)),
    kept: family === kept,
    miss: family.places === 0,
  };
}

/** Evenly spaced, so that the words do not all start with the same letter. */
function sample(
  heading: Message,
  from: readonly IndexedWord[],
  letter: string,
  pack: Pack,
): Sample {
  const sorted = from.toSorted((a, b) => a.index - b.index);
  const shown = Math.min(WORDS_SHOWN, sorted.length);
  const words = Array.from({ length: shown }, (_, index) => {
    const { word } = at(sorted, Math.floor(((index + 0.5) * sorted.length) / shown));
    const written = accented(word, pack).toLowerCase();
    const pieces = [...word.matchAll(new RegExp(`${letter}|[^${letter}]+`, 'g'))].map(
      ({ 0: piece, index: start }) => ({
        text: written.slice(start, start + piece.length),
        guessed: piece === letter,
      }),
    );
    return { word: written, pieces };
  });
  return { heading, words, more: sorted.length - shown };
}

function letterRows({ position, played, best, ranked }: Judgement): LetterRow[] {
  const rivals = ranked.filter((row) => row !== played).slice(0, LETTERS_SHOWN - 1);
  const shown = ranked.filter((row) => row === played || rivals.includes(row));
  const markOf = (row: Forecast): Message | null => {
    if (row === played) return msg('you');
    return row === best ? msg('coach') : null;
  };
  return shown.map((row) => ({
    letter: capitals(row.letter),
    mark: markOf(row),
    held: percent(row.holders / position.words.length),
    leaves: at(row.families, 0).size,
    // Always one decimal place, so that the column lines up.
    cost: msg('{cost, number, ::.0}', { cost: Number(row.cost.toFixed(1)) }),
  }));
}

/** Why the family kept need not be the largest. */
function choiceNote({ position, played }: Judgement, kept: Family): Message | null {
  if (kept.size === at(played.families, 0).size) return null;
  const notes = {
    honest: null,
    evil: msg('The computer played with a hidden part of these words, where none was larger.'),
    diabolical: msg('Diabolical keeps the family that should cost you most, whatever its size.'),
  };
  return notes[position.adversary];
}

/** For the families that there is no room for. */
function restNote(rest: Family[]): Message {
  return msg(
    'And {words, plural, one {# word} other {# words}} in {families, plural, one {# more family} other {# more families}}.',
    { words: sum(rest.map(({ size }) => size)), families: rest.length },
  );
}

export function detailOf(
  judgement: Judgement,
  kept: Family,
  left: IndexedWord[],
  pack: Pack,
): Detail {
  const { position, played } = judgement;
  const { letter, families } = played;
  const honest = position.adversary === 'honest';
  const open = position.words.length > 1;

  const others = families.filter((family) => family !== kept);
  const rest = others.slice(FAMILIES_SHOWN - 1);
  const shown = open ? families.filter((family) => !rest.includes(family)) : [];
  const choice = choiceNote(judgement, kept);
  const possible = new Set(left);
  const dropped = position.words.filter((word) => !possible.has(word));
  const samples = [
    sample(honest ? msg('Words ruled out') : msg('Words that it dodged'), dropped, letter, pack),
    sample(msg('Still possible: {size, number}', { size: left.length }), left, letter, pack),
  ];
  return {
    letter: capitals(letter),
    families: shown.map((family) => familyBar(family, kept, judgement)),
    keptLabel: honest ? msg('the word’s') : msg('kept'),
    note: rest.length > 0 ? sentences(restNote(rest), choice) : choice,
    samples: samples.filter(({ words }) => words.length > 0),
    lettersHeading: honest ? msg('The best letters') : msg('Letters to corner it'),
    letters: open ? letterRows(judgement) : [],
    costOfLosing: COST_OF_LOSING,
  };
}
