import type { Alphabet } from '../../engine/alphabet.ts';
import type { Pack } from '../../engine/pack.ts';
import { byMerit, scoreOf } from './scoring.ts';
import { missingLetters, type Hand } from './tiles.ts';

export interface BestWords {
  /** The best few everyday words, best first. */
  everyday: string[];
  /** The best of the rarer words, if it outscores them all. */
  rare: string | null;
}

const EVERYDAY_SHOWN = 3;

const masksByList = new WeakMap<readonly string[], number[]>();

/** The words that use no letter from outside the hand, though they may use one too often. */
function candidates(hand: Hand, list: readonly string[], alphabet: Alphabet): string[] {
  const masks = masksByList.get(list) ?? list.map((word) => alphabet.maskOf(word));
  masksByList.set(list, masks);
  const absent = ~alphabet.maskOf(hand);
  return list.filter((_, index) => ((masks[index] ?? 0) & absent) === 0);
}

/** Every word in one of the pack's lists that a hand can make, in capitals, best first. */
export function wordsIn(hand: Hand, list: readonly string[], pack: Pack): string[] {
  return candidates(hand, list, pack.alphabet)
    .map((word) => word.toUpperCase())
    .filter((word) => missingLetters(word, hand).length === 0)
    .sort((a, b) => byMerit(a, b, pack));
}

export function bestWords(hand: Hand, pack: Pack): BestWords {
  const everyday = wordsIn(hand, pack.words.common, pack).slice(0, EVERYDAY_SHOWN);
  const [rare = null] = wordsIn(hand, pack.words.rare, pack);
  const outscores = scoreOf(rare, pack) > scoreOf(everyday[0] ?? null, pack);
  return { everyday, rare: outscores ? rare : null };
}
