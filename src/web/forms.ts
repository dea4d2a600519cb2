import type { Message } from '../engine/message.ts';
import type { Refusal } from '../engine/result.ts';
import { isLoopback } from './loopback.ts';
import { template, type Part } from './page.ts';

interface Field {
  name: string;
  label: Message;
  hint?: Message;
  /** Where several forms on a page have a field of this name. A refusal then names the id. */
  id?: string;
  /** For a page's only field. */
  autofocus?: boolean;
}

interface TextField extends Field {
  type?: 'text' | 'email' | 'number' | 'password' | 'code' | 'date';
  value?: string;
  autocomplete?: string;
  optional?: boolean;
}

export interface SelectChoice {
  value: string;
  label: Message | string;
  /** For a language's own name for itself. */
  lang?: string;
}

/** What ties a control to its label, its hint and its error. */
interface Control {
  id: string;
  name: string;
  label: Message;
  hint: Message | null;
  error: Message | null;
  describedBy: string | null;
  /** The first error takes the focus. */
  autofocus: boolean;
}

const textField = template<{
  control: Control;
  type: 'text' | 'password' | 'date';
  inputmode: 'email' | 'numeric' | null;
  /** A keyboard must not correct it. */
  isCode: boolean;
  value: string;
  autocomplete: string;
  required: boolean;
}>('forms/text');
const selectField = template<{
  control: Control;
  choices: (Omit<SelectChoice, 'lang'> & { lang: string | null; selected: boolean })[];
}>('forms/select');
const textareaField = template<{ control: Control; value: string }>('forms/textarea');
const checkboxField = template<{ control: Control; checked: boolean }>('forms/checkbox');
const copyField = template<{
  id: string;
  label: Message;
  text: string;
  rows: number;
  onlyThisComputer: boolean;
}>('forms/copy');

const INPUT_MODES = {
  text: null,
  password: null,
  code: null,
  date: null,
  email: 'email',
  number: 'numeric',
} as const;
const MOST_ROWS = 8;

/** Makes a page's fields, each with any refusal that names it. */
export class Form {
  constructor(private readonly refusals: readonly Refusal[] = []) {}

  /** With no id, the refusal that names no field. */
  error(id?: string): Message | null {
    return this.refusals.find(({ field }) => field === id)?.reason ?? null;
  }

  text({ type = 'text', value = '', autocomplete = 'off', optional, ...field }: TextField): Part {
    return textField({
      control: this.#control(field),
      type: type === 'password' || type === 'date' ? type : 'text',
      inputmode: INPUT_MODES[type],
      isCode: type === 'code',
      value,
      autocomplete,
      required: !optional,
    });
  }

  textarea(field: Field & { value: string }): Part {
    return textareaField({ control: this.#control(field), value: field.value });
  }

  select(field: Field & { choices: readonly SelectChoice[]; value: string | undefined }): Part {
    const choices = field.choices.map((each) => ({
      ...each,
      lang: each.lang ?? null,
      selected: each.value === field.value,
    }));
    return selectField({ control: this.#control(field), choices });
  }

  checkbox(field: Field & { checked: boolean }): Part {
    return checkboxField({ control: this.#control(field), checked: field.checked });
  }

  #control({ name, label, hint, id = name, autofocus = false }: Field): Control {
    const error = this.error(id);
    const described = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean);
    return {
      id,
      name,
      label,
      hint: hint ?? null,
      error,
      describedBy: described.join(' ') || null,
      autofocus: autofocus || this.refusals[0]?.field === id,
    };
  }
}

/** Text to pass on, with a button that copies it. A link that would work for nobody else says so. */
export function copyable(
  id: string,
  label: Message,
  text: string,
  rows = Math.min(MOST_ROWS, text.split('\n').length),
): Part {
  return copyField({ id, label, text, rows, onlyThisComputer: isLoopback(text) });
}

export interface HiddenField {
  name: string;
  value: string;
}

export function hiddenFields(values: Readonly<Record<string, string | undefined>>): HiddenField[] {
  return Object.entries(values).map(([name, value = '']) => ({ name, value }));
}
