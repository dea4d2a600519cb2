// Chooses each accepted word's senses. docs/words.md has the rules.
import { english } from '../../src/content/english/index.ts';
import type { Entry, Sense } from '../../src/content/english/meanings.ts';
import { formsOf, isIrregular } from './inflections.ts';
import { readOwnSenses } from './lists.ts';
import { isSuitable, isSuitableExample } from './suitable.ts';
import { readWordNet, type Synset, type WordSense } from './wordnet.ts';

interface Candidate {
  sense: Sense;
  /** Roughly, how often the word is used in this sense. */
  weight: number;
}

/** WordNet's sample is of adults' prose, so what a child can point at counts for more. By file. */
const [ANIMAL, ARTIFACT, BODY, FOOD, NATURE, PERSON, PLANT] = [5, 6, 8, 13, 17, 18, 20];
const FAMILIAR = new Map([
  [ANIMAL, 3],
  [FOOD, 2.5],
  [ARTIFACT, 1.5],
  [BODY, 1.5],
  [NATURE, 1.5],
  [PLANT, 1.2],
]);

const OWN_WEIGHT = 1000;
/** A second sense is shown if it has this share of the first one's weight, and was met at all. */
const SECOND = { share: 0.25, weight: 2 };
const LONGEST_GLOSS = 110;
const LONGEST_EXAMPLE = 60;

/** A tiger is an animal before it is a fierce person, and a fig is a fruit before it is a tree. */
const YIELDS_TO = new Map([
  [PERSON, ANIMAL],
  [PLANT, FOOD],
]);
const BY_PRODUCT = /^(\S+ ){0,4}(fur|flesh|wood|pelt) of |will hold/;

const usesAny = (text: string, words: string[]): boolean =>
  text
    .toLowerCase()
    .split(/\W+/)
    .some((used) => words.includes(used));

/** "Hunt for whales" and "the fur of an otter" do not say what either is. */
function isCircular(word: string, { part, gloss }: Synset): boolean {
  return usesAny(gloss, [word, `${word}s`]) && (part !== 'noun' || BY_PRODUCT.test(gloss));
}

function weightOf(word: string, { synset, rank, uses }: WordSense, all: WordSense[]): number {
  const { file, topics, usages, part } = synset;
  const yields = all.some((other) => other.synset.file === YIELDS_TO.get(file));
  const familiar = yields ? 0.2 : (FAMILIAR.get(file) ?? 1);
  const specialist = topics.length + usages.length > 0 ? 0.6 : 1;
  const circular = isCircular(word, synset) ? 0.15 : 1;
  return (uses + (part === 'verb' ? 0.8 : 1) / rank ** 2) * familiar * specialist * circular;
}

/** Drops a leading label, such as "(physics)", and whatever clauses make it long. */
function shortened(gloss: string): string {
  const clauses = gloss
    .replace(/^\([^)]*\),? (?=.)/, (label) => (label.startsWith('(of') ? label : ''))
    .replace(/`([^']*)'/g, '‘$1’')
    .split(/; (?![^(]*\))/);
  return clauses
    .filter((_, index) => index === 0 || clauses.slice(0, index + 1).join().length <= LONGEST_GLOSS)
    .join('; ');
}

/** A synset's examples may use any of its synonyms. */
function exampleOf(word: string, { part, examples }: Synset): string | undefined {
  const forms = [word, ...formsOf(word, part).map(([form]) => form)];
  return examples.find(
    (text) => text.length <= LONGEST_EXAMPLE && usesAny(text, forms) && isSuitableExample(text),
  );
}

function candidatesOf(word: string, all: WordSense[], everyday: boolean): Candidate[] {
  const plain = all.filter(({ synset }) => synset.words.includes(word));
  return plain
    .filter(({ synset }) => synset.gloss !== '' && isSuitable(synset))
    .map((each): Candidate => {
      const { part, gloss } = each.synset;
      const example = everyday ? exampleOf(word, each.synset) : undefined;
      return {
        sense: { part, gloss: shortened(gloss), ...(example && { example }) },
        weight: weightOf(word, each, plain),
      };
    })
    .sort((a, b) => b.weight - a.weight);
}

/** "Sawing" has nothing to do with the past tense of "see". */
const namesAForm = ({ sense }: Candidate): boolean => /^the (past tense|form) of/.test(sense.gloss);

/** An inflection takes its base's best sense in each part of speech. */
function inflectedFrom(base: string, senses: Candidate[]): [string, Candidate][] {
  const candidates = senses.filter((candidate) => !namesAForm(candidate));
  return candidates
    .filter(
      ({ sense }, index) =>
        sense.own ?? candidates.findIndex((other) => other.sense.part === sense.part) === index,
    )
    .flatMap(({ sense: { part, gloss, own }, weight }) =>
      formsOf(base, part).map(([form, inflection]): [string, Candidate] => {
        // A "runner" is seldom more "run", and a "building" is more than the act.
        const share = isIrregular(form, base, part) ? 0.5 : inflection === 'plural' ? 0.3 : 0.1;
        const sense = { part, gloss, form: { inflection, base }, ...(own && { own }) };
        return [form, { sense, weight: weight * share }];
      }),
    )
    .filter(([form]) => form !== base);
}

function shown(direct: Candidate[], inflected: Candidate[], isAnswer: boolean): Sense[] {
  if (direct.some(({ sense }) => sense.own)) return direct.map(({ sense }) => sense);
  const byWeight = [...direct, ...inflected].sort((a, b) => b.weight - a.weight);
  // An answer is a word in its own right: MORNING, not a form of "morn".
  const first = (isAnswer ? direct[0] : undefined) ?? byWeight[0];
  if (!first) return [];
  const rest = byWeight.filter(({ sense }) => sense.gloss !== first.sense.gloss);
  const second = rest.find(
    ({ sense, weight }) =>
      (weight >= SECOND.weight && weight >= first.weight * SECOND.share) ||
      // Without counts, there is no telling a word from the form that it looks like.
      (sense.form?.base !== first.sense.form?.base &&
        !(sense.form && first.sense.form) &&
        weight >= (first.weight * SECOND.share) / 4),
  );
  return second ? [first.sense, second.sense] : [first.sense];
}

/** In alphabetical order. A withheld word has no entry, and lends no sense to another. */
export function chooseMeanings(): Entry[] {
  const { common, rare, answers } = english.words;
  const [everyday, answerSet] = [new Set(common), new Set(answers)];
  const [wordNet, own] = [readWordNet(), readOwnSenses()];
  const words = [...common, ...rare].sort();

  const direct = new Map<string, Candidate[]>();
  const inflected = new Map<string, Candidate[]>();
  for (const word of words) {
    const found = candidatesOf(word, wordNet.get(word) ?? [], everyday.has(word));
    const written = own.get(word)?.map((sense) => ({ sense, weight: OWN_WEIGHT })) ?? [];
    direct.set(word, written.length > 0 ? written : found);
    for (const [form, candidate] of inflectedFrom(word, [...written, ...found])) {
      inflected.set(form, [...(inflected.get(form) ?? []), candidate]);
    }
  }
  return words
    .map((word): Entry => [
      word,
      shown(direct.get(word) ?? [], inflected.get(word) ?? [], answerSet.has(word)),
    ])
    .filter(([, senses]) => senses.length > 0);
}
