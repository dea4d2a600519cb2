import { msg, type Message } from './message.ts';
import { ok, refuse, type Result } from './result.ts';
import { foldDigits, tidy } from './text.ts';

/** Options as the form sent them. One that is absent or blank keeps the preset's value. */
export type OptionValues = Readonly<Record<string, string | undefined>>;

interface Field {
  name: string;
  label: Message;
  hint?: Message;
}

export type NumberOption = Field & { type: 'number'; min: number; max: number };
export type SelectOption<Value extends string = string> = Field & {
  type: 'select';
  choices: readonly { value: Value; label: Message }[];
};
export type CheckboxOption = Field & { type: 'checkbox' };
export type TextOption = Field & { type: 'text' };

/** A field on a game's options form. */
export type Option = NumberOption | SelectOption | CheckboxOption | TextOption;

function typed(option: Option, values: OptionValues): string {
  return foldDigits(tidy(values[option.name] ?? '')).toLowerCase();
}

export function readNumber(option: NumberOption, values: OptionValues): Result<number | undefined> {
  const text = typed(option, values);
  if (text === '') return ok(undefined);
  const { label, min, max, name } = option;
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  return value >= min && value <= max
    ? ok(value)
    : refuse(msg('{label} must be a whole number from {min} to {max}.', { label, min, max }), name);
}

export function readSelect<Value extends string>(
  option: SelectOption<Value>,
  values: OptionValues,
): Result<Value | undefined> {
  const text = typed(option, values);
  if (text === '') return ok(undefined);
  const choice = option.choices.find(({ value }) => value === text);
  const offered = option.choices.map(({ value }) => value).join(', ');
  return choice
    ? ok(choice.value)
    : refuse(
        msg('{label} must be one of these: {offered}.', { label: option.label, offered }),
        option.name,
      );
}

export function readCheckbox(option: CheckboxOption, values: OptionValues): boolean {
  return !['', '0', 'off', 'no', 'false'].includes(typed(option, values));
}
