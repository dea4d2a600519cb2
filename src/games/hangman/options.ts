import type { Setup } from '../../engine/definition.ts';
import { readCheckbox, readNumber } from '../../engine/options.ts';
import type { CheckboxOption, NumberOption, OptionValues } from '../../engine/options.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { list } from '../../engine/text.ts';
import { lengthsOf, type WordList } from './lexicon.ts';
import { CANNOT_LOSE, defaultLives } from './lives.ts';
import { DEFAULT_LENGTH } from './rules.ts';
import type { Config } from './state.ts';

const LENGTH: NumberOption = {
  type: 'number',
  name: 'length',
  label: 'Word length',
  hint: `${DEFAULT_LENGTH} letters if left blank. Short words take more guesses than long ones.`,
  min: 1,
  max: 18,
};

const LIVES: NumberOption = {
  type: 'number',
  name: 'lives',
  label: 'Lives',
  hint: `Leave blank for just enough to win with good play. With ${CANNOT_LOSE} you cannot lose.`,
  min: 1,
  max: 999,
};

const CURTAIN: CheckboxOption = {
  type: 'checkbox',
  name: 'curtain',
  label: 'Behind the curtain',
  hint: 'Watch the computer sort the words after each guess. The game counts as assisted.',
};

export const fields = [LENGTH, LIVES, CURTAIN];

/** [2, 3, 4, 7] → "2 to 4 and 7" */
function describeRuns(numbers: number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return list(
    starts.map((start, run) => (start === ends[run] ? `${start}` : `${start} to ${ends[run]}`)),
  );
}

/** The list in use decides which lengths there are, whatever bounds the form shows. */
function readLength(preset: Config, values: OptionValues, words: WordList): Result<number> {
  const offered = lengthsOf(words);
  const typed = readNumber({ ...LENGTH, max: Infinity }, values);
  const length = typed.ok ? (typed.value ?? preset.length) : NaN;
  return offered.includes(length)
    ? ok(length)
    : refuse(
        `No word has that length. The lengths on offer are ${describeRuns(offered)}.`,
        LENGTH.name,
      );
}

export function apply(
  preset: Config,
  values: OptionValues,
  words: WordList,
): Result<Setup<Config>> {
  const length = readLength(preset, values, words);
  if (!length.ok) return length;
  const lives = readNumber(LIVES, values);
  if (!lives.ok) return lives;
  const curtain = readCheckbox(CURTAIN, values);
  const config = {
    ...preset,
    length: length.value,
    lives: lives.value ?? defaultLives(preset.adversary, length.value),
    curtain,
  };
  return ok({ config, assisted: curtain });
}
