import type { Board } from '../../engine/game.ts';
import type { View } from './state.ts';
import { status } from './story.ts';

export function present(view: View, names: readonly string[]): Board {
  return { status: status(view, names) };
}
