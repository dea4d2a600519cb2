// A guess of A reveals Á. The patterns in a state and a log hold plain letters, and a view adds the accents.
import { accented, hasAccents } from '../../engine/accents.ts';
import type { Pack } from '../../engine/pack.ts';
import { BLANK, wordsThatFit, type IndexedWord } from './lexicon.ts';
import { guessedIn, patternNow, type State } from './state.ts';

const known = new WeakMap<IndexedWord, string>();

function spellingOf(listed: IndexedWord, pack: Pack): string {
  const spelling = known.get(listed) ?? accented(listed.word, pack).toLowerCase();
  known.set(listed, spelling);
  return spelling;
}

/**
 * The pattern with its accents. An adversary that has chosen no word shows an accent once every listed
 * word that fits has it, so that it never has to take one back.
 */
export function shownPattern(state: State, over: boolean, pack: Pack): string {
  const pattern = patternNow(state);
  const spellings =
    over || state.config.adversary === 'honest'
      ? [accented(state.word, pack).toLowerCase()]
      : wordsThatFit(pack, pattern, guessedIn(state.turns)).map((word) => spellingOf(word, pack));
  return pattern.replace(/./g, (char, place: number) => {
    const [first = char, ...others] = spellings.map((spelling) => spelling[place]);
    return char !== BLANK && others.every((other) => other === first) ? first : char;
  });
}

/** Those of the words that have just the accents that an honest board shows. */
export function withAccentsOf(shown: string, words: IndexedWord[], pack: Pack): IndexedWord[] {
  if (!hasAccents(pack)) return words;
  return words.filter((word) =>
    [...spellingOf(word, pack)].every((char, place) => [BLANK, char].includes(shown.charAt(place))),
  );
}
