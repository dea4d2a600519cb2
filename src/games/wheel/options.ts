import type { Setup } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import {
  readNumber,
  readSelect,
  type NumberOption,
  type OptionValues,
  type SelectOption,
  type TextOption,
} from '../../engine/options.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';
import { COMPUTER_NAMES, lookAlike } from './names.ts';
import { LEVELS, MOST_PLAYERS, type Config } from './state.ts';

const LONGEST_NAME = 30;

const LEVEL_LABELS: Partial<Record<Config['difficulty'], Message>> = {
  1: msg('1 (gentlest)'),
  10: msg('10 (best letters, never solves)'),
  amateur: msg('Amateur (solves late)'),
  skilled: msg('Skilled (solves sooner)'),
  expert: msg('Expert (solves soonest)'),
};

const HUMANS: TextOption = {
  type: 'text',
  name: 'humans',
  label: msg('People at this screen'),
  hint: msg('A number, or everyone’s names with commas between them, starting with yours.'),
};
const COMPUTERS: NumberOption = {
  type: 'number',
  name: 'computers',
  label: msg('Computer players'),
  hint: msg('Up to {most} can play in all.', { most: MOST_PLAYERS }),
  min: 0,
  max: MOST_PLAYERS - 1,
};
const DIFFICULTY: SelectOption<Config['difficulty']> = {
  type: 'select',
  name: 'difficulty',
  label: msg('Difficulty'),
  hint: msg('How well the computers play. Without computers, it is ignored.'),
  choices: LEVELS.map((value) => ({
    value,
    label: LEVEL_LABELS[value] ?? msg('{level}', { level: value }),
  })),
};

export const fields = [HUMANS, COMPUTERS, DIFFICULTY];

/** Seats this many people, and as many of the computers as still fit. */
export function seatPeople(config: Config, humans: number): Config {
  return { ...config, humans, computers: Math.min(config.computers, MOST_PLAYERS - humans) };
}

function faultIn(names: string[]): Message | undefined {
  if (names.length === 0) return msg('Enter a number, or names with commas between them.');
  if (names.length > MOST_PLAYERS) {
    return msg('That is {names, plural, other {# names}}. Up to {most} can play.', {
      names: names.length,
      most: MOST_PLAYERS,
    });
  }
  for (const [index, name] of names.entries()) {
    const number = index + 1;
    if ([...name].length > LONGEST_NAME) {
      return msg(
        'Name {number} is too long. Keep each name to {most, plural, other {# characters}}.',
        { number, most: LONGEST_NAME },
      );
    }
    if (/[\p{Cc}\p{Cs}]/u.test(name)) {
      return msg('Name {number} has a character that can’t be shown. Type it again.', { number });
    }
    if (names.slice(0, index).some((other) => lookAlike(other, name))) {
      return msg('Two people are called {name}. Give each a name of their own.', { name });
    }
  }
  return undefined;
}

function readPeople(values: OptionValues): Result<{ humans?: number; names?: string[] }> {
  const text = tidy(values[HUMANS.name] ?? '');
  // "-1" and "2.5" are bad numbers, not odd names.
  if (/^[-+.\p{Nd} ]*$/u.test(text)) {
    const humans = readNumber({ ...HUMANS, type: 'number', min: 1, max: MOST_PLAYERS }, values);
    return humans.ok ? ok({ humans: humans.value }) : humans;
  }
  const names = text
    .split(/[,、،]/)
    .map(tidy)
    .filter(Boolean);
  const fault = faultIn(names);
  return fault ? refuse(fault, HUMANS.name) : ok({ humans: names.length, names });
}

export function apply(preset: Config, values: OptionValues): Result<Setup<Config>> {
  const people = readPeople(values);
  if (!people.ok) return people;
  const asked = readNumber(COMPUTERS, values);
  if (!asked.ok) return asked;
  const level = readSelect(DIFFICULTY, values);
  if (!level.ok) return level;

  const { humans = preset.humans, names } = people.value;
  const computers = asked.value ?? seatPeople(preset, humans).computers;
  if (humans + computers > MOST_PLAYERS) {
    const reason = msg(
      '{humans, plural, one {# person} other {# people}} and {computers, plural, one {# computer} other {# computers}} make {total, plural, other {# players}}. Up to {most} can play, so choose fewer.',
      { humans, computers, total: humans + computers, most: MOST_PLAYERS },
    );
    return refuse(reason, COMPUTERS.name);
  }
  const seated = COMPUTER_NAMES.slice(0, computers);
  const name = names?.find((typed) => seated.some((computer) => lookAlike(typed, computer)));
  if (name) {
    const reason = msg('A computer in this game is called {name}. Choose another name.', { name });
    return refuse(reason, HUMANS.name);
  }
  const difficulty = (computers > 0 ? level.value : undefined) ?? preset.difficulty;
  return ok({ config: { humans, computers, difficulty }, names });
}
