import type { Request } from 'express';
import type { Context } from '../../core/context.ts';
import type { User } from '../../core/identity/user.ts';
import { packToDeal } from '../../core/puzzle-languages.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { OptionValues } from '../../engine/options.ts';
import type { Pack } from '../../engine/pack.ts';
import type { Result } from '../../engine/result.ts';
import { defaultPreset, setUp, type Choice, type ChosenSetup } from '../../engine/setup.ts';
import { findGame } from '../../games/registry.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { languageInForm } from '../../web/puzzle-language.ts';
import { field } from '../../web/request.ts';

/** `Prefs.choices`: the last preset and options, by kind of game. */
type Choices = Record<string, Choice | undefined>;

export function requireGame(kind: string): GameDefinition {
  const definition = findGame(kind);
  if (!definition) throw noSuchPage();
  return definition;
}

/** The preset, options and language that a form sent, and what they come to. */
export function readSetup(
  req: Request,
  definition: GameDefinition,
): { choice: Choice; pack: Pack; setup: Result<ChosenSetup> } {
  const sent = (definition.options?.fields ?? []).map(
    ({ name }) => [name, field(req, name).trim()] as const,
  );
  const options = Object.fromEntries(sent.filter(([, value]) => value !== ''));
  const preset = field(req, 'preset');
  const pack = packToDeal(definition, languageInForm(req));
  const setup = setUp(definition, { preset, options }, pack);
  return { choice: { preset: setup.ok ? setup.value.preset : preset, options }, pack, setup };
}

/** The fields of a form that starts this game. */
export function choiceFields(
  { hasLanguage }: GameDefinition,
  { preset, options }: Choice,
  language: string,
): OptionValues {
  return { preset, ...options, ...(hasLanguage && { language }) };
}

async function storedChoices({ db }: Context, user: User | undefined): Promise<Choices> {
  const prefs = user && (await db.prefs.findUnique({ where: { userId: user.id } }));
  return prefs ? (JSON.parse(prefs.choices) as Choices) : {};
}

/** Gives what the user last chose in each game, or else what the game suggests. */
export async function lastChoices(
  context: Context,
  user: User | undefined,
): Promise<(definition: GameDefinition) => Choice> {
  const choices = await storedChoices(context, user);
  return (definition) =>
    choices[definition.kind] ?? {
      preset: definition.suggestedPreset ?? defaultPreset(definition),
      options: {},
    };
}

export async function rememberChoice(
  context: Context,
  user: User,
  kind: string,
  choice: Choice,
): Promise<void> {
  const before = await storedChoices(context, user);
  const choices = JSON.stringify({ ...before, [kind]: choice });
  if (choices === JSON.stringify(before)) return;
  await context.db.prefs.updateMany({ where: { userId: user.id }, data: { choices } });
}
