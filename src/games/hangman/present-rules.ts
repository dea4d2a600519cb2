import { accented } from '../../engine/accents.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { familiesOf, type Family } from './families.ts';
import type { FamilyCell, FamilyRow } from './family-rows.ts';
import { BLANK, indexed, patternOf } from './lexicon.ts';
import { WHOLE_LIST } from './part.ts';
import { winningScore } from './rules.ts';
import { shownWord } from './shown-word.ts';

/** The model of `rules.ejs` and `example.ejs`: a game against `evil` on a few words, and its score. */
interface WorkedExample {
  words: string[];
  rows: FamilyRow[];
  /** The example shows the last two guesses, the word as both leave it, and the word given up. */
  hit: string;
  miss: string;
  slots: string[];
  dodged: string;
  missed: string[];
  found: string;
  alphabetLength: number;
  score: number;
}

/** The families at each of the example's guesses, the one that is kept first. */
export function sortingsOf(
  { words, guesses }: Pack['examples']['hangman'],
  { alphabet }: Pick<Pack, 'alphabet'>,
): Family[][] {
  let left = indexed(words, alphabet);
  return [...guesses].map((letter) => {
    const families = familiesOf(left, letter, WHOLE_LIST, alphabet);
    left = at(families, 0).words;
    return families;
  });
}

function rowOf(families: Family[], guessed: string, pack: Pack): FamilyRow {
  const cells = families.map(({ words }): FamilyCell => ({
    pattern: shownWord(patternOf(at(words, 0).word, guessed), pack),
    size: null,
    words: words.map(({ word }) => shownWord(word, pack)),
  }));
  const letter = guessed.slice(-1).toUpperCase();
  return { letter, kept: at(cells, 0), dropped: cells.slice(1), rest: null };
}

export function presentRules(pack: Pack): WorkedExample {
  const { alphabet, examples } = pack;
  const { words, guesses } = examples.hangman;
  const sortings = sortingsOf(examples.hangman, pack);
  const [first = '', hit = '', miss = ''] = guesses.toUpperCase();
  const [found = '', dodged = ''] = at(sortings, 2).map((family) => at(family.words, 0).word);
  const missed = [first, miss];
  return {
    words: words.map((word) => accented(word, pack)),
    rows: sortings.map((families, turn) => rowOf(families, guesses.slice(0, turn + 1), pack)),
    hit,
    miss,
    slots: [...patternOf(found, guesses)].map((char) => (char === BLANK ? '' : char.toUpperCase())),
    dodged: accented(dodged, pack),
    missed,
    found: accented(found, pack),
    alphabetLength: alphabet.letters.length,
    score: winningScore(missed.length, alphabet),
  };
}
