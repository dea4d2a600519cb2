import type { Random } from '../../engine/chance.ts';

/** Ten capital letters, in the order in which they were drawn. */
export type Hand = string;

export const HAND_SIZE = 10;

function byLetter(groups: Record<string, number>): ReadonlyMap<string, number> {
  return new Map(
    Object.entries(groups).flatMap(([letters, value]) =>
      [...letters].map((letter) => [letter, value] as const),
    ),
  );
}

const COPIES = byLetter({ E: 12, AI: 9, O: 8, NRT: 6, DLSU: 4, G: 3, BCFHMPVWY: 2, JKQXZ: 1 });
const POINTS = byLetter({ AEIOULNRST: 1, DG: 2, BCMP: 3, FHVWY: 4, K: 5, JX: 8, QZ: 10 });
const POOL = [...COPIES].flatMap(([letter, copies]) => [...letter.repeat(copies)]);

export function pointsFor(letter: string): number {
  return POINTS.get(letter) ?? 0;
}

export function drawHand(random: Random): Hand {
  return random.shuffle(POOL).slice(0, HAND_SIZE).join('');
}

export function copiesIn(letters: string, letter: string): number {
  let copies = 0;
  for (const other of letters) if (other === letter) copies++;
  return copies;
}

/** The letters of which a word needs more than the hand holds, each named once. */
export function missingLetters(word: string, hand: Hand): string[] {
  return [...new Set(word)].filter((letter) => copiesIn(word, letter) > copiesIn(hand, letter));
}

export interface Tile {
  letter: string;
  points: number;
}

export function tilesOf(letters: string): Tile[] {
  return [...letters].map((letter) => ({ letter, points: pointsFor(letter) }));
}

/** The letters of a hand that a word leaves unused. */
export function leftOver(hand: Hand, word: string): string {
  return [...word].reduce((left, letter) => left.replace(letter, ''), hand);
}
