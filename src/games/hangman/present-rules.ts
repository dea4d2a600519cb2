import type { Pack } from '../../engine/pack.ts';
import type { FamilyRow } from './present.ts';
import { winningScore } from './rules.ts';

/** The model of `rules.ejs`: a game against `evil` on a few words, and its score. */
interface WorkedExample {
  words: string[];
  rows: FamilyRow[];
  missed: string[];
  found: string;
  alphabetLength: number;
  score: number;
}

const ROWS: FamilyRow[] = [
  {
    letter: 'A',
    kept: { pattern: '----', words: 'dusk, mint, mist' },
    dropped: [
      { pattern: '-a--', words: 'barn, cart, lamp' },
      { pattern: '--a-', words: 'play' },
    ],
    rest: null,
  },
  {
    letter: 'I',
    kept: { pattern: '-i--', words: 'mint, mist' },
    dropped: [{ pattern: '----', words: 'dusk' }],
    rest: null,
  },
  {
    letter: 'N',
    kept: { pattern: '-i--', words: 'mist' },
    dropped: [{ pattern: '-in-', words: 'mint' }],
    rest: null,
  },
];

export function presentRules({ alphabet }: Pack): WorkedExample {
  const missed = ['A', 'N'];
  return {
    words: ['BARN', 'CART', 'DUSK', 'LAMP', 'MINT', 'MIST', 'PLAY'],
    rows: ROWS,
    missed,
    found: 'MIST',
    alphabetLength: alphabet.letters.length,
    score: winningScore(missed.length, alphabet),
  };
}
