import type { Request } from 'express';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import type { Part } from '../../web/page.ts';
import { exampleOf } from './parts.ts';

export interface Example {
  part: Part;
  open: boolean;
}

/** A first game's worked example. `src/client/welcome.ts` sets a cookie once it has been put away. */
export function firstExample(req: Request, game: VisibleGame): Example | null {
  const { definition, choice, language } = game;
  // It shows the usual game, and a preset that is for people's own words alone has other rules.
  if (!(choice.preset in definition.rules.presets)) return null;
  // With JavaScript off, each key asks for the page again, and the example must not come back with it.
  if (Object.keys(req.query).length > 0 || req.method === 'POST') return null;
  const read = (req.cookies as Record<string, unknown>).example === 'read';
  return { part: exampleOf(definition, choice.preset, language), open: !read };
}
