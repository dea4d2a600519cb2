import type { Setup } from '../../engine/definition.ts';
import {
  readNumber,
  readSelect,
  type NumberOption,
  type OptionValues,
  type SelectOption,
  type TextOption,
} from '../../engine/options.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { count, tidy } from '../../engine/text.ts';
import { LEVELS, MOST_PLAYERS, type Config } from './state.ts';

const LONGEST_NAME = 30;

const LEVEL_LABELS: Partial<Record<Config['difficulty'], string>> = {
  1: '1 (gentlest)',
  10: '10 (best letters, never solves)',
  expert: 'Expert (reads the board and solves)',
};

const HUMANS: TextOption = {
  type: 'text',
  name: 'humans',
  label: 'People at this screen',
  hint: 'A number, or everyone’s names with commas between them, starting with yours.',
};
const COMPUTERS: NumberOption = {
  type: 'number',
  name: 'computers',
  label: 'Computer players',
  hint: `Up to ${MOST_PLAYERS} can play in all.`,
  min: 0,
  max: MOST_PLAYERS - 1,
};
const DIFFICULTY: SelectOption<Config['difficulty']> = {
  type: 'select',
  name: 'difficulty',
  label: 'Difficulty',
  hint: 'How well the computers play. Without computers, it is ignored.',
  choices: LEVELS.map((value) => ({ value, label: LEVEL_LABELS[value] ?? value })),
};

export const fields = [HUMANS, COMPUTERS, DIFFICULTY];

/** Seats this many people, and as many of the computers as still fit. */
export function seatPeople(config: Config, humans: number): Config {
  return { ...config, humans, computers: Math.min(config.computers, MOST_PLAYERS - humans) };
}

function faultIn(names: string[]): string | undefined {
  if (names.length === 0) return 'Enter a number, or names with commas between them.';
  if (names.length > MOST_PLAYERS) {
    return `That is ${names.length} names. Up to ${MOST_PLAYERS} can play.`;
  }
  for (const [index, name] of names.entries()) {
    if ([...name].length > LONGEST_NAME) {
      return `Name ${index + 1} is too long. Keep each name to ${LONGEST_NAME} characters.`;
    }
    if (/[\p{Cc}\p{Cs}]/u.test(name)) {
      return `Name ${index + 1} has a character that can’t be shown. Type it again.`;
    }
    if (names.slice(0, index).some((other) => other.toLowerCase() === name.toLowerCase())) {
      return `Two people are called ${name}. Give each a name of their own.`;
    }
  }
  return undefined;
}

function readPeople(values: OptionValues): Result<{ humans?: number; names?: string[] }> {
  const text = tidy(values[HUMANS.name] ?? '');
  // "-1" and "2.5" are bad numbers, not odd names.
  if (/^[-+.\d ]*$/.test(text)) {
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
    const total = `${count(humans, 'person', 'people')} and ${count(computers, 'computer')}`;
    const advice = `Up to ${MOST_PLAYERS} can play, so choose fewer.`;
    return refuse(`${total} make ${humans + computers} players. ${advice}`, COMPUTERS.name);
  }
  const difficulty = (computers > 0 ? level.value : undefined) ?? preset.difficulty;
  return ok({ config: { humans, computers, difficulty }, names });
}
