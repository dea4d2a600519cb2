// Whether a list's words plainly belong to a language other than the one that it was saved with.
import { currentPack, LANGUAGE_CODES } from '../../content/languages/index.ts';
import type { ListLanguage } from '../../content/list-packs.ts';
import type { Pack } from '../../engine/pack.ts';
import type { ListContent } from './lists.ts';

/** One strange word is a name, a loan or a slip. */
const FEWEST_STRANGE = 2;
const STRANGE_SHARE = 1 / 4;
const EVERYDAY_SHARE = 1 / 2;

/** Common on English lists, though no dictionary here holds them. */
const CALENDAR =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|april|june|july|september|october|november|december)$/i;

/** Those that a dictionary could hold: of two letters or more, with no apostrophe. */
const wordsIn = (text: string): string[] =>
  text.split(/[^\p{L}']+/u).filter((word) => /^\p{L}{2,}$/u.test(word) && !CALENDAR.test(word));

const speltFor = ({ alphabet }: Pack, words: readonly string[]): Set<string> =>
  new Set(words.map((word) => alphabet.spell(word).toLowerCase()));

function everydayAmong(words: readonly string[], pack: Pack): number {
  const spelt = speltFor(pack, words);
  return pack.words.common.filter((word) => spelt.has(word)).length;
}

/**
 * Null unless its own dictionary lacks many of its words, and another language has more of them.
 * Only in that first case are other languages read, and then never their whole dictionaries.
 */
export function likelyLanguage({ language, entries }: ListContent): ListLanguage | null {
  // Clues are left out: they are often translations.
  const words = entries.flatMap(({ text }) => wordsIn(text));
  const own = currentPack(language);
  const spelt = [...speltFor(own, words)];
  const known = spelt.filter((word) => own.words.accepted.has(word)).length;
  if (spelt.length - known < Math.max(FEWEST_STRANGE, spelt.length * STRANGE_SHARE)) return null;

  const [best] = LANGUAGE_CODES.filter((code) => code !== language)
    .map((code) => ({ code, count: everydayAmong(words, currentPack(code)) }))
    .filter(({ count }) => count > known && count > spelt.length * EVERYDAY_SHARE)
    .sort((a, b) => b.count - a.count);
  return best?.code ?? null;
}
