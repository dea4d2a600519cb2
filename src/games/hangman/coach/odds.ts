import { sum } from '../../../engine/arithmetic.ts';
import { at } from '../../../engine/result.ts';
import { byTieBreak, type Family } from '../families.ts';

/** A family that trails the largest by this many standard deviations is as good as never kept. */
const HOPELESS = 3.5;

/** The chance that at most 0, 1, 2… of `size` words are dealt, if each is with chance `share`. */
function atMost(size: number, share: number): number[] {
  const chances = [];
  // In logarithms, since the chance that none of 2,000 words is dealt is too small for a number.
  let exactly = size * Math.log(1 - share);
  let total = 0;
  for (let dealt = 0; dealt <= size; dealt++) {
    chances.push((total += Math.exp(exactly)));
    exactly += Math.log(((size - dealt) * share) / ((dealt + 1) * (1 - share)));
  }
  return chances;
}

/**
 * For families that stand largest first, the chance that `evil` keeps each: that it is the largest
 * once only a `share` of the words is dealt.
 */
export function chancesOfBeingLargest(families: readonly Family[], share: number): number[] {
  const largest = at(families, 0).size;
  const canCatchUp = ({ size }: Family): boolean =>
    (largest - size) * share <= HOPELESS * Math.sqrt((largest + size) * share * (1 - share));
  const rivals = families.filter(canCatchUp).sort(byTieBreak);
  if (share === 1 || rivals.length === 1) return families.map((_, rank) => (rank === 0 ? 1 : 0));

  const counts = rivals.map(({ size }) => atMost(size, share));
  const wins = counts.map((own, rival) => {
    let total = 0;
    for (let dealt = 1; dealt < own.length; dealt++) {
      let chance = at(own, dealt) - at(own, dealt - 1);
      counts.forEach((theirs, other) => {
        // It must beat the families that win a tie with it, and equal the rest.
        if (other !== rival) chance *= theirs[other < rival ? dealt - 1 : dealt] ?? 1;
      });
      total += chance;
    }
    return total;
  });
  const anyWins = sum(wins);
  return families.map((family) => (wins[rivals.indexOf(family)] ?? 0) / anyWins);
}

/** For words that stand hardest first, the chance that each is the hardest one dealt. */
export function chancesOfBeingHardest(words: number, share: number): number[] {
  const anyDealt = 1 - (1 - share) ** words;
  return Array.from({ length: words }, (_, rank) => (share * (1 - share) ** rank) / anyDealt);
}
