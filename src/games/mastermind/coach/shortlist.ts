import { UNIT } from './estimate.ts';
import { CLUES, type Codes, type Encoded, type Space } from './space.ts';
import { FEW } from './symmetry.ts';

interface Candidate {
  guess: Encoded;
  score: number;
  split: number;
}

/** A hash that two guesses share if they split the codes into the same groups. */
function splitOf(space: Space, codes: Codes, guess: Encoded): number {
  const labels = new Array<number>(CLUES).fill(0);
  labels[space.win] = CLUES;
  let groups = 0;
  let hash = 0;
  for (const code of codes) {
    const label = (labels[space.clue(guess, code)] ||= ++groups);
    hash = (hash * 31 + label) | 0;
  }
  return hash;
}

/**
 * The few guesses whose groups cost least, best first, no two splitting alike. `costs` gives, by a
 * group's size, the price of adding a code to it.
 * Nearly all of the coach's time is spent in this loop.
 */
export function shortlist(
  space: Space,
  codes: Codes,
  guesses: Codes,
  length: number,
  costs: Int32Array,
): Encoded[] {
  const { bagOf, bags, numbers, locations, win } = space;
  const codeBags = codes.map((code) => bagOf[code]!);
  const sizes = new Int32Array(CLUES);
  const size = codes.length;
  const best: Candidate[] = [];
  let toBeat = 2 ** 30 - 1;

  // A guess that could win saves one, so those go first and with a head start.
  const fitting = size > FEW ? new Set(codes) : null;
  const winners = fitting ? guesses.filter((guess) => fitting.has(guess)) : codes;
  for (const pool of [winners, guesses]) {
    const headStart = pool === winners ? -UNIT : 0;
    for (let g = 0; g < pool.length && toBeat > headStart; g++) {
      const guess = pool[g]!;
      const row = bagOf[guess]! * bags;
      for (let clue = 0; clue <= win; clue++) sizes[clue] = 0;
      let score = headStart;
      for (let i = 0; i < size && score < toBeat; i++) {
        score += costs[sizes[numbers[row + codeBags[i]!]! + locations[guess ^ codes[i]!]!]!++]!;
      }
      if (score >= toBeat) continue;

      const split = splitOf(space, codes, guess);
      if (best.some((candidate) => candidate.split === split)) continue;
      const place = best.findLastIndex((candidate) => candidate.score <= score) + 1;
      best.splice(place, 0, { guess, score, split });
      if (best.length > length) best.pop();
      if (best.length === length) toBeat = best[length - 1]!.score;
    }
  }
  return best.map(({ guess }) => guess);
}
