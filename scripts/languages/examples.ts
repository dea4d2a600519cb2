// Finds the rules pages' worked examples among a pack's answers.
import type { GrammarFile } from '../../src/content/language-grammar.ts';
import { accented } from '../../src/engine/accents.ts';
import { chanceFrom, type Random } from '../../src/engine/chance.ts';
import type { Examples, Pack } from '../../src/engine/pack.ts';
import { BONUS, scoreOf } from '../../src/games/adagrams/scoring.ts';
import { wordsIn } from '../../src/games/adagrams/search.ts';
import { copiesIn, HAND_SIZE, missingLetters, poolOf } from '../../src/games/adagrams/tiles.ts';
import { sortingsOf } from '../../src/games/hangman/present-rules.ts';

const TRIES = 500_000;

/** Tries until `attempt` finds one. */
function search<T>(what: string, attempt: () => T | undefined): T {
  for (let tries = 0; tries < TRIES; tries++) {
    const found = attempt();
    if (found) return found;
  }
  throw new Error(`The answers hold no example for ${what}. Add more short words to answers.txt.`);
}

/** Those without accents, which an example has no room to explain. */
function plainAnswers(pack: Pack, length: number): string[] {
  return pack.words.answers.filter(
    (word) => word.length === length && accented(word, pack) === word.toUpperCase(),
  );
}

/** The rules tell of a tie that misses, a hit, and a second tie that misses. */
function hangman(pack: Pack, random: Random): Examples['hangman'] {
  const short = plainAnswers(pack, 4);
  const letters = pack.alphabet.byFrequency.slice(0, 12).map((letter) => letter.toLowerCase());
  return search('Hangman', () => {
    const [first = '', hit = '', miss = ''] = random.shuffle(letters);
    const some = random.shuffle(short);
    const words = [
      ...some.filter((word) => !word.includes(first)).slice(0, 3),
      ...some.filter((word) => word.includes(first)).slice(0, 4),
    ].sort();
    const example = { words, guesses: first + hit + miss };
    const story = sortingsOf(example, pack).map((families) =>
      families.map(({ size, places }) => `${size}${places === 0 ? 'miss' : 'hit'}`).join(' '),
    );
    return story.join(', ') === '3miss 3hit 1hit, 2hit 1miss, 1miss 1hit' ? example : undefined;
  });
}

function adagrams(pack: Pack, random: Random): Examples['adagrams'] {
  const [three, four, five, long] = [3, 4, 5, BONUS.length].map((length) =>
    plainAnswers(pack, length),
  );
  const pick = (words: string[] = []): string => random.pick(words).toUpperCase();
  const tie = search('a tie in Adagrams', () => {
    const [shorter, longer] = [pick(three), pick(four)];
    return scoreOf(shorter, pack) === scoreOf(longer, pack) ? { longer, shorter } : undefined;
  });
  const pool = poolOf(pack);
  return search('Adagrams', () => {
    const longWord = pick(long);
    const spare = random.shuffle([...pool]).slice(0, HAND_SIZE - longWord.length);
    const hand = random.shuffle([...longWord, ...spare]).join('');
    const [shortWord] = wordsIn(hand, five ?? [], pack);
    const canBeDealt = missingLetters(hand, pool).length === 0;
    return shortWord && canBeDealt ? { hand, shortWord, longWord, tie } : undefined;
  });
}

function wheel({ alphabet }: Pack, example: GrammarFile['example']): Examples['wheel'] {
  const times = (letter: string): number => copiesIn(alphabet.spell(example.phrase), letter);
  const letter = alphabet.letters
    .filter((each) => !alphabet.isVowel(each))
    .reduce((a, b) => (times(b) > times(a) ? b : a));
  if (times(letter) < 2) throw new Error('The example in grammar.json needs a consonant twice.');
  return { ...example, letter };
}

export function findExamples(pack: Pack, { example }: GrammarFile): Examples {
  const chance = chanceFrom('examples');
  return {
    hangman: hangman(pack, chance('hangman')),
    adagrams: adagrams(pack, chance('adagrams')),
    wheel: wheel(pack, example),
  };
}
