import { defaultPack } from '../../core/packs.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { readCheckbox, type Option, type OptionValues } from '../../engine/options.ts';
import type { Refusal } from '../../engine/result.ts';
import type { Choice } from '../../engine/setup.ts';
import { Form } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { lid } from './parts.ts';

const options = template<{
  kind: string;
  lid: Part;
  presets: { value: string; name: Message; blurb: Message; checked: boolean }[];
  presetError: Message | null;
  fields: Part[];
  /** Whether the fields are on show, because one has a value or was refused. */
  unfolded: boolean;
  takesFriends: boolean;
  rules: Part;
}>('play/options');

function optionField(form: Form, option: Option, values: OptionValues): Part {
  const value = values[option.name] ?? '';
  if (option.type === 'checkbox')
    return form.checkbox({ ...option, checked: readCheckbox(option, values) });
  if (option.type !== 'select') return form.text({ ...option, value, optional: true });
  const choices = [{ value: '', label: msg('As the preset has it') }, ...option.choices];
  return form.select({ ...option, value, choices });
}

/** A game's presets, options and rules. */
export function optionsPage(definition: GameDefinition, choice: Choice, refusal?: Refusal): Page {
  const { kind, name, tagline, presetLabels } = definition;
  const form = new Form(refusal && [refusal]);
  const main = options({
    kind,
    lid: lid(definition, name, tagline),
    presets: Object.entries(presetLabels).map(([value, label]) => ({
      ...label,
      value,
      checked: value === choice.preset,
    })),
    presetError: form.error('preset'),
    fields: (definition.options?.fields ?? []).map((each) =>
      optionField(form, each, choice.options),
    ),
    unfolded: refusal !== undefined || Object.keys(choice.options).length > 0,
    takesFriends: definition.table !== undefined,
    rules: template(`games/${kind}/rules`)(definition.presentRules?.(defaultPack) ?? {}),
  });
  return { title: name, main };
}
