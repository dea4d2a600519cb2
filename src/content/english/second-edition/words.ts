import type { WordGrades, Words } from '../../../engine/pack.ts';
import { sortedWords } from '../../sorted-words.ts';
import { readWordGrades } from '../word-grades.ts';
import { added } from './lists/added.ts';
import { answers } from './lists/answers.ts';
import { common } from './lists/common.ts';
import { withheld } from './lists/withheld.ts';
import { SIZES, scowlWords } from './scowl.ts';

const unpack = (list: string): string[] => list.trim().split(/\s/);

export function readSecondWords(): Words {
  const all = SIZES.flatMap((size) => scowlWords(size)).concat(unpack(added));
  const accepted = sortedWords(all);
  const everyday = unpack(common);
  const notRare = new Set(everyday.concat(unpack(withheld)));
  return {
    accepted,
    common: everyday,
    answers: unpack(answers),
    rare: [...accepted].filter((word) => !notRare.has(word)),
  };
}

/** Only everyday words have a grade, so that nothing picked by its grade is unsuitable. */
export function readSecondGrades(): WordGrades {
  const everyday = new Set(unpack(common));
  return new Map([...readWordGrades()].filter(([word]) => everyday.has(word)));
}
