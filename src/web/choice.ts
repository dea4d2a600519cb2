import type { Request } from 'express';
import type { RegisteredGame } from '../engine/game.ts';
import { defaultPreset, type Choice } from '../engine/setup.ts';
import { findGame } from '../games/registry.ts';
import type { Choices } from '../services/accounts/preferences.ts';
import { noSuchPage } from './http-error.ts';
import { field } from './request.ts';

export function requireGame(kind: string): RegisteredGame {
  const game = findGame(kind);
  if (!game) throw noSuchPage();
  return game;
}

/** The preset and options that a form sent. */
export function sentChoice(req: Request, game: RegisteredGame): Choice {
  const sent = (game.options?.fields ?? []).map(
    ({ name }) => [name, field(req, name).trim()] as const,
  );
  return {
    preset: field(req, 'preset'),
    options: Object.fromEntries(sent.filter(([, value]) => value !== '')),
  };
}

export function lastChoice(game: RegisteredGame, choices: Choices): Choice {
  return choices[game.kind] ?? { preset: defaultPreset(game), options: {} };
}
