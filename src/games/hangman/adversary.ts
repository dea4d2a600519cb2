import type { Alphabet } from '../../engine/alphabet.ts';
import { at } from '../../engine/result.ts';
import type { Env } from '../../engine/rules.ts';
import { familiesOf, type Family } from './families.ts';
import { patternOf, wordsThatFit } from './lexicon.ts';
import { costliestFamily } from './look-ahead.ts';
import { partOf, type Part } from './part.ts';
import { guessedIn, missesIn, patternNow, type Sorting, type State } from './state.ts';

/** A turn can make a hundred families. Recording a few keeps the state and the page small. */
const FAMILIES_RECORDED = 4;

function choose(
  state: State,
  families: Family[],
  guessed: string,
  inPart: Part,
  alphabet: Alphabet,
): Family {
  const { config, turns } = state;
  switch (config.adversary) {
    case 'evil':
      return at(families, 0);
    case 'honest': {
      const holdsSecret = ({ words }: Family): boolean =>
        words.some(({ word }) => word === state.word);
      return at(families, families.findIndex(holdsSecret));
    }
    case 'diabolical': {
      const lastLife = missesIn(turns) === config.lives - 1;
      const fatal = lastLife ? families.find(({ places }) => places === 0) : undefined;
      return fatal ?? costliestFamily(families, guessed, inPart, alphabet);
    }
  }
}

function record(families: Family[], kept: Family, guessed: string): Sorting {
  const others = families.filter((family) => family !== kept);
  const rest = others.slice(FAMILIES_RECORDED - 1);
  return {
    families: families
      .filter((family) => !rest.includes(family))
      .map(({ words, size }) => ({ pattern: patternOf(at(words, 0).word, guessed), size })),
    rest: { families: rest.length, size: rest.reduce((sum, { size }) => sum + size, 0) },
  };
}

/** Sorts the words still possible by where the letter stands, and keeps one family. */
export function afterGuess(state: State, letter: string, { chance, pack }: Env): State {
  const { config, cut, oneWordIn, turns, sortings } = state;
  const inPart = partOf(pack, config.length, cut, oneWordIn);
  const possible = wordsThatFit(pack, patternNow(state), guessedIn(turns));
  const families = familiesOf(possible, letter, inPart, pack.alphabet);

  const guessed = guessedIn(turns) + letter;
  const kept = choose(state, families, guessed, inPart, pack.alphabet);
  const random = chance(`word:${turns.length}`);
  const { word } = config.adversary === 'honest' ? state : random.pick(kept.words.filter(inPart));
  return {
    ...state,
    word,
    turns: [...turns, { letter, pattern: patternOf(word, guessed) }],
    sortings: [...sortings, record(families, kept, guessed)],
  };
}
