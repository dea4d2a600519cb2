import type { Setup } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { readCheckbox, readNumber } from '../../engine/options.ts';
import type { CheckboxOption, NumberOption, OptionValues } from '../../engine/options.ts';
import type { Pack } from '../../engine/pack.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { lengthsOf } from './lexicon.ts';
import { defaultLives } from './lives.ts';
import { DEFAULT_LENGTH } from './rules.ts';
import type { Config } from './state.ts';

const LENGTH: NumberOption = {
  type: 'number',
  name: 'length',
  label: msg('Word length'),
  hint: msg(
    '{length, number} letters if left blank. Short words take more guesses than long ones.',
    { length: DEFAULT_LENGTH },
  ),
  min: 1,
  max: 18,
};

const LIVES: NumberOption = {
  type: 'number',
  name: 'lives',
  label: msg('Lives'),
  hint: msg(
    'Leave blank for enough to win with sensible play. With one for each letter of the alphabet, you cannot lose.',
  ),
  min: 1,
  max: 999,
};

const CURTAIN: CheckboxOption = {
  type: 'checkbox',
  name: 'curtain',
  label: msg('Behind the curtain'),
  hint: msg('Watch the computer sort the words after each guess. The game counts as assisted.'),
};

export const fields = [LENGTH, LIVES, CURTAIN];

/** [2, 3, 4, 7] → "2 to 4" and 7 */
function runsIn(numbers: number[]): (number | Message)[] {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, run) => {
    const end = at(ends, run);
    return start === end ? start : msg('{start, number} to {end, number}', { start, end });
  });
}

/** The pack decides which lengths there are, whatever bounds the form shows. */
function readLength(preset: Config, values: OptionValues, pack: Pack): Result<number> {
  const offered = lengthsOf(pack);
  const typed = readNumber({ ...LENGTH, max: Infinity }, values);
  const length = typed.ok ? (typed.value ?? preset.length) : NaN;
  return offered.includes(length)
    ? ok(length)
    : refuse(
        msg('No word has that length. The lengths on offer are {lengths}.', {
          lengths: runsIn(offered),
        }),
        LENGTH.name,
      );
}

export function apply(preset: Config, values: OptionValues, pack: Pack): Result<Setup<Config>> {
  const length = readLength(preset, values, pack);
  if (!length.ok) return length;
  const lives = readNumber(LIVES, values);
  if (!lives.ok) return lives;
  const curtain = readCheckbox(CURTAIN, values);
  const config = {
    ...preset,
    length: length.value,
    lives: lives.value ?? defaultLives(preset.adversary, length.value, pack),
    curtain,
  };
  return ok({ config, assisted: curtain });
}
