// How common a language's letters are, and the Adagrams tiles that follow from that.
import { usesAtRank } from '../../src/content/language-grammar.ts';
import type { Alphabet } from '../../src/engine/alphabet.ts';
import { sum } from '../../src/engine/arithmetic.ts';
import type { TileKind } from '../../src/engine/pack.ts';

type Shares = Record<string, number>;

const POOL_SIZE = 100;

/** The least share of the everyday words' letters for each value. English's own tiles fit these closely. */
const POINTS = [
  [0.04, 1],
  [0.027, 2],
  [0.018, 3],
  [0.009, 4],
  [0.005, 5],
  [0.002, 8],
] as const;
const MOST_POINTS = 10;

/** The commonest first. No share is 0, since a name may have any letter. */
function sharesOf(
  words: readonly string[],
  usesOf: (rank: number) => number,
  alphabet: Alphabet,
): Shares {
  const uses = new Map(alphabet.letters.map((letter) => [letter, 0]));
  words.forEach((word, index) => {
    for (const letter of word.toUpperCase())
      uses.set(letter, (uses.get(letter) ?? 0) + usesOf(index + 1));
  });
  const total = sum([...uses.values()]);
  const ranked = [...uses].sort(([, a], [, b]) => b - a);
  return Object.fromEntries(
    ranked.map(([letter, used]) => [letter, Math.max(0.0001, Number((used / total).toFixed(4)))]),
  );
}

/** Each letter's share of running text, estimated from the order of the words. */
export function letterSharesOf(byUse: readonly string[], alphabet: Alphabet): Shares {
  return sharesOf(byUse, usesAtRank, alphabet);
}

/** A tile for each letter. Each further one goes to the letter that is furthest short of its share. */
export function tilesFor(common: readonly string[], alphabet: Alphabet): TileKind[] {
  const kinds = Object.entries(sharesOf(common, () => 1, alphabet)).map(([letter, share]) => ({
    letter,
    share,
    copies: 1,
    points: POINTS.find(([least]) => share >= least)?.[1] ?? MOST_POINTS,
  }));
  const shortfall = ({ share, copies }: (typeof kinds)[number]): number =>
    share * POOL_SIZE - copies;
  for (let tiles = kinds.length; tiles < POOL_SIZE; tiles++) {
    kinds.reduce((a, b) => (shortfall(b) > shortfall(a) ? b : a)).copies++;
  }
  return kinds.map(({ letter, copies, points }) => ({ letter, copies, points }));
}
