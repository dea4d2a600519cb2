import type { Pack } from '../../engine/pack.ts';
import type { FamilyCell, FamilyRow } from './family-rows.ts';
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

function rowsOf(pack: Pack): FamilyRow[] {
  const cell = (pattern: string, ...words: string[]): FamilyCell => ({
    pattern: shownWord(pattern, pack),
    size: null,
    words: words.map((word) => shownWord(word, pack)),
  });
  return [
    {
      letter: 'A',
      kept: cell('----', 'dusk', 'mint', 'mist'),
      dropped: [cell('-a--', 'barn', 'cart', 'lamp'), cell('--a-', 'play')],
      rest: null,
    },
    {
      letter: 'I',
      kept: cell('-i--', 'mint', 'mist'),
      dropped: [cell('----', 'dusk')],
      rest: null,
    },
    { letter: 'N', kept: cell('-i--', 'mist'), dropped: [cell('-in-', 'mint')], rest: null },
  ];
}

export function presentRules(pack: Pack): WorkedExample {
  const { alphabet } = pack;
  const missed = ['A', 'N'];
  return {
    words: ['BARN', 'CART', 'DUSK', 'LAMP', 'MINT', 'MIST', 'PLAY'],
    rows: rowsOf(pack),
    hit: 'I',
    miss: 'N',
    slots: ['', 'I', '', ''],
    dodged: 'MINT',
    missed,
    found: 'MIST',
    alphabetLength: alphabet.letters.length,
    score: winningScore(missed.length, alphabet),
  };
}
