import type { Player, GameDefinition, Setup } from './definition.ts';
import { msg } from './message.ts';
import type { OptionValues } from './options.ts';
import type { Pack } from './pack.ts';
import { at, ok, refuse, type Result } from './result.ts';
import { tidy } from './text.ts';

/** What a player picked on a game's options form. */
export interface Choice {
  preset: string;
  options: OptionValues;
}

export interface ChosenSetup extends Setup<unknown> {
  preset: string;
  /** Whether the options changed the preset. */
  custom: boolean;
}

export function defaultPreset(game: GameDefinition): string {
  return at(Object.keys(game.rules.presets), 0);
}

export function setUp(game: GameDefinition, choice: Choice, pack: Pack): Result<ChosenSetup> {
  const { presets, schemas } = game.rules;
  const preset = tidy(choice.preset).toLowerCase() || defaultPreset(game);
  if (!Object.hasOwn(presets, preset)) {
    const offered = Object.keys(presets).join(', ');
    return refuse(msg('Choose one of these: {offered}.', { offered }), 'preset');
  }
  const config = presets[preset];
  const withOptions = (options: OptionValues): Result<Setup<unknown>> =>
    game.options?.apply(config, options, pack) ?? ok({ config });
  const setup = withOptions(choice.options);
  if (!setup.ok) return setup;
  // A preset may suit itself to the pack, as Hangman's lives do.
  const untouched = withOptions({});
  const plain = untouched.ok ? untouched.value.config : config;

  // Parsing puts the keys in one order, so equal configs give equal text.
  const canonical = (config: unknown): string => JSON.stringify(schemas.config.parse(config));
  return ok({ ...setup.value, preset, custom: canonical(setup.value.config) !== canonical(plain) });
}

export function playersOf(game: GameDefinition, config: unknown): Player[] {
  return game.players?.(config) ?? [{ role: 'person' }];
}
