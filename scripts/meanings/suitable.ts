// Which of WordNet's senses and examples a child may be shown.
import { withheld } from '../../src/content/english/second-edition/lists/withheld.ts';
import { blockedWords } from '../../src/content/english/blocked-words.ts';
import { readList } from '../words/patterns.ts';
import type { Synset } from './wordnet.ts';

const suitable = new Set(readList('suitable'));
const blocked = new Set([
  ...withheld.trim().split(/\s/),
  ...[...blockedWords()].filter((word) => !suitable.has(word)),
]);

/** Signs of an unfit sense, in words that are harmless enough to be played. */
const UNFIT_GLOSS =
  /\b(sex\w*|\w+sexual\w*|slurs?|obscen\w+|vulgar|derogatory|disparaging|pejorative|offensive (term|name|word|slang)s?|term of (abuse|contempt)|street names?|narcotics?|illegal drugs?|illicit|intoxicat\w+|drunk\w*|hallucino\w+|promiscu\w+|lewd\w*|lust\w*|seduc\w+|unchaste|copulat\w+|genital\w*|excrement|defecat\w+|urinat\w+|buttocks|retard(ed|ation)|subnormal|effeminate|dark-skinned|uncivilized|primitive people|(attractive|unattractive|ugly|unpleasant|disreputable|slovenly|young attractive) (young )?(woman|girl)|wom[ae]n's breasts?)\b/i;

/** An example is a luxury, so the least doubt drops it. */
const UNFIT_EXAMPLE =
  /\b(kill\w*|dead|die[ds]?|death|shot|shoot\w*|guns?|bomb\w*|blood\w*|drugs?|drink\w*|beer|wine|liquor|whiske?y|alcohol\w*|smok\w+|lovers?|mistress|affair|naked|breasts?|bed|wife|husband|wom[ae]n|girls?|races?|racial|whites|blacks|slaves?|terroris\w+|victims?|beat\w*|abus\w+|stupid|ugly|fat|hell|god|cancer|prisoners?)\b/i;

const UNFIT_USAGES = new Set([
  'obscenity',
  'ethnic_slur',
  'disparagement',
  'derogation',
  'trade_name',
  'trademark',
]);
const UNFIT_KINDS = new Set([
  'drug_of_abuse',
  'controlled_substance',
  'sexual_activity',
  'sexual_desire',
  'genitalia',
  'erogenous_zone',
  'feces',
]);

const hasBlockedWord = (text: string): boolean =>
  (text.toLowerCase().match(/[a-z]+/g) ?? []).some((word) => blocked.has(word));

const isUnfitKind = ({ words, parents }: Synset): boolean =>
  words.some((word) => UNFIT_KINDS.has(word)) || parents.some(isUnfitKind);

/** A sense that is mostly written with unfit words is unfit, however politely it is defined. */
const keepsBadCompany = ({ words }: Synset): boolean =>
  words.filter(hasBlockedWord).length > Math.max(1, words.length / 4);

export function isSuitable(synset: Synset): boolean {
  const { gloss, usages } = synset;
  return !(
    hasBlockedWord(gloss) ||
    UNFIT_GLOSS.test(gloss) ||
    usages.some(({ words }) => words.some((word) => UNFIT_USAGES.has(word))) ||
    isUnfitKind(synset) ||
    keepsBadCompany(synset)
  );
}

/** A capital inside a sentence is a name, and WordNet's are mostly of old news. */
export const isSuitableExample = (text: string): boolean =>
  !hasBlockedWord(text) &&
  !UNFIT_GLOSS.test(text) &&
  !UNFIT_EXAMPLE.test(text) &&
  !/.[A-Z][a-z]/.test(text);
