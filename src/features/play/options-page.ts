import type { Request } from 'express';
import { packToDeal } from '../../core/puzzle-languages.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { readCheckbox, type Option, type OptionValues } from '../../engine/options.ts';
import type { Refusal } from '../../engine/result.ts';
import type { Choice } from '../../engine/setup.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { inPack, template, type Page, type Part } from '../../web/page.ts';
import {
  languageInForm,
  languageOnShow,
  languageSelect,
  puzzleLanguageOf,
} from '../../web/puzzle-language.ts';
import { choiceFields } from './choices.ts';
import { lid, presetInLanguage } from './parts.ts';

const options = template<{
  kind: string;
  lid: Part;
  presets: { value: string; name: Message; blurb: Message; checked: boolean }[];
  presetError: Message | null;
  /** Null in a game without words. */
  language: { select: Part; offered: string } | null;
  fields: Part[];
  /** Whether the fields are on show, because the form was refused. */
  unfolded: boolean;
  takesFriends: boolean;
  lastGame: Part | null;
  rules: Part;
}>('play/options');
const lastGamePart = template<{
  kind: string;
  preset: Message;
  settings: Message[];
  fields: HiddenField[];
}>('play/last-game');

function optionField(form: Form, option: Option, values: OptionValues): Part {
  const value = values[option.name] ?? '';
  if (option.type === 'checkbox')
    return form.checkbox({ ...option, checked: readCheckbox(option, values) });
  if (option.type !== 'select') return form.text({ ...option, value, optional: true });
  const choices = [{ value: '', label: msg('As the preset has it') }, ...option.choices];
  return form.select({ ...option, value, choices });
}

function describeOption(option: Option, value: string): Message {
  const { label } = option;
  if (option.type === 'checkbox') return label;
  const chosen =
    option.type === 'select' ? option.choices.find((each) => each.value === value) : null;
  return msg('{label}: {value}', { label, value: chosen?.label ?? value });
}

/** Options that are kept from last time stand apart and in full, so that they change no other game. */
function lastGame(
  req: Request,
  definition: GameDefinition,
  choice: Choice,
  language: string,
): Part | null {
  const settings = (definition.options?.fields ?? []).flatMap((option) => {
    const value = choice.options[option.name];
    const isSet = value && (option.type !== 'checkbox' || readCheckbox(option, choice.options));
    return isSet ? describeOption(option, value) : [];
  });
  if (settings.length === 0) return null;
  const preset = presetInLanguage(req, definition, { ...choice, language });
  return lastGamePart({
    kind: definition.kind,
    preset,
    settings,
    fields: hiddenFields(choiceFields(definition, choice, language)),
  });
}

/** A game's presets, options and rules. `choice` is the last one played, or the one just refused. */
export function optionsPage(
  req: Request,
  definition: GameDefinition,
  choice: Choice,
  refusal?: Refusal,
): Page {
  const language = refusal ? languageInForm(req) : languageOnShow(req);
  const pack = packToDeal(definition, language);
  const { kind, name, tagline, presetLabels } = definition;
  const form = new Form(refusal && [refusal]);
  const typed = refusal ? choice.options : {};
  const main = options({
    kind,
    lid: lid(definition, name, tagline),
    presets: Object.entries(presetLabels)
      .filter(([value]) => value in definition.rules.presets)
      .map(([value, label]) => ({
        ...label,
        value,
        checked: value === choice.preset,
      })),
    presetError: form.error('preset'),
    language: definition.hasLanguage
      ? { select: languageSelect(form, language), offered: puzzleLanguageOf(req) }
      : null,
    fields: (definition.options?.fields ?? []).map((each) => optionField(form, each, typed)),
    unfolded: refusal !== undefined,
    takesFriends: definition.table !== undefined,
    lastGame: refusal ? null : lastGame(req, definition, choice, language),
    rules: inPack(pack, template(`games/${kind}/rules`)(definition.presentRules?.(pack) ?? {})),
  });
  return { title: name, main };
}
